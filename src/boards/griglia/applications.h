#pragma once

#include "boards/griglia/application.h"

namespace hostler::griglia {

/// All the Griglia boards of this profile.
class Applications : public QObject {
public:
    /// `onBoard` hears of each, those in the store first.
    static Result<std::unique_ptr<Applications>> load(const BoardServices &services,
                                                      std::function<void(Board &)> onBoard);
    ~Applications() override { m_stop.request_stop(); }

    /// Until then none calls `artisan` or takes its lock.
    void start();

    /// Adds the board, or changes the one that has this folder and agent.
    void save(const GrigliaConfig &config, bool mustAnswer, const Done<BoardStatus> &done);
    /// For as long as this engine runs: the worker's flags and variables define it, not the store.
    Application &addForWorker(const GrigliaConfig &config, const Application::Limits &limits);

    Application *find(const BoardId &board) const;
    Result<void> setPaused(Application &application, bool paused);
    Result<QString> remove(Application &application);
    void test(Application &application, const Done<void> &done);

private:
    Applications(const BoardServices &services, std::function<void(Board &)> onBoard);

    Application &add(const BoardId &id, const GrigliaConfig &config, const Application::Limits &limits = {});
    Result<Application *> store(const GrigliaConfig &config);
    BoardId idFor(const GrigliaConfig &config) const;

    BoardServices m_services;
    std::function<void(Board &)> m_onBoard;
    std::vector<std::unique_ptr<Application>> m_applications;
    std::stop_source m_stop;
    bool m_isStarted = false;
};

} // namespace hostler::griglia
