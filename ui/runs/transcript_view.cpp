#include "ui/runs/transcript_view.h"

#include "ui/runs/lines_view.h"
#include "ui/widgets/parts.h"

#include <QAbstractTextDocumentLayout>
#include <QDeadlineTimer>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace hostler::ui {
namespace {

using namespace std::chrono_literals;
using End = TranscriptDocument::End;

constexpr qint64 kPage = 100;
constexpr std::chrono::milliseconds kTimeSlice = 6ms;
/// Between two fetches of a live run, so that a fast one costs no more than a slow one.
constexpr std::chrono::milliseconds kBreath = 60ms;

} // namespace

TranscriptView::TranscriptView(Session &session)
    : m_session(session)
    , m_text(*document())
    , m_latest(button(tr("Go to the end"), this, [this] { goToEnd(); }))
{
    setAccessibleName(tr("Transcript"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // Enter opens what the cursor is on. Tab would have to pass through every link to leave.
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard | Qt::LinksAccessibleByMouse);
    setTabChangesFocus(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Its coming would lay everything out again.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_latest->setFocusPolicy(Qt::NoFocus); // Ctrl+End does the same.
    m_latest->setParent(this);
    m_latest->hide();

    m_next.setSingleShot(true);
    connect(&m_next, &QTimer::timeout, this, &TranscriptView::advance);
    connect(this, &QTextBrowser::anchorClicked, this, &TranscriptView::follow);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &TranscriptView::onScrolled);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int end) {
        if (m_isFollowing)
            verticalScrollBar()->setValue(end);
    });
    connect(&session.engine, &EngineWatch::connected, this, [this] {
        m_seenRevision.reset();
        m_mayHaveLater = true;
        m_text.isEmpty() ? load(Start::End) : advance();
    });
}

void TranscriptView::setTask(const Task &task)
{
    const Task before = std::exchange(m_task, task);
    if (before.id != task.id)
        return load(Start::End);
    if (before != task) {
        m_mayHaveLater = true;
        m_laterCall.reset();
        m_seenRevision.reset();
        advance();
    }
}

void TranscriptView::load(Start start)
{
    m_earlierCall.reset();
    m_laterCall.reset();
    m_earlier.clear();
    m_later.clear();
    m_seenRevision.reset();
    m_hasEarlier = false;
    m_mayHaveLater = true;
    m_isBehind = start == Start::Beginning;
    m_isFollowing = start == Start::End;
    edit([this] { m_text.clear({.palette = palette(), .font = font(), .fixed = fixedFont()}); });
    if (!m_task.id.text.isEmpty())
        start == Start::End ? fetchEarlier(std::nullopt) : fetchLater();
}

void TranscriptView::goToEnd()
{
    m_isBehind ? load(Start::End) : verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
}

/// Does the next thing that is due: laying out, or fetching at an end that the user is near.
void TranscriptView::advance()
{
    const QScrollBar *bar = verticalScrollBar();
    m_latest->setVisible(m_isBehind || bar->maximum() - bar->value() > bar->pageStep() / 2);
    if (!m_earlier.empty() || !m_later.empty())
        return layOutSome();
    if (m_earlierCall || !m_session.engine.isConnected() || m_task.id.text.isEmpty())
        return;
    const bool isNearEnd = bar->maximum() - bar->value() <= bar->pageStep();
    const bool isNearStart = bar->value() <= bar->pageStep();
    if (m_hasEarlier && isNearStart && !(isNearEnd && m_text.isFull()))
        return fetchEarlier(m_text.firstEvent());
    // Away from the end, new events are taken only while nothing has to go for them.
    if (m_mayHaveLater && !m_laterCall && (isNearEnd || (!m_isBehind && !m_text.isFull())))
        fetchLater();
    else if (m_mayHaveLater && !m_laterCall)
        m_isBehind = true;
}

void TranscriptView::fetchEarlier(std::optional<qint64> before)
{
    m_earlierCall = std::make_unique<QObject>();
    const auto take = [this](const Result<EventPage> &page) {
        m_earlierCall.reset();
        if (!page)
            return;
        m_hasEarlier = page->hasMore;
        for (const Event &event : page->events) {
            if (m_earlier.empty() || !m_earlier.back().absorb(event))
                m_earlier.push_back(TranscriptEntry::of(event, m_earlier.empty() ? nullptr : &m_earlier.back()));
        }
        advance();
    };
    m_session.engine.call(api::EarlierEvents{.task = m_task.id, .beforeEvent = before, .limit = kPage},
                          m_earlierCall.get(), take);
}

void TranscriptView::fetchLater()
{
    m_laterCall = std::make_unique<QObject>();
    const api::Progress request{.task = m_task.id,
                                .afterEvent = m_text.isEmpty() ? 0 : m_text.lastEvent(),
                                .seenRevision = m_seenRevision,
                                .limit = kPage};
    m_session.engine.call(request, m_laterCall.get(), [this](const Result<TaskProgress> &progress) {
        m_laterCall.reset();
        if (progress)
            takeLater(*progress);
    });
}

void TranscriptView::takeLater(const TaskProgress &progress)
{
    emit usageSeen(progress.usage);
    // Nobody reads what streams past faster than it can be fetched.
    if (progress.hasMore && m_isFollowing)
        return load(Start::End);
    m_later.assign(progress.events.begin(), progress.events.end());
    m_isBehind = progress.hasMore;
    m_mayHaveLater = progress.hasMore || progress.state == TaskState::Running;
    m_seenRevision = progress.state == TaskState::Running ? std::optional(progress.revision) : std::nullopt;
    m_next.start(m_later.empty() ? kBreath : 0ms);
}

void TranscriptView::layOutSome()
{
    const bool isLive = m_earlier.empty() && !m_isBehind;
    edit([this] {
        const QDeadlineTimer slice(kTimeSlice, Qt::PreciseTimer);
        const End growing = m_earlier.empty() ? End::Later : End::Earlier;
        for (; growing == End::Earlier && !m_earlier.empty() && !slice.hasExpired(); m_earlier.pop_back())
            m_text.prepend(m_earlier.back());
        for (; growing == End::Later && !m_later.empty() && !slice.hasExpired(); m_later.pop_front())
            m_text.append(m_later.front());
        if (!m_text.isFull())
            return;
        // What goes must be far from what the user reads. If that is the growing end, the rest is fetched again later.
        const QScrollBar *bar = verticalScrollBar();
        const bool readsLaterHalf = m_isFollowing || bar->value() > bar->maximum() / 2;
        m_text.trim(readsLaterHalf ? End::Earlier : End::Later);
        if (readsLaterHalf) {
            m_hasEarlier = true;
            m_earlier.clear();
            m_earlierCall.reset();
        } else {
            m_isBehind = m_mayHaveLater = true;
            m_later.clear();
            m_laterCall.reset();
        }
    });
    m_next.start(isLive && m_later.empty() ? kBreath : 0ms);
}

/// Keeps what the user reads where it is.
void TranscriptView::edit(const std::function<void()> &change)
{
    const QScopedValueRollback editing(m_isEditing, true);
    const auto topOf = [this](const QTextCursor &cursor) {
        return qRound(document()->documentLayout()->blockBoundingRect(cursor.block()).top());
    };
    QScrollBar *bar = verticalScrollBar();
    const QTextCursor anchor(cursorForPosition({0, 0}).block());
    const int offset = bar->value() - topOf(anchor);
    const bool isAnchored = !anchor.atEnd();
    change();
    bar->setMaximum(std::max(0, qCeil(document()->size().height()) - viewport()->height()));
    bar->setValue(m_isFollowing ? bar->maximum() : isAnchored ? topOf(anchor) + offset : 0);
}

void TranscriptView::onScrolled()
{
    if (m_isEditing)
        return;
    m_isFollowing = !m_isBehind && verticalScrollBar()->value() == verticalScrollBar()->maximum();
    if (!m_next.isActive())
        m_next.start(0);
}

void TranscriptView::follow(const QUrl &link)
{
    const auto click = TranscriptEntry::clickIn(link);
    const TranscriptEntry *entry = click ? m_text.find(click->event) : nullptr;
    if (!click || !entry) {
        openWebAddress(link);
    } else if (click->kind == TranscriptEntry::Click::Kind::ShowAll) {
        showWholeText(this, m_session.workers, m_task.title, entry->wholeText());
    } else {
        // The line that was clicked stays under the pointer, and the cursor on it.
        const QScopedValueRollback editing(m_isEditing, true);
        const int scrolled = verticalScrollBar()->value();
        const int block = textCursor().blockNumber();
        m_isFollowing = false;
        m_text.toggle(click->event);
        setTextCursor(QTextCursor(document()->findBlockByNumber(block)));
        edit([] {});
        verticalScrollBar()->setValue(scrolled);
        m_isFollowing = !m_isBehind && scrolled >= verticalScrollBar()->maximum();
    }
}

void TranscriptView::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::MoveToStartOfDocument) && m_hasEarlier)
        return load(Start::Beginning);
    if (event->matches(QKeySequence::MoveToEndOfDocument) && m_isBehind)
        return load(Start::End);
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QTextEdit::keyPressEvent(event); // NOLINT(bugprone-parent-virtual-call): it would browse.
    if (const QTextCharFormat format = textCursor().charFormat(); format.isAnchor())
        follow(QUrl(format.anchorHref()));
}

void TranscriptView::resizeEvent(QResizeEvent *event)
{
    {
        const QScopedValueRollback editing(m_isEditing, true);
        QTextBrowser::resizeEvent(event);
    }
    m_latest->adjustSize();
    m_latest->move(viewport()->geometry().bottomRight() - m_latest->rect().bottomRight() - QPoint(12, 10));
    m_next.start(0);
}

void TranscriptView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_text.isEmpty())
        load(Start::End);
}

} // namespace hostler::ui
