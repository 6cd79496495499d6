#pragma once

#include "core/line_splitter.h"
#include "core/views.h"
#include "tools/brief.h"

#include <QStringDecoder>

#include <memory>

namespace hostler {

/// Whether the agent may write the file at an absolute path. The only question a dialect asks of the world.
using MayEdit = std::function<bool(const QString &path)>;

/// A pure state machine for one wire format: bytes in; events, bytes to send and the ending out.
/// Feeding a new one the same bytes, cut anywhere, brings it to the same state. Nothing leaves it with a known secret,
/// except what goes back to the tool.
class Dialect {
public:
    struct Yield {
        std::vector<Event> events;
        QByteArray input;
    };

    /// The tool's own word on how the run ended.
    struct Conclusion {
        Ending ending = Ending::Completed;
        QString detail;
        std::optional<QDateTime> limitEnds;
    };

    /// A permission that the tool waits for. Whoever decides sends it one of the two lines.
    struct Question {
        QString call;
        QString subject;
        QByteArray yes;
        QByteArray no;
        qint64 number = 0; ///< Counts from 1 in each run.
    };

    static std::unique_ptr<Dialect> create(const Brief &brief, const MayEdit &mayEdit);
    Dialect(const Dialect &) = delete;
    Dialect &operator=(const Dialect &) = delete;
    virtual ~Dialect() = default;

    void begin(const QDateTime &time);
    void feedOutput(QByteArrayView bytes, const QDateTime &time);
    void feedErrors(QByteArrayView bytes);
    /// All that the tool was sent, which is how the dialect learns of an answer or a cancellation.
    void feedInput(QByteArrayView bytes, const QDateTime &time);
    /// The tool is being ended, so what it says from now on is not its result.
    void noteStopping() { m_stopping = true; }
    void end();

    /// What came of the calls above since the last time.
    Yield take() { return std::exchange(m_yield, {}); }

    /// Whether the tool's standard input can be closed.
    virtual bool hasSentAll() const { return m_conclusion.has_value(); }
    const std::optional<Conclusion> &conclusion() const { return m_conclusion; }
    /// The oldest one, or null.
    const Question *openQuestion() const;
    qint64 inputSeen() const { return m_inputSeen; }
    /// A line that asks the tool to end its turn, if it has one for now.
    virtual QByteArray cancellation() const { return {}; }
    bool isStopping() const { return m_stopping; }
    /// Whether it has ended its turn since it was asked to.
    bool hasStopped() const { return m_hasStopped; }
    /// For a tool that exited by itself with no conclusion. The code is empty if a signal ended it.
    virtual Conclusion concludeFromExit(std::optional<int> exitCode) const;

    const Brief &brief() const { return m_brief; }
    virtual QString answer() const { return m_answer; }
    const RunProgress &progress() const { return m_progress; }
    virtual std::vector<Model> models() const { return {}; }

protected:
    explicit Dialect(Brief brief);

    virtual void onBegin() = 0;
    virtual void onOutput(QByteArrayView bytes) = 0;
    virtual void onEnd() {}
    virtual void onErrorLine(const QString &) {}
    virtual void onRefused(const Question &) {}
    /// Sees each piece of the text that `addOutput` lets out.
    virtual void onOutputText(const QString &) {}

    const QDateTime &now() const { return m_now; }
    QString errorsTail() const;

    void addEvent(EventKind kind, const QString &text, const QString &name = {}, const QString &input = {});
    void addOutput(QByteArrayView bytes);
    void send(const QByteArray &bytes) { m_yield.input += bytes; }
    void ask(Question question);
    /// The tool no longer waits for an answer about this call.
    void withdraw(const QString &call);
    /// Only the first counts.
    void conclude(Conclusion conclusion);
    /// A success, unless the tool refused some of the agent's calls, or all that it made.
    void concludeAnswered(const QStringList &refused, qint64 callsMade);

    void setAnswer(const QString &text);
    void setSession(const QString &session, const QString &model)
    {
        m_progress.session = session;
        m_progress.model = model;
    }
    const QString &session() const { return m_progress.session; }
    Usage &mutableUsage() { return m_progress.usage; }
    /// Windows with no reset are left out.
    void setQuotas(const std::vector<std::pair<double, std::optional<QDateTime>>> &percentsAndResets);

private:
    void releaseOutput(qsizetype length);

    Brief m_brief;
    QDateTime m_now;
    Yield m_yield;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QByteArray m_heldBytes;
    QString m_heldOutput;
    QByteArray m_errors;
    LineSplitter m_errorLines;
    LineSplitter m_inputLines;
    qint64 m_inputSeen = 0;
    std::vector<Question> m_questions;
    qint64 m_questionCount = 0;
    bool m_stopping = false;
    bool m_hasStopped = false;
    std::optional<Conclusion> m_conclusion;
    QString m_answer;
    RunProgress m_progress;
};

/// The longest message or answer that is kept whole, in characters.
inline constexpr qsizetype kLongestMessage = 4LL * 1024 * 1024;
/// The longest line of a protocol, in bytes.
inline constexpr qsizetype kLongestLine = 32LL * 1024 * 1024;

} // namespace hostler
