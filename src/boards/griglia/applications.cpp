#include "boards/griglia/applications.h"

#include "boards/griglia/briefing.h"
#include "core/json.h"
#include "store/rows.h"

#include <QFileInfo>

namespace hostler::griglia {
namespace {

struct StoredBoard {
    BoardId id;
    QString config; ///< As JSON.
    bool paused = false;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("config", self.config);
        field("paused", self.paused);
    }
};

} // namespace

Applications::Applications(const BoardServices &services, std::function<void(Board &)> onBoard)
    : m_services(services)
    , m_onBoard(std::move(onBoard))
{
}

Result<std::unique_ptr<Applications>> Applications::load(const BoardServices &services,
                                                         std::function<void(Board &)> onBoard)
{
    std::unique_ptr<Applications> applications(new Applications(services, std::move(onBoard)));
    HOSTLER_LET(stored, selectAll<StoredBoard>(services.store.database(), "FROM griglia_boards ORDER BY id"));
    for (const StoredBoard &board : stored) {
        HOSTLER_LET(config, decodeRecord<GrigliaConfig>(board.config.toUtf8()));
        applications->add(board.id, config).setPaused(board.paused);
    }
    return applications;
}

void Applications::start()
{
    m_isStarted = true;
    for (const auto &application : m_applications)
        application->poller().start();
}

Application &Applications::add(const BoardId &id, const GrigliaConfig &config, const Application::Limits &limits)
{
    Application &application =
        *m_applications.emplace_back(std::make_unique<Application>(m_services, id, config, limits));
    m_onBoard(application);
    if (m_isStarted)
        application.poller().start();
    return application;
}

Application &Applications::addForWorker(const GrigliaConfig &config, const Application::Limits &limits)
{
    const BoardId id = idFor(config);
    std::erase_if(m_applications, [&](const auto &stored) { return stored->id() == id; });
    return add(id, config, limits);
}

/// It has a dot, which a workspace's id never has.
BoardId Applications::idFor(const GrigliaConfig &config) const
{
    for (const auto &application : m_applications) {
        if (application->config().fingerprint() == config.fingerprint())
            return application->id();
    }
    const QString folder = slugOf(QFileInfo(config.repository).fileName());
    const BoardId plain{fill("%1.%2", folder, config.agent)};
    return find(plain) ? BoardId{fill("%1-%2.%3", folder, digestOf(config.repository, 4), config.agent)} : plain;
}

void Applications::save(const GrigliaConfig &config, bool mustAnswer, const Done<BoardStatus> &done)
{
    const auto check = [config, mustAnswer, settings = m_services.settings.forEngine(),
                        stop = m_stop.get_token()]() -> Result<GrigliaConfig> {
        HOSTLER_LET(checked, config.checked());
        if (mustAnswer) {
            HOSTLER_TRY(settings);
            const Artisan artisan(checked, stop);
            if (const auto tool = toolOf(artisan, *settings); !tool)
                return failure("The driver cannot be used. %1", tool.error());
            if (const auto read = artisan.resolved().snapshot(Depth::Light); !read)
                return failure("The board in %1 cannot be read. %2", checked.repository, read.error());
        }
        return checked;
    };
    m_services.workers.run(this, check, [this, done](const Result<GrigliaConfig> &checked) {
        const auto stored = checked ? store(*checked) : checked.error();
        if (!stored)
            return done(stored.error());
        Application *application = *stored;
        if (!m_isStarted)
            return done(application->status());
        connect(
            &application->poller(), &Poller::idle, application, [application, done] { done(application->status()); },
            Qt::SingleShotConnection);
    });
}

Result<Application *> Applications::store(const GrigliaConfig &config)
{
    const BoardId id = idFor(config);
    Application *known = find(id);
    const StoredBoard board{
        .id = id, .config = QString::fromUtf8(encodeRecord(config)), .paused = known && known->isPaused()};
    HOSTLER_TRY(insertRow(m_services.store.database(), "griglia_boards", board));
    if (!known)
        return &add(id, config);
    known->reconfigure(config);
    return known;
}

Application *Applications::find(const BoardId &board) const
{
    const auto found = std::ranges::find(m_applications, board, &Application::id);
    return found == m_applications.end() ? nullptr : found->get();
}

Result<void> Applications::setPaused(Application &application, bool paused)
{
    HOSTLER_TRY(m_services.store.database().run("UPDATE griglia_boards SET paused = ? WHERE id = ?",
                                                {paused, toSql(application.id())}));
    application.setPaused(paused);
    return {};
}

Result<QString> Applications::remove(Application &application)
{
    const BoardId id = application.id();
    if (application.hasUnfinishedTasks())
        return stillHasTasks(m_services.profile, id);
    application.settleEnded();
    Database &database = m_services.store.database();
    HOSTLER_TRY(database.transaction([&]() -> Result<void> {
        HOSTLER_TRY(database.run("DELETE FROM griglia_misses WHERE board = ?", {toSql(id)}));
        return database.run("DELETE FROM griglia_boards WHERE id = ?", {toSql(id)});
    }));
    std::erase_if(m_applications, [&](const auto &each) { return each->id() == id; });
    return fill("Removed %1. Nothing in its folder was touched.", id);
}

void Applications::test(Application &application, const Done<void> &done)
{
    application.poller().pollNow(Depth::Full);
    const auto read = [artisan =
                           Artisan(application.poller().artisan().config(), m_stop.get_token())]() -> Result<void> {
        HOSTLER_TRY(artisan.resolved().snapshot(Depth::Full));
        return {};
    };
    m_services.workers.run(this, read, done);
}

} // namespace hostler::griglia
