#pragma once

#include "boards/multica/claim.h"
#include "boards/multica/site.h"

namespace hostler::multica {

/// Takes a claimed task to where it may start: who asked, whether the owner allows it, its skills and its folder.
/// Each step is safe to repeat, so a new engine simply begins again. With all known, it needs no network.
class Admission : public QObject {
    Q_OBJECT

public:
    Admission(Site &site, ClaimRecord &record, TaskId task);

    void advance();
    bool waitsForOwner() const { return m_waitsForOwner; }

signals:
    void recordChanged();
    void waiting(const QString &reasonForOwner, const QString &reasonForBoard);
    void admitted();
    void refused(hostler::Ending ending, const QString &detail);

private:
    /// False while a step waits for an answer; it calls `advance` again itself.
    using Passed = Result<bool>;

    Passed identify();
    Passed checkGuest();
    Passed checkPolicy(const QString &person, GuestScope scope, GuestPolicy policy);
    /// Empty while it is being found out.
    std::optional<bool> canConfine();
    Passed checkDirectory();
    Passed fetchSkills();
    Passed settlePlace();

    Passed consult(OwnerRequest request, const QString &what);
    void ask(const HttpCall &call, const std::function<Result<void>(const HttpAnswer &)> &take);
    void fail(const Error &error);
    Result<std::optional<Resource>> localResource() const;
    Result<void> chooseWorksite();

    Site &m_site;
    ClaimRecord &m_record;
    TaskId m_task;
    Backoff m_backoff;
    std::optional<QString> m_attachedBy;
    std::optional<Checkout> m_worktree;
    std::optional<bool> m_canConfine;
    bool m_membersAreFresh = false;
    bool m_waitsForOwner = false;
    bool m_isDenied = false;
};

} // namespace hostler::multica
