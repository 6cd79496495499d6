#pragma once

#include "ui/runs/transcript_document.h"
#include "ui/session.h"

#include <QTextBrowser>

class QPushButton;

namespace hostler::ui {

/// A task's transcript, however long. It holds only the stretch around what is in view, fetches more as the user
/// scrolls, and follows a live run while it is at the end.
class TranscriptView : public QTextBrowser {
    Q_OBJECT

public:
    explicit TranscriptView(Session &session);

    void setTask(const Task &task);

signals:
    void usageSeen(const hostler::Usage &usage);

protected:
    QVariant loadResource(int, const QUrl &) override { return {}; }
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    enum class Start { Beginning, End };

    void load(Start start);
    void goToEnd();
    void advance();
    void fetchEarlier(std::optional<qint64> before);
    void fetchLater();
    void takeLater(const TaskProgress &progress);
    void layOutSome();
    void edit(const std::function<void()> &change);
    void onScrolled();
    void follow(const QUrl &link);

    Session &m_session;
    Task m_task;
    TranscriptDocument m_text;
    QPushButton *m_latest;

    std::unique_ptr<QObject> m_earlierCall; ///< Set while a call is under way. Resetting it drops the answer.
    std::unique_ptr<QObject> m_laterCall;
    std::vector<TranscriptEntry> m_earlier; ///< Fetched, and not laid out yet.
    std::deque<Event> m_later;
    QTimer m_next;

    bool m_hasEarlier = false;
    bool m_mayHaveLater = false;
    bool m_isBehind = false;   ///< It is known that later events are not shown.
    bool m_isFollowing = true; ///< It stays at the end.
    bool m_isEditing = false;
    std::optional<qint64> m_seenRevision;
};

} // namespace hostler::ui
