#include "engine/sign_in_watch.h"

#include "tools/inquiry.h"
#include "tools/sign_in.h"

namespace hostler {

SignInWatch::SignInWatch(Services &services, Board &board)
    : m_services(services)
    , m_board(board)
    , m_files([this] { lookAtAll(Look::IfCredentialsChanged); })
{
    m_keychainPoll.setInterval(std::chrono::seconds(30));
    m_keychainPoll.callOnTimeout(this, [this] {
        ++m_polls;
        lookAtAll(Look::Routine);
    });
    connect(&services.holds, &Holds::changed, this, &SignInWatch::follow, Qt::QueuedConnection);
    connect(&services.settings, &LiveSettings::mayHaveChanged, this, [this] { lookAtAll(Look::IfCredentialsChanged); });
    // A new task may bring a key in its environment.
    connect(&board, &Board::taskQueued, this, [this](const TaskId &id) {
        if (const auto task = m_services.store.task(id); task && m_tools[task->ownTool()].isHeld)
            lookAt(task->ownTool(), installedFor(task->ownTool(), *task), Look::Always);
    });
    follow();
}

SignInWatch::~SignInWatch()
{
    m_stop.request_stop();
}

void SignInWatch::follow()
{
    std::set<ToolKey> held;
    for (const StoredHold &entry : m_services.holds.entries()) {
        if (entry.hold.kind == HoldKind::SignedOut) {
            held.insert(entry.hold.tool);
            m_tools[entry.hold.tool].rejected.insert(entry.credentials);
        }
    }
    QStringList files;
    for (auto &[tool, watched] : m_tools) {
        const bool wasHeld = std::exchange(watched.isHeld, held.contains(tool));
        if (!watched.isHeld)
            continue;
        const auto installed = installedForNextTask(tool);
        files += installed ? credentialFiles(*installed) : QStringList();
        if (!wasHeld)
            lookAt(tool, installed, Look::Always);
    }
    m_files.watch(files);
    if (held.empty())
        m_keychainPoll.stop();
    else if (!m_keychainPoll.isActive())
        m_keychainPoll.start();
}

void SignInWatch::lookAtAll(Look look)
{
    for (const auto &[tool, watched] : m_tools) {
        if (watched.isHeld)
            lookAt(tool, installedForNextTask(tool), look);
    }
}

void SignInWatch::lookAt(const ToolKey &tool, const Result<InstalledTool> &installed, Look look)
{
    if (!installed)
        return;
    // Without a command for it, the whole tool has to start, and keeps an empty session each time.
    if (look == Look::Routine && installed->tool.signIn.checkArguments.isEmpty() && m_polls % 20 != 0)
        return;
    const QString digest = credentialsDigest(*installed);
    if (look == Look::IfCredentialsChanged && m_tools[tool].rejected.contains(digest))
        return;
    const auto check = [own = *installed, stop = m_stop.get_token()] {
        return hasCredential(own, stop).value_or(own.tool.signIn.files.isEmpty());
    };
    // Where we do not know its files, only another try shows that a rejected credential was replaced.
    const bool isWorthATry = look == Look::Routine && installed->tool.signIn.files.isEmpty();
    m_services.workers.run(this, check, [this, tool, digest, isWorthATry](bool hasOne) {
        Watched &after = m_tools[tool];
        if (!hasOne)
            after.withoutCredential.insert(digest);
        else if (after.withoutCredential.erase(digest) > 0 || !after.rejected.contains(digest) || isWorthATry)
            m_services.holds.lift(HoldKind::SignedOut, tool);
    });
}

Result<InstalledTool> SignInWatch::installedForNextTask(const ToolKey &tool) const
{
    HOSTLER_LET(task, m_services.store.firstQueuedFor(m_board.id(), tool));
    return installedFor(tool, task);
}

Result<InstalledTool> SignInWatch::installedFor(const ToolKey &tool, const std::optional<Task> &task) const
{
    HOSTLER_LET(environment, task ? m_board.environmentOf(*task) : Environment::current());
    HOSTLER_LET(settings, m_services.settings.forRun(environment));
    return findTool(settings, tool, environment);
}

} // namespace hostler
