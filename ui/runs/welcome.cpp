#include "ui/runs/welcome.h"

#include <QApplication>
#include <QClipboard>

namespace hostler::ui {

Welcome::Welcome(Session &session)
    : m_session(session)
    , m_run(button(tr("Run a task here"), this, [this] { emit m_session.newTaskWanted(); }))
{
    QPushButton *connectBoard = button(tr("Connect a board"), this, [this] { emit m_session.addBoardWanted({}); });
    QPushButton *lookAgain = button(tr("Look again"), this, [this] { m_session.engine.send(api::CheckTools()); });
    m_run->setDefault(true);

    auto *middle = new QWidget;
    middle->setMaximumWidth(fontMetrics().averageCharWidth() * 100);
    auto *column = new QVBoxLayout(middle);
    column->setSpacing(10);
    column->addStretch(1);
    column->addWidget(new Label(tr("Welcome to Hostler"), Label::Tone::Heading));
    column->addWidget(new Label(tr("Hostler runs AI coding tools on your tasks, each in a folder of its own. A run "
                                   "survives a crash or a restart, and nothing that it made is lost.")));
    column->addSpacing(6);
    column->addLayout(m_cards);
    column->addSpacing(6);
    column->addWidget(m_next);
    column->addLayout(row({m_run, connectBoard, nullptr, lookAgain}));
    column->addStretch(2);

    auto *centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addWidget(middle, 100);
    centred->addStretch();
    connect(&session.engine, &EngineWatch::changed, this, &Welcome::refresh);
    refresh();
}

bool Welcome::event(QEvent *event)
{
    // The user may be back from installing a tool, or from signing in.
    const bool isBack = event->type() == QEvent::Show || (event->type() == QEvent::WindowActivate && isVisible());
    if (isBack)
        m_session.engine.call(api::CheckTools(), this, [](const auto &) {});
    return QWidget::event(event);
}

void Welcome::refresh()
{
    if (!m_session.engine.isConnected())
        return;
    const EngineStatus &status = m_session.status();
    m_run->setEnabled(status.hasTool());
    m_next->setText(!status.hasTool() ? tr("Install one of these tools first.")
                    : std::ranges::all_of(status.boards, &BoardStatus::isLocal)
                        ? tr("Give a tool a task in one of your repositories, or take tasks from a board.")
                        : tr("A board is connected. Assign a task to an agent there, and it shows up here."));
    if (std::exchange(m_shown, status.tools) == status.tools)
        return;
    clearLayout(m_cards);
    for (const ToolStatus &tool : status.toolsInUse())
        m_cards->addWidget(cardFor(tool));
}

QWidget *Welcome::cardFor(const ToolStatus &tool)
{
    Mark mark = Mark::Good;
    QString state = tr("Signed in");
    QString command;
    if (!tool.path) {
        mark = Mark::Stopped;
        command = tool.install;
        state = command.isEmpty() ? tr("Not found") : tr("Not found. Install it with: %1").arg(command);
    } else if (tool.signIn.isEmpty() || (!tool.signedIn && !tool.isBeingAsked && !tool.version.isEmpty())) {
        state = tr("Found");
    } else if (!tool.signedIn) {
        mark = Mark::Waiting;
        state = tr("Checking…");
    } else if (!*tool.signedIn) {
        mark = Mark::Attention;
        command = tool.signIn;
        state = tr("Signed out. Sign in with: %1").arg(command);
    }
    auto *picture = new Picture(1.4);
    picture->setIcon(markIcon(mark));
    auto *texts = new QVBoxLayout;
    texts->setSpacing(2);
    texts->addWidget(new Label((tool.name + u' ' + tool.version).trimmed(), Label::Tone::Strong));
    texts->addWidget(new Label(state, Label::Tone::Quiet));

    auto *card = new Card;
    auto *line = new QHBoxLayout(card);
    line->setSpacing(12);
    line->addWidget(picture);
    line->addLayout(texts, 1);
    if (!command.isEmpty())
        line->addWidget(
            button(tr("Copy the command"), card, [command] { QApplication::clipboard()->setText(command); }));
    return card;
}

} // namespace hostler::ui
