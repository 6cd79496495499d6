#pragma once

#include "boards/multica/site.h"

namespace hostler::multica {

/// The address of the web app that belongs to the API at `http`, with no slash at its end.
/// The brand's APP_URL variable in `environment` wins over what the server says.
void findWebApp(Http &http, Brand brand, const Environment &environment, QObject *context, const Done<QString> &done);

/// The web page of the task's issue, chat or autopilot.
void findPageOf(const Site &site, const Task &task, QObject *context, const Done<QString> &done);

} // namespace hostler::multica
