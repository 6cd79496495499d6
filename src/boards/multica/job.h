#pragma once

#include "boards/multica/admission.h"
#include "boards/multica/checkouts.h"
#include "boards/multica/outbox.h"

namespace hostler::multica {

/// One claimed task, from its claim until the server has its result.
class Job : public QObject {
    Q_OBJECT

public:
    /// Writes a new claim down, as a file and as a queued task.
    static Result<std::unique_ptr<Job>> accept(Site &site, Pace &pace, ClaimRecord record, const ToolKey &tool);
    /// Takes up a task that an earlier engine claimed. It starts nothing until the server has said that it still
    /// stands.
    static std::unique_ptr<Job> recover(Site &site, Pace &pace, const Task &task);

    const Task &task() const { return m_outbox.task(); }
    const ClaimRecord &record() const { return m_record; }
    Outbox &outbox() { return m_outbox; }

    /// After its signals are connected.
    void begin();
    /// Before its next start, because the owner has changed a rule.
    void admitAgain();
    bool mayStart() const;
    /// Not with a command or a key of its own, for which the owner's other tools are no substitute.
    bool mayFallBack() const;
    /// Whether it will want a slot in a moment.
    bool isPreparing() const;
    void setTask(const Task &task);
    /// Tells the board why a task that could start does not, and gives up on one whose token will not last.
    void review(const Capacity &capacity);
    Checkouts &checkouts();
    Site &site() { return m_site; }
    /// Stops reporting, whatever is left.
    void close(Delivery delivery);

signals:
    void changed();
    void endWanted(hostler::Ending ending, const QString &detail);
    void closed();

private:
    Job(Site &site, Pace &pace, ClaimRecord record, const Task &task, Outbox::Standing standing);

    void followServer();
    void admit();
    void wait(const QString &reasonForOwner, const QString &reasonForBoard);
    bool save();

    Site &m_site;
    ClaimRecord m_record;
    Outbox m_outbox;
    std::unique_ptr<Admission> m_admission;
    std::unique_ptr<Checkouts> m_checkouts;
    bool m_isEnding = false;
};

} // namespace hostler::multica
