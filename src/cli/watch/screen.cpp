#include "cli/watch/screen.h"

#include "platform/terminal.h"

#define NCURSES_NOMACROS 1
#include <curses.h>

namespace hostler::cli {
namespace {

int attributesOf(const Screen::Span &span)
{
    const attr_t selection = span.isSelected ? A_REVERSE : A_NORMAL;
    switch (span.style) {
    case Style::Plain: return int(selection);
    case Style::Bold: return int(selection | A_BOLD);
    case Style::Dim: return int(selection | A_DIM);
    case Style::Good: return int(selection | COLOR_PAIR(COLOR_GREEN));
    case Style::Warning: return int(selection | COLOR_PAIR(COLOR_YELLOW));
    case Style::Bad: return int(selection | COLOR_PAIR(COLOR_RED));
    }
    Q_UNREACHABLE();
}

} // namespace

Result<std::unique_ptr<Screen>> Screen::open()
{
    using platform::StandardStream;
    if (!platform::isTerminal(StandardStream::Input) || !platform::isTerminal(StandardStream::Output))
        return misuse("This needs a terminal. For a script, use: hostler daemon status --json");
    if (!newterm(nullptr, stdout, stdin))
        return failure("The terminal type \"%1\" is unknown. Try TERM=xterm.", qEnvironmentVariable("TERM"));
    raw(); // So that Ctrl-C is a key, and the terminal is put back as it was.
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    nodelay(stdscr, true);
    if (qEnvironmentVariableIsEmpty("NO_COLOR") && start_color() == OK && use_default_colors() == OK) {
        for (const short colour : std::array<short, 3>{COLOR_GREEN, COLOR_YELLOW, COLOR_RED})
            init_pair(colour, colour, -1);
    }
    return std::unique_ptr<Screen>(new Screen);
}

Screen::~Screen()
{
    endwin();
}

int Screen::height()
{
    return getmaxy(stdscr);
}

Screen::Key Screen::nextKey()
{
    constexpr int controlC = 3;
    for (;;) {
        switch (getch()) {
        case ERR: return Key::None;
        case '\t':
        case KEY_RIGHT: return Key::Next;
        case KEY_BTAB:
        case KEY_LEFT: return Key::Previous;
        case KEY_UP: return Key::Up;
        case KEY_DOWN: return Key::Down;
        case KEY_PPAGE: return Key::PageUp;
        case KEY_NPAGE: return Key::PageDown;
        case KEY_END: return Key::End;
        case KEY_RESIZE: return Key::Resized;
        case 'q':
        case 'Q':
        case controlC: return Key::Quit;
        default: break;
        }
    }
}

void Screen::show(const std::vector<Row> &rows)
{
    erase();
    // Each row is drawn on a pad that is wider than the screen, because only the library knows how wide a character is.
    constexpr int widest = 2000;
    WINDOW *pad = newpad(1, widest);
    for (int line = 0; line < std::min(int(rows.size()), height()); ++line) {
        werase(pad);
        for (const Span &span : rows[line]) {
            wattrset(pad, attributesOf(span));
            waddstr(pad, span.text.toLocal8Bit().constData());
        }
        copywin(pad, stdscr, 0, 0, line, 0, line, std::min(getmaxx(stdscr), widest) - 1, FALSE);
    }
    delwin(pad);
    refresh();
}

} // namespace hostler::cli
