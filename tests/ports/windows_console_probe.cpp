// Exits with 1 if it, or the child that it starts in the usual way, has a console window.

#include "tests/ports/windows_system.h"

int main(int argc, char **)
{
    using namespace hostler;
    if (::GetConsoleWindow())
        return 1;
    return argc > 1 ? 0 : test::runToEnd({{platform::ownProgram(), "child"}});
}
