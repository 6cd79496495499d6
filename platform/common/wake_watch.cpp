#include "platform/power.h"

namespace hostler::platform {

WakeWatch::WakeWatch(QObject *parent)
    : QObject(parent)
    , m_settling(this)
    , m_sources(watchSystem())
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::seconds(1));
    connect(&m_settling, &QTimer::timeout, this, &WakeWatch::woke);
}

WakeWatch::~WakeWatch() = default;

void WakeWatch::notice()
{
    // Not restarted, or a network that flaps would put the signal off for ever.
    if (!m_settling.isActive())
        m_settling.start();
}

} // namespace hostler::platform
