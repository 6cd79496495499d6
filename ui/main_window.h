#pragma once

#include "ui/glance.h"
#include "ui/session.h"
#include "ui/widgets/parts.h"

#include <QStackedWidget>
#include <QTabBar>

namespace hostler::ui {

class RunsPage;

/// The state, what needs the user, and the pages. Closing it stops nothing.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(Session &session);
    ~MainWindow() override;

    Place place() const;
    void goTo(const Place &place);

private:
    QLayout *makeHeader();
    QWidget *makePage(Page page);
    void showPage();
    void refresh();
    void showNotes(std::vector<Glance::Note> notes);
    QPushButton *remedyButton(const Glance::Note &note);

    Session &m_session;
    Picture *m_logo = new Picture(2);
    Label *m_headline = new Label({}, Label::Tone::Heading);
    QPushButton *m_switch = nullptr;
    QVBoxLayout *m_banners = new QVBoxLayout;
    std::vector<Glance::Note> m_notes;
    QTabBar *m_tabs = new QTabBar;
    QStackedWidget *m_stack = new QStackedWidget;
    EmptyState *m_noEngine = nullptr;
    QPushButton *m_start = nullptr;
    std::map<Page, QWidget *> m_pages; ///< Each is made when it is first shown.
    RunsPage *m_runs = nullptr;
};

} // namespace hostler::ui
