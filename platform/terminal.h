#pragma once

namespace hostler::platform {

enum class StandardStream { Input, Output, Errors };

/// Makes the standard streams carry bytes unchanged, and a terminal take UTF-8 and escape codes.
void prepareStandardStreams();

bool isTerminal(StandardStream stream);
/// The width of the terminal on standard output, or 0.
int terminalColumns();

} // namespace hostler::platform
