#pragma once

#include "boards/griglia/snapshot.h"
#include "core/griglia_config.h"
#include "core/process.h"

#include <stop_token>

namespace hostler::griglia {

/// The board's one command. Every call blocks, for no longer than its deadline.
class Artisan {
public:
    explicit Artisan(GrigliaConfig config, std::stop_token stop = {});

    const GrigliaConfig &config() const { return m_config; }
    /// The engine's, with the board's own on top.
    Environment environment() const;
    /// The same with `auto` decided: Docker if the container answers, and otherwise local.
    Artisan resolved() const;
    /// How it is called in the application's folder, up to and with the agent's key.
    QStringList command() const;

    /// If PHP dies, it is asked again with no memory limit. Where that helps, this object keeps to it.
    Result<Snapshot> snapshot(Depth depth);
    Result<void> take(qint64 id) const;
    Result<void> pause(qint64 id, const QString &phase) const;
    Result<void> ask(qint64 id, const QString &question) const;

private:
    QStringList commandWith(const QStringList &phpOptions) const;
    Result<ProcessOutput> attempt(const QStringList &words) const;
    Result<QByteArray> outputOf(Result<ProcessOutput> ended) const;
    Result<void> act(const char *action, qint64 id, const QStringList &more) const;

    GrigliaConfig m_config;
    std::stop_token m_stop;
    bool m_needsMoreMemory = false;
};

} // namespace hostler::griglia
