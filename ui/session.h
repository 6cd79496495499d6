#pragma once

#include "control/board_api.h"
#include "core/settings.h"
#include "core/workers.h"
#include "ui/engine_watch.h"

namespace hostler::ui {

enum class Page { Runs, Requests, Runtimes, Boards, Disk };

/// Something that the window can show.
struct Place {
    Page page = Page::Runs;
    TaskId task;
};

/// What the icon, the window and the dialogs share. It outlives them all, and they reach each other through it.
class Session : public QObject {
    Q_OBJECT

public:
    Session(Profile ownProfile, Environment ownEnvironment, EngineWatch::Host host);
    ~Session() override;

    const EngineStatus &status() const { return engine.view().status; }
    /// "Hostler", with the profile's name if it has one.
    QString title() const;
    QString boardName(const BoardId &board) const;
    BoardKind kindOf(const BoardId &board) const;
    api::OnTaskAsCaller asCaller(const Task &task) const;

    /// As they are in the file now.
    Result<Settings> settings() const;
    /// Changes are written in the order in which they were made, even if `context` has gone by then.
    void changeSetting(const QString &key, const std::optional<QString> &value, QObject *context,
                       const Done<void> &done);

    const Profile profile;
    const Environment environment;
    EngineWatch engine;
    Workers workers;
    /// What was typed and not sent, so that neither closing a window nor Quit loses it. A new task's has no id.
    std::map<TaskId, QString> drafts;

signals:
    void settingsChanged();
    void openWanted(const hostler::ui::Place &place);
    void newTaskWanted();
    /// With a board, to sign in to that one again.
    void addBoardWanted(const hostler::BoardId &board);
    /// With a board, to change that one.
    void grigliaWanted(const hostler::BoardId &board);
    void settingsWanted();
    void updateWanted();
    void updateShown();
    void quitWanted();

private:
    Workers m_settingsWriter{1};
    PathWatch m_configWatch;
};

} // namespace hostler::ui
