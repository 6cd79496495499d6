#include "engine/daily_update.h"

#include "core/log.h"
#include "core/updater.h"

namespace hostler {

using namespace std::chrono_literals;

DailyUpdate::DailyUpdate(Services &services)
    : m_services(services)
{
    m_timer.callOnTimeout(this, &DailyUpdate::look);
}

void DailyUpdate::start()
{
    if (UpdateStatus::of(m_services.profile).stage != UpdateStage::NoFeed)
        m_timer.start(5min);
}

void DailyUpdate::look()
{
    // By the calendar, because a timer stands still while the machine sleeps.
    m_timer.start(1h);
    const auto settings = m_services.settings.forEngine();
    const std::optional<QDateTime> checkedAt = UpdateStatus::of(m_services.profile).checkedAt;
    if (!settings || !settings->updatesItself || (checkedAt && checkedAt->addDays(1) > QDateTime::currentDateTimeUtc()))
        return;
    m_services.workers.run([profile = m_services.profile] {
        if (const auto started = startUpdater(profile, UpdateDepth::Install); !started)
            logWarning("update", "%1", started.error().message);
    });
}

} // namespace hostler
