#include "core/workers.h"

namespace hostler {

Workers::Workers(int mostThreads)
{
    m_pool.setMaxThreadCount(mostThreads);
    m_pool.setExpiryTimeout(2000);
}

Workers::~Workers()
{
    m_pool.waitForDone();
}

void Workers::run(std::function<void()> job)
{
    m_pool.start(std::move(job));
}

} // namespace hostler
