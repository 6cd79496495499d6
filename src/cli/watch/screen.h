#pragma once

#include "cli/console.h"

#include <memory>

namespace hostler::cli {

/// The whole terminal, for as long as this lives.
class Screen {
public:
    enum class Key { None, Next, Previous, Up, Down, PageUp, PageDown, End, Quit, Resized };

    struct Span {
        QString text; ///< Printable, and one line. What does not fit is cut.
        Style style = Style::Plain;
        bool isSelected = false;
    };
    using Row = std::vector<Span>;

    static Result<std::unique_ptr<Screen>> open();
    Screen(const Screen &) = delete;
    Screen &operator=(const Screen &) = delete;
    ~Screen();

    static int height();
    /// Does not wait.
    static Key nextKey();
    static void show(const std::vector<Row> &rows);

private:
    Screen() = default;
};

} // namespace hostler::cli
