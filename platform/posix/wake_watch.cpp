#include "platform/power.h"

#include "platform/posix/wake_sources.h"

#include <QSocketNotifier>

namespace hostler::platform {

struct WakeWatch::Sources {
    std::vector<std::unique_ptr<WakeSource>> all = openWakeSources();
    std::vector<std::unique_ptr<QSocketNotifier>> notifiers; ///< Last, so that they go before their descriptors.
};

std::shared_ptr<WakeWatch::Sources> WakeWatch::watchSystem()
{
    auto sources = std::make_shared<Sources>();
    for (const auto &source : sources->all) {
        if (!source->handle())
            continue;
        sources->notifiers.push_back(
            std::make_unique<QSocketNotifier>(source->handle().value(), QSocketNotifier::Read, this));
        connect(sources->notifiers.back().get(), &QSocketNotifier::activated, this, [this, &ready = *source] {
            if (ready.readNews())
                notice();
        });
    }
    return sources;
}

} // namespace hostler::platform
