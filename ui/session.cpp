#include "ui/session.h"

#include "core/setting_changes.h"

#include <QSettings>

namespace hostler::ui {
namespace {

constexpr const char *kDraftsKey = "drafts";

} // namespace

Session::Session(Profile ownProfile, Environment ownEnvironment, EngineWatch::Host host)
    : profile(std::move(ownProfile))
    , environment(std::move(ownEnvironment))
    , engine(profile, settingVariables(environment), std::move(host))
    , m_configWatch([this] { emit settingsChanged(); })
{
    m_configWatch.watch({profile.configFile()});
    const QVariantMap kept = QSettings(profile.trayStateFile(), QSettings::IniFormat).value(kDraftsKey).toMap();
    for (const auto &[task, text] : kept.asKeyValueRange())
        drafts[{task}] = text.toString();
}

Session::~Session()
{
    QVariantMap kept;
    for (const auto &[task, text] : drafts) {
        if (!text.isEmpty())
            kept[task.text] = text;
    }
    QSettings state(profile.trayStateFile(), QSettings::IniFormat);
    kept.isEmpty() ? state.remove(kDraftsKey) : state.setValue(kDraftsKey, kept);
}

QString Session::title() const
{
    return profile.name().isEmpty() ? QString("Hostler") : fill("Hostler (%1)", profile.name());
}

QString Session::boardName(const BoardId &board) const
{
    const auto found = std::ranges::find(status().boards, board, &BoardStatus::id);
    return found == status().boards.end() ? board.text : found->isLocal() ? tr("the local queue") : found->name;
}

BoardKind Session::kindOf(const BoardId &board) const
{
    const auto found = std::ranges::find(status().boards, board, &BoardStatus::id);
    return found == status().boards.end() ? BoardKind::Local : found->kind;
}

api::OnTaskAsCaller Session::asCaller(const Task &task) const
{
    // Work is applied to the checkout that the caller stands in, and where the tray was started means nothing.
    Environment caller = environment;
    caller.set("PWD", task.checkout.repository);
    return {.task = task.id, .environment = caller};
}

Result<Settings> Session::settings() const
{
    return Settings::load(profile, variablesInForce(profile, environment));
}

void Session::changeSetting(const QString &key, const std::optional<QString> &value, QObject *context,
                            const Done<void> &done)
{
    m_settingsWriter.run(
        context, [own = profile, key, value] { return hostler::changeSetting(own, key, value); }, done);
}

} // namespace hostler::ui
