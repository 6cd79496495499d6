#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

class QPlainTextEdit;
class QTabWidget;

namespace hostler::ui {

class ChangesView;
class RunActions;
class TranscriptView;

/// One task: its facts, what can be done with it, its transcript and its changes.
class RunView : public QWidget {
    Q_OBJECT

public:
    explicit RunView(Session &session);

    void showTask(const TaskId &task);
    void refresh();

signals:
    void taskSeen(const hostler::Task &task);

private:
    QWidget *makeReplyBox();
    void take(const TaskDetails &details);
    void showFacts();
    void showStanding(const TaskDetails &details);
    void sendReply();

    Session &m_session;
    TaskId m_wanted;
    Task m_task;
    Usage m_usage;
    bool m_isRefreshing = false;
    bool m_isStale = false;

    Picture *m_mark = new Picture(1.25);
    Label *m_title = new Label({}, Label::Tone::Heading);
    Label *m_facts = new Label({}, Label::Tone::Quiet);
    Banner *m_standing = new Banner;
    Banner *m_outcome = new Banner;
    RunActions *m_actions;
    QTabWidget *m_tabs;
    TranscriptView *m_transcript;
    ChangesView *m_changes;
    QWidget *m_replyBox = nullptr;
    QPlainTextEdit *m_reply = nullptr;
    QPushButton *m_send = nullptr;
    QTimer m_clock;
};

} // namespace hostler::ui
