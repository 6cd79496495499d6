#include "core/phrase.h"
#include "tests/support/testing.h"
#include "ui/runs/lines.h"
#include "ui/runs/markdown.h"
#include "ui/runs/transcript_document.h"

#include <QTextDocument>

#include <random>

namespace hostler::test {
namespace {

QString plain(const QString &markdown)
{
    QStringList lines;
    for (const ui::Paragraph &paragraph : ui::renderMarkdown(markdown, {})) {
        QString &line = lines.emplace_back();
        for (const auto &span : paragraph.spans)
            line += span.text;
    }
    return lines.join(u'\n').replace(QChar::LineSeparator, u'/');
}

Event eventOf(EventKind kind, const QString &text, qint64 number)
{
    return {.kind = kind, .text = text, .name = "Tool", .number = number};
}

TEST(Markdown, KeepsEveryWordAndReadsNoHtml)
{
    EXPECT_EQ(plain("# Title\n\n1. one\n2. two\n   - [x] deep\n\n> a\n> b"), "Title\n1.\tone\n2.\ttwo\n☑\tdeep\na/b");
    EXPECT_EQ(plain("<img src=file:///a> vector<int> a &amp; b &#x202E;"),
              "<img src=file:///a> vector<int> a & b \uFFFD");
    EXPECT_EQ(plain("![a chart](file:///etc/passwd)\n\n```\n**a**\n  b\n```"), "a chart\n**a**/  b");
    EXPECT_EQ(plain("|a|b|\n|---|---|\n|long|c|"), "a    │ b/long │ c");
}

TEST(Markdown, MakesOnlyWebLinksOfAnyInput)
{
    std::mt19937 random(5);
    const QStringList pieces{"[",      "](", ")",    "![",    "<",      ">",   "file:///a", "https://a.example",
                             "fold:1", "\n", "\n\n", "- ",    "1. ",    "> ",  "|",         "|---|\n",
                             "```",    "`",  "**",   "&#58;", "qrc:/a", "//a", "a",         " ",
                             "[ ] "};
    int links = 0;
    for (int round = 0; round < 3000; ++round) {
        QString text;
        for (int piece = 0; piece < 20; ++piece)
            text += pieces[qsizetype(random() % pieces.size())];
        for (const ui::Paragraph &paragraph : ui::renderMarkdown(text, {})) {
            for (const auto &span : paragraph.spans) {
                links += span.format.isAnchor() ? 1 : 0;
                ASSERT_TRUE(!span.format.isAnchor() || span.format.anchorHref().startsWith("https://"))
                    << text.toStdString();
                ASSERT_FALSE(span.format.isImageFormat()) << text.toStdString();
            }
        }
    }
    EXPECT_GT(links, 0);
}

TEST(TranscriptDocument, JoinsAResultToItsCallOnlyWhenThereIsNoDoubt)
{
    using enum EventKind;
    QTextDocument text;
    ui::TranscriptDocument document(text);
    qint64 number = 0;
    for (const auto &[kind, words] : {std::pair(ToolCall, "a"),
                                      {ToolError, "bad"},
                                      {ToolCall, "b"},
                                      {ToolCall, "c"},
                                      {ToolResult, "of b"},
                                      {ToolResult, "of c"},
                                      {Output, "one li"},
                                      {Output, "ne\n"},
                                      {Output, "next\n"}})
        document.append(eventOf(kind, words, ++number));
    document.toggle(1);
    EXPECT_EQ(text.toPlainText(), "▾ Tool (failed)  \na\nbad\n▸ Tool  b\n▸ Tool  c\n▸ Result of Tool  of b\n"
                                  "▸ Result of Tool  of c\none line\nnext\n");
}

TEST(TranscriptDocument, AfterAnyEditsItReadsAsIfItWereWrittenAnew)
{
    std::mt19937 random(7);
    const auto eventAt = [](qint64 number) {
        const QStringList texts{"", "- a\n- b\n\n```\nc\n```", QString("x\u2029y\uFDD0z"), QString(900, u'w'), "\r\n"};
        return eventOf(number % 3 == 0 ? EventKind::Thinking : EventKind::Text, texts[number % texts.size()], number);
    };
    QTextDocument text;
    ui::TranscriptDocument document(text);
    document.append(eventAt(5000));
    for (int step = 0; step < 1500; ++step) {
        const bool atStart = random() % 2 == 0;
        atStart ? document.prepend(ui::TranscriptEntry::of(eventAt(document.firstEvent() - 1), nullptr))
                : document.append(eventAt(document.lastEvent() + 1));
        const qint64 some = document.firstEvent() + qint64(random() % (document.lastEvent() - document.firstEvent()));
        document.toggle(some);
        document.toggle(some);
        if (document.isFull())
            document.trim(atStart ? ui::TranscriptDocument::End::Later : ui::TranscriptDocument::End::Earlier);
    }
    QTextDocument anew;
    ui::TranscriptDocument other(anew);
    for (qint64 number = document.firstEvent(); number <= document.lastEvent(); ++number)
        other.append(eventAt(number));
    EXPECT_LT(document.lastEvent() - document.firstEvent(), 1000);
    EXPECT_EQ(text.toHtml(), anew.toHtml());
}

TEST(TranscriptDocument, NoOneMessageFillsIt)
{
    const QString wideTable = "|" + QString(40, u'a').append(u'|').repeated(40) + "\n" + QString("|---").repeated(40)
                              + "|\n" + QString("|a\n").repeated(20) + '\n';
    for (const QString &words : {QString("- ").repeated(1000) + 'x', QString("a\u2029").repeated(5000),
                                 wideTable.repeated(50), QString(4 << 20, u'w')}) {
        QTextDocument text;
        ui::TranscriptDocument document(text);
        document.append(eventOf(EventKind::Text, words, 1));
        EXPECT_FALSE(document.isFull());
        EXPECT_THAT(text.toPlainText(), has("Show all of it"));
    }
}

TEST(Lines, OfADiffHaveTheirNumbersAndContentIsNeverTakenForAHeader)
{
    const QByteArray patch =
        "diff --git a/a b/a\nindex 1..2\n--- a/a\n+++ b/a\n@@ -9,2 +9,2 @@ f\n same\r\n--- old\n+++ new\x1b]0;\n"
        "\\ No newline at end of file\n";
    const Changes changes{
        .files = {{.path = "a", .patchBytes = patch.size()}, {.path = "huge"}}, .patch = patch, .patchIsCut = true};
    const ui::Lines lines = ui::Lines::ofDiff(changes, {.leftOut = "Left out."});
    QStringList shown;
    for (int row = 0; row < std::ssize(lines.lines); ++row)
        shown << fill("%1 %2 %3", lines.lines[row].oldNumber, lines.lines[row].newNumber, lines.shown(row));
    EXPECT_THAT(shown, ElementsAre("0 0 a", "0 0 @@ -9,2 +9,2 @@ f", "9 9  same", "10 0 --- old", "0 10 +++ new␛]0;",
                                   "0 0 \\ No newline at end of file", "0 0 huge", "0 0 Left out."));
    EXPECT_THAT(lines.fileRows, ElementsAre(0, 6));
}

TEST(Phrase, TranslatesItsPatternsAndNeverItsValues)
{
    const Error error = failure("a %1 %2%3", "b %2", failure("c %1", 7), forTerminal(" --flag"));
    const Phrase sent = must(fromJson<Phrase>(toJson(error.words())));
    EXPECT_EQ(error.message, "a b %2 c 7 --flag");
    EXPECT_EQ(sent.text([](const QString &pattern) { return pattern.toUpper(); }), "A b %2 C 7");
}

} // namespace
} // namespace hostler::test
