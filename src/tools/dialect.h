#pragma once

#include "core/event.h"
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

    static std::unique_ptr<Dialect> create(const Brief &brief, const MayEdit &mayEdit);
    Dialect(const Dialect &) = delete;
    Dialect &operator=(const Dialect &) = delete;
    virtual ~Dialect() = default;

    void begin(const QDateTime &time);
    void feedOutput(QByteArrayView bytes, const QDateTime &time);
    void feedErrors(QByteArrayView bytes);
    /// The tool is being ended, so what it says from now on is not its result.
    void noteStopping() { m_stopping = true; }
    void end();

    /// What came of the calls above since the last time.
    Yield take() { return std::exchange(m_yield, {}); }

    /// Whether the tool's standard input can be closed.
    virtual bool hasSentAll() const { return m_conclusion.has_value(); }
    const std::optional<Conclusion> &conclusion() const { return m_conclusion; }
    /// For a tool that exited by itself with no conclusion. The code is empty if a signal ended it.
    virtual Conclusion concludeFromExit(std::optional<int> exitCode) const;

    const Brief &brief() const { return m_brief; }
    virtual QString answer() const { return m_answer; }
    const RunProgress &progress() const { return m_progress; }

protected:
    explicit Dialect(Brief brief);

    virtual void onBegin() = 0;
    virtual void onOutput(QByteArrayView bytes) = 0;
    virtual void onEnd() {}
    /// Sees each piece of the text that `addOutput` lets out.
    virtual void onOutputText(const QString &) {}

    const QDateTime &now() const { return m_now; }
    QString errorsTail() const;

    void addEvent(EventKind kind, const QString &text, const QString &name = {}, const QString &input = {});
    void addOutput(QByteArrayView bytes);
    void send(const QByteArray &bytes) { m_yield.input += bytes; }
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

private:
    void releaseOutput(qsizetype length);

    Brief m_brief;
    QDateTime m_now;
    Yield m_yield;
    QStringDecoder m_decoder{QStringDecoder::Utf8};
    QString m_heldOutput;
    QByteArray m_errors;
    bool m_stopping = false;
    std::optional<Conclusion> m_conclusion;
    QString m_answer;
    RunProgress m_progress;
};

/// The longest message or answer that is kept whole, in characters.
inline constexpr qsizetype kLongestMessage = 4LL * 1024 * 1024;

} // namespace hostler
