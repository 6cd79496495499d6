#include "tools/dialect.h"

#include "tools/dialects.h"

#include <bit>

namespace hostler {
namespace {

constexpr qsizetype kLongestToolText = 16LL * 1024;
constexpr qsizetype kLongestDetail = 2000;
/// Far more than is shown, so that a secret which the cut has parted lies outside it.
constexpr qsizetype kErrorsKept = 32LL * 1024;
constexpr std::size_t kMostQuestions = 100;

/// Qt's decoder would hold these bytes too, but loses the next one if the character turns out to be broken.
qsizetype unfinishedCharacterIn(const QByteArray &utf8)
{
    for (qsizetype length = 1; length <= std::min<qsizetype>(3, utf8.size()); ++length) {
        if (const int needed = std::countl_one(static_cast<unsigned char>(utf8[utf8.size() - length])); needed != 1)
            return needed > length ? length : 0;
    }
    return 0;
}

} // namespace

std::unique_ptr<Dialect> Dialect::create(const Brief &brief, const MayEdit &mayEdit)
{
    switch (brief.dialect) {
    case DialectKind::Plain: return makePlainDialect(brief);
    case DialectKind::ClaudeStreamJson: return makeClaudeDialect(brief, mayEdit);
    case DialectKind::CodexAppServer: return makeCodexDialect(brief, mayEdit);
    case DialectKind::Acp: return makeAcpDialect(brief, mayEdit);
    case DialectKind::PiJson: return makePiDialect(brief, mayEdit);
    }
    Q_UNREACHABLE();
}

Dialect::Dialect(Brief brief)
    : m_brief(std::move(brief))
    , m_errorLines(kErrorsKept)
    , m_inputLines(2 * kLongestLine) // An answer may repeat what was asked.
{
}

void Dialect::begin(const QDateTime &time)
{
    m_now = time;
    onBegin();
}

void Dialect::feedOutput(QByteArrayView bytes, const QDateTime &time)
{
    m_now = time;
    onOutput(bytes);
}

void Dialect::feedErrors(QByteArrayView bytes)
{
    m_errors += bytes;
    if (m_errors.size() > 2 * kErrorsKept)
        m_errors = m_errors.last(kErrorsKept);
    m_errorLines.feed(bytes, [this](const QByteArray &line) { onErrorLine(QString::fromUtf8(line)); }, [] {});
}

void Dialect::feedInput(QByteArrayView bytes, const QDateTime &time)
{
    m_now = time;
    const auto onLine = [this](const QByteArray &text) {
        const QByteArray line = text + '\n';
        m_stopping |= line == cancellation();
        const auto answered = std::ranges::find_if(
            m_questions, [&](const Question &question) { return line == question.yes || line == question.no; });
        if (answered == m_questions.end())
            return;
        const Question question = std::move(*answered);
        m_questions.erase(answered);
        if (line == question.no)
            onRefused(question);
    };
    m_inputLines.feed(
        bytes,
        [&](const QByteArray &line) {
            m_inputSeen += line.size() + 1;
            onLine(line);
        },
        [] {});
}

const Dialect::Question *Dialect::openQuestion() const
{
    return m_questions.empty() || m_conclusion || m_stopping ? nullptr : &m_questions.front();
}

void Dialect::ask(Question question)
{
    if (m_questions.size() >= kMostQuestions)
        return send(question.no);
    question.subject = abridged(m_brief.secrets.masked(question.subject).trimmed(), kLongestToolText);
    addEvent(EventKind::Notice, "The tool asks for permission: " + question.subject);
    question.number = ++m_questionCount;
    m_questions.push_back(std::move(question));
}

void Dialect::withdraw(const QString &call)
{
    std::erase_if(m_questions, [&](const Question &question) { return question.call == call; });
}

void Dialect::setQuotas(const std::vector<std::pair<double, std::optional<QDateTime>>> &percentsAndResets)
{
    std::vector<Quota> quotas;
    for (const auto &[percent, reset] : percentsAndResets) {
        if (reset)
            quotas.push_back(
                {.usedPercent = qRound(std::clamp(percent, 0.0, 100.0)), .resetsAt = *reset, .seenAt = m_now});
    }
    if (!quotas.empty())
        m_progress.quotas = quotas;
}

void Dialect::end()
{
    onEnd();
    m_heldOutput += QString::fromUtf8(std::exchange(m_heldBytes, {}));
    releaseOutput(m_heldOutput.size());
}

Dialect::Conclusion Dialect::concludeFromExit(std::optional<int> exitCode) const
{
    const QString what = !exitCode        ? QString("The tool was ended by a signal.")
                         : *exitCode == 0 ? QString("The tool exited without giving a result.")
                                          : fill("The tool exited with code %1.", *exitCode);
    const QString errors = errorsTail();
    return {.ending = Ending::ToolFailed, .detail = errors.isEmpty() ? what : what + " Its last errors:\n" + errors};
}

QString Dialect::errorsTail() const
{
    return m_brief.secrets.masked(QString::fromUtf8(m_errors)).right(kLongestDetail).trimmed();
}

void Dialect::addEvent(EventKind kind, const QString &text, const QString &name, const QString &input)
{
    const bool isMessage = kind == EventKind::Text;
    if (text.isEmpty() && name.isEmpty())
        return;
    releaseOutput(m_heldOutput.size());
    // Masked before it is cut, or half a secret would get through.
    const auto clean = [this](const QString &raw, qsizetype limit) {
        return abridged(m_brief.secrets.masked(raw), limit);
    };
    m_yield.events.push_back({.kind = kind,
                              .text = clean(text, isMessage ? kLongestMessage : kLongestToolText),
                              .name = clean(name, kLongestDetail),
                              .input = clean(input, kLongestToolText),
                              .time = m_now});
}

void Dialect::addOutput(QByteArrayView bytes)
{
    m_heldBytes += bytes;
    const qsizetype whole = m_heldBytes.size() - unfinishedCharacterIn(m_heldBytes);
    if (whole == 0)
        return;
    // The added byte ends a broken character, which the decoder would otherwise carry into the next piece.
    m_heldOutput += QString(m_decoder(m_heldBytes.first(whole).append(' '))).chopped(1);
    m_heldBytes = m_heldBytes.sliced(whole);
    releaseOutput(m_heldOutput.size() - m_brief.secrets.unfinishedLength(m_heldOutput));
}

void Dialect::releaseOutput(qsizetype length)
{
    if (length == 0)
        return;
    const QString text = m_brief.secrets.masked(m_heldOutput.left(length));
    m_heldOutput = m_heldOutput.sliced(length);
    m_yield.events.push_back({.kind = EventKind::Output, .text = text, .time = m_now});
    onOutputText(text);
}

void Dialect::conclude(Conclusion conclusion)
{
    m_hasStopped = m_stopping;
    if (m_conclusion || m_stopping)
        return;
    conclusion.detail = abridged(m_brief.secrets.masked(conclusion.detail), kLongestDetail);
    m_conclusion = std::move(conclusion);
}

void Dialect::concludeAnswered(const QStringList &refused, qint64 callsMade)
{
    if (refused.isEmpty())
        return conclude({.ending = Ending::Completed});
    QStringList shown;
    for (const QString &call : refused.first(std::min<qsizetype>(refused.size(), 5)))
        shown << headline(m_brief.secrets.masked(call), 100);
    conclude({.ending = refused.size() < callsMade ? Ending::PartlyRefused : Ending::Refused,
              .detail = fill("The agent was refused %1, so the work may be incomplete: %2. The tool's settings "
                             "`permissions` and `args` decide what it may do.",
                             counted(refused.size(), "action"), shown.join("; "))});
}

void Dialect::setAnswer(const QString &text)
{
    m_answer = abridged(m_brief.secrets.masked(text), kLongestMessage);
}

} // namespace hostler
