#pragma once

namespace hostler::platform {

enum class StandardStream { Input, Output, Errors };

bool isTerminal(StandardStream stream);
/// The width of the terminal on standard output, or 0.
int terminalColumns();

} // namespace hostler::platform
