#include "core/hold.h"

#include "core/text.h"

namespace hostler {

QString Hold::describe() const
{
    return until ? fill("%1 Its tasks resume at %2.", message, momentText(*until)) : message;
}

} // namespace hostler
