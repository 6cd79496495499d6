#pragma once

#include "core/environment.h"
#include "core/result.h"
#include "core/task.h"

namespace hostler {

/// How `artisan` is reached.
enum class Transport { Auto, Docker, Local };

constexpr auto namesOf(Transport)
{
    using enum Transport;
    return std::to_array<Named<Transport>>({{Auto, "auto"}, {Docker, "docker"}, {Local, "local"}});
}

/// One agent of one Griglia application: what the stock worker takes as flags and variables.
struct GrigliaConfig {
    static constexpr const char *kCustomDriver = "custom";
    static constexpr int kUsualInterval = 10;
    static constexpr int kShortestDelay = 2;
    static constexpr int kLongestDelay = 24 * 3600;

    QString repository; ///< With links resolved.
    QString agent;
    Transport transport = Transport::Auto;
    QString container = "laravel-dev-app";
    QString php = "php";
    QString driver;              ///< A tool's key, or "custom". Empty means the agent's key.
    QStringList command;         ///< The custom driver's argv template.
    std::optional<int> interval; ///< In seconds. Empty lets Hostler poll faster around runs.
    int retryDelay = 30;         ///< In seconds.
    int maxParallel = 2;
    QString model;
    QString effort;
    Environment variables; ///< For `artisan` and the agent, on top of the engine's.

    ToolKey tool() const { return {(driver.isEmpty() ? agent : driver).toLower()}; }
    bool isCustom() const { return tool().text == kCustomDriver; }
    /// A name is left for PATH. A relative path starts at the application's folder, as it does for the stock worker.
    QString programAt(const QString &nameOrPath) const;

    /// Tells this application and agent from all others on the machine.
    QString fingerprint() const;
    /// The stock worker's own, so that the two never run side by side.
    QString lockFile() const;

    /// The same with its folder resolved, if it is fit to be served.
    Result<GrigliaConfig> checked() const;

    static void fields(auto &self, auto &&field)
    {
        field("repository", self.repository);
        field("agent", self.agent);
        field("transport", self.transport);
        field("container", self.container);
        field("php", self.php);
        field("driver", self.driver);
        field("command", self.command);
        field("interval", self.interval);
        field("retry_delay", self.retryDelay);
        field("max_parallel", self.maxParallel);
        field("model", self.model);
        field("effort", self.effort);
        field("variables", self.variables);
    }
};

} // namespace hostler
