#pragma once

#include "ui/session.h"
#include "ui/widgets/parts.h"

#include <QStackedWidget>

namespace hostler::ui {

/// What waits for the owner's yes or no, and the answers that stand.
class RequestsPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit RequestsPage(Session &session);

private:
    void refresh();
    void showRequests(const std::vector<OwnerRequest> &requests);
    QWidget *waitingCard(const OwnerRequest &request);
    QWidget *standingCard(const OwnerRequest &request);
    QPushButton *answerButton(const QString &text, const api::AnswerRequest &answer);
    static QString consequenceOf(const OwnerRequest &request);

    Session &m_session;
    EmptyState *m_nothing;
    QWidget *m_list = nullptr;
    QVBoxLayout *m_cards = nullptr;
    std::vector<OwnerRequest> m_shown;
    QTimer m_settling;
};

} // namespace hostler::ui
