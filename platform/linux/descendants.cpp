#include "platform/posix/descendants.h"

#include <sys/prctl.h>
#include <unistd.h>

namespace hostler::platform {
namespace {

/// The parent of every descendant that loses its own, so it has nothing to remember.
class Subreaper : public Descendants {
public:
    explicit Subreaper(const Handle &signals)
        : m_signals(signals)
    {
        ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    }

    void follow(int) override {}
    const Handle &changes() const override { return m_signals; }
    bool update() override { return false; }
    bool hasOrphans() override { return false; }

    std::vector<Process> list() override
    {
        return familiesOf(listProcesses(),
                          [self = ::getpid()](const Process &process) { return process.parent == self; });
    }

private:
    const Handle &m_signals;
};

} // namespace

std::unique_ptr<Descendants> Descendants::watch(const Handle &signals, const std::string &)
{
    return std::make_unique<Subreaper>(signals);
}

} // namespace hostler::platform
