#include "core/workers.h"

namespace hostler {

Workers::Workers()
{
    // The jobs wait for git and for processes. With a thread per core, a few slow ones would hold up all others.
    m_pool.setMaxThreadCount(2048);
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
