#pragma once

#include "boards/multica/runtimes.h"

namespace hostler::multica {

/// Answers what rides on a heartbeat's answer: the tool's models, the machine's skills, an update.
void answerRuntimeRequests(const Site &site, const Runtime &runtime, const QJsonObject &ack, QObject *context);

} // namespace hostler::multica
