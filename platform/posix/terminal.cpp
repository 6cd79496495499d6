#include "platform/terminal.h"

#include <sys/ioctl.h>
#include <unistd.h>

namespace hostler::platform {

void prepareStandardStreams()
{
    // They are so from the start.
}

bool isTerminal(StandardStream stream)
{
    return ::isatty(static_cast<int>(stream)) == 1;
}

int terminalColumns()
{
    winsize size{};
    return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

} // namespace hostler::platform
