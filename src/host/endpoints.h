#pragma once

namespace hostler {

class ControlServer;
class Engine;

/// Answers the Control API from the engine, except for the restart, which is its host's business.
void addEndpoints(ControlServer &server, Engine &engine);

} // namespace hostler
