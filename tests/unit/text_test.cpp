#include "core/files.h"
#include "tests/support/replay.h"

#include <random>

namespace hostler::test {
namespace {

Secrets secretsIn(const std::map<QString, QString> &variables, const QStringList &arguments = {})
{
    Environment environment;
    for (const auto &[name, value] : variables)
        environment.set(name, value);
    return Secrets::in(environment, arguments);
}

TEST(Printable, LeavesNoControlCharacterAndChangesNoOrdinaryText)
{
    EXPECT_EQ(printable("é 日本 😀\ta\r\nb\rc \x1b[1;31mred\x1b[0m"), "é 日本 😀\ta\nb\nc red");
    std::mt19937 random(1);
    const QString alphabet = QString("\x1b[];0mK\r\n\a\b\x7f") + QChar(0) + QChar(0x9b) + QChar(0x202e);
    for (int round = 0; round < 2000; ++round) {
        QString text;
        while (text.size() < 12)
            text += alphabet[qsizetype(random() % alphabet.size())];
        for (const QChar character : printable(text))
            ASSERT_TRUE(character == u'\n' || character.isPrint()) << text.toUtf8().toHex().toStdString();
    }
}

TEST(Secrets, AreKnownByTheirNamesAndOrdinaryValuesAreNot)
{
    const Secrets secrets = secretsIn({{"GH_TOKEN", "value-001"},
                                       {"AWS_SECRET_ACCESS_KEY", "value-002"},
                                       {"PGPASSWORD", "value\"003"},
                                       {"HTTPS_PROXY", "http://me:value-004@proxy"},
                                       {"KEYBOARD", "ordinary-1"},
                                       {"SSH_AUTH_SOCK", "ordinary-2"},
                                       {"USE_TOKEN", "true"}},
                                      {"--api-key", "value-005", "--token=value-006", "--model", "ordinary-3",
                                       "Authorization: Bearer value-0000007", "https://value-008@host"});
    EXPECT_THAT(
        secrets.masked(
            R"(value-001 value-002 value"003 value\"003 value-004 value-005 value-006 value-0000007 value-008)"),
        Not(has("value")));
    EXPECT_EQ(secrets.masked("ordinary-1 ordinary-2 ordinary-3 true"), "ordinary-1 ordinary-2 ordinary-3 true");
}

TEST(Secrets, AreMaskedInAStreamHoweverItIsCut)
{
    const Secrets secrets = secretsIn({{"A_TOKEN", "secret-é-sec"}, {"B_TOKEN", "second-secret"}});
    const QByteArray text = "a secret-é-sec b second-secret 😀 secret-é-secret-x sec";
    std::mt19937 random(1);
    for (int round = 0; round < 500; ++round) {
        Replay replay({.secrets = secrets});
        for (qsizetype done = 0, size = 0; done < text.size(); done += size)
            replay.feed(text.mid(done, size = qsizetype(1 + (random() % 9))));
        replay.dialect->end();
        ASSERT_EQ(replay.dialect->answer(), "a [hidden] b [hidden] 😀 [hidden]ret-x sec");
    }
}

TEST(Paths, AreInsideAFolderOnlyWithEveryLinkResolved)
{
    const QTemporaryDir root;
    const QString folder = root.filePath("project");
    writeFile(folder + "/file", {});
    writeFile(root.filePath("outside/deep/file"), {});
    QFile::link(root.filePath("outside/deep"), folder + "/out");
    QFile::link(root.filePath("outside/new"), folder + "/dangling");
    for (const char *inside : {"/file", "/new/deeper/file"})
        EXPECT_TRUE(isInside(folder + inside, folder)) << inside;
    for (const char *outside :
         {"", "-two/file", "/../file", "/out/new", "/out/../new", "/dangling", "/dangling/new", "/new/../../file"})
        EXPECT_FALSE(isInside(folder + outside, folder)) << outside;
}

} // namespace
} // namespace hostler::test
