#pragma once

#include "tools/dialect.h"

namespace hostler {

std::unique_ptr<Dialect> makePlainDialect(const Brief &brief);
std::unique_ptr<Dialect> makeClaudeDialect(const Brief &brief, const MayEdit &mayEdit);
std::unique_ptr<Dialect> makeCodexDialect(const Brief &brief, const MayEdit &mayEdit);
std::unique_ptr<Dialect> makeAcpDialect(const Brief &brief, const MayEdit &mayEdit);
std::unique_ptr<Dialect> makePiDialect(const Brief &brief, const MayEdit &mayEdit);

} // namespace hostler
