#include "platform/terminal.h"

#include <cstdlib>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace hostler::platform {

void prepareStandardStreams()
{
    for (const int stream : {0, 1, 2})
        ::_setmode(stream, _O_BINARY);
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (DWORD mode = 0; ::GetConsoleMode(::GetStdHandle(stream), &mode))
            ::SetConsoleMode(::GetStdHandle(stream),
                             mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    // The code page belongs to the console, which outlives us.
    static const UINT before = ::GetConsoleOutputCP();
    if (::SetConsoleOutputCP(CP_UTF8))
        std::atexit([] { ::SetConsoleOutputCP(before); });
}

bool isTerminal(StandardStream stream)
{
    // Not _isatty, which is true for NUL too. The three constants count down.
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_INPUT_HANDLE - static_cast<DWORD>(stream)), &mode);
}

int terminalColumns()
{
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (!::GetConsoleScreenBufferInfo(::GetStdHandle(STD_OUTPUT_HANDLE), &screen))
        return 0;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

} // namespace hostler::platform
