#include "boards/multica/review.h"

#include "boards/multica/claim.h"

#include <QMultiMap>

#include <deque>

namespace hostler::multica {
namespace {

constexpr qsizetype kIssuesInOneCall = 500;

/// One call at a time, so that a thousand folders do not swamp the server.
class Review : public std::enable_shared_from_this<Review> {
public:
    Review(const Site &site, QObject *context, std::function<void(BoardReview)> done)
        : m_site(site)
        , m_context(context)
        , m_done(std::move(done))
    {
        plan({.path = fill("/api/daemon/workspaces/%1/repos", encoded(site.board.workspaceId))},
             [this](const HttpAnswer &answer) {
                 const auto listed = fromJson<std::vector<Repository>>(answer.json()[u"repos"]);
                 // A workspace that we have left would say of every chat that it is gone.
                 if (!answer.isOk() || !listed)
                     m_review.unasked = {m_site.board.id};
                 for (const Repository &repository : listed.valueOr({}))
                     m_review.repositories << repository.url;
             });
    }

    void add(const PastTask &past)
    {
        const Task &task = past.task;
        const QString subject = task.worksiteKey.section(u' ', -1);
        if (subject == past.submission)
            planStatus("tasks", subject, task.id, {"completed", "failed", "cancelled"});
        else if (task.page.startsWith(u"chat"))
            planStatus("chat-sessions", subject, task.id, {"archived", kGone});
        else
            m_issues.insert(subject, task.id);
    }

    void planIssues()
    {
        const QStringList ids = m_issues.uniqueKeys();
        for (qsizetype first = 0; first < ids.size(); first += kIssuesInOneCall) {
            plan({.method = "POST",
                  .path = fill("/api/daemon/workspaces/%1/issues/gc-check", encoded(m_site.board.workspaceId)),
                  .body = QJsonObject{{"issue_ids", QJsonArray::fromStringList(ids.mid(first, kIssuesInOneCall))}}},
                 [this](const HttpAnswer &answer) {
                     // One that is not found may only be out of our reach.
                     for (const QJsonArray issues = answer.json()[u"issues"].toArray();
                          const QJsonValue issue : issues) {
                         if (issue[u"status"] == "done" || issue[u"status"] == "cancelled") {
                             const QList<TaskId> tasks = m_issues.values(issue[u"id"].toString());
                             m_review.finished.insert(tasks.begin(), tasks.end());
                         }
                     }
                 });
        }
    }

    void advance()
    {
        if (m_steps.empty())
            return m_done(m_review);
        m_site.send(m_steps.front().first, m_context, [self = shared_from_this()](const HttpAnswer &answer) {
            self->m_steps.front().second(answer);
            self->m_steps.pop_front();
            if (!answer.isOk() && !answer.isRefusal())
                self->m_review.unasked = {self->m_site.board.id};
            if (!self->m_review.unasked.empty())
                self->m_steps.clear();
            self->advance();
        });
    }

private:
    static constexpr const char *kGone = "(gone)";

    void plan(HttpCall call, Site::OnAnswer take)
    {
        call.silenceLimit = std::chrono::seconds(10);
        m_steps.emplace_back(std::move(call), std::move(take));
    }

    void planStatus(const char *kind, const QString &id, const TaskId &task, const QStringList &over)
    {
        plan({.path = fill("/api/daemon/%1/%2/gc-check", kind, encoded(id))},
             [this, task, over](const HttpAnswer &answer) {
                 if (over.contains(answer.isGone() ? QString(kGone) : answer.json()[u"status"].toString()))
                     m_review.finished.insert(task);
             });
    }

    const Site &m_site;
    QObject *m_context;
    std::function<void(BoardReview)> m_done;
    BoardReview m_review;
    QMultiMap<QString, TaskId> m_issues;
    std::deque<std::pair<HttpCall, Site::OnAnswer>> m_steps;
};

} // namespace

void review(const Site &site, QObject *context, const std::vector<PastTask> &tasks,
            const std::function<void(BoardReview)> &done)
{
    if (site.http.token().isEmpty())
        return done({.unasked = {site.board.id}});
    const auto questions = std::make_shared<Review>(site, context, done);
    for (const PastTask &past : tasks) {
        if (past.task.board == site.board.id)
            questions->add(past);
    }
    questions->planIssues();
    questions->advance();
}

} // namespace hostler::multica
