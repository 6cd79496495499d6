#include "ui/widgets/parts.h"

#include "ui/words.h"

#include <QAccessible>
#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QFontDatabase>
#include <QPainter>
#include <QScrollArea>
#include <QSpinBox>
#include <QWheelEvent>

namespace hostler::ui {
namespace {

constexpr qreal kCorner = 6;

void paintBox(QWidget *widget, const QBrush &fill, const QPen &edge)
{
    QPainter painter(widget);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(widget->rect()).adjusted(0.5, 0.5, -0.5, -0.5), kCorner, kCorner);
}

} // namespace

Label::Label(const QString &text, Tone tone)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(1); // Or one long word from an agent would widen the window.
    if (tone == Tone::Strong || tone == Tone::Heading) {
        QFont strong = font();
        strong.setBold(true);
        strong.setPointSizeF(strong.pointSizeF() * (tone == Tone::Heading ? 1.25 : 1));
        setFont(strong);
    }
    setTone(tone);
}

void Label::setTone(Tone tone)
{
    m_tone = tone;
    if (tone != Tone::Quiet && tone != Tone::Problem)
        return;
    const QColor ink = tone == Tone::Quiet ? quietInk(palette()) : inkOf(Mark::Bad, palette());
    if (palette().color(QPalette::WindowText) == ink)
        return;
    QPalette own = palette();
    own.setColor(QPalette::WindowText, ink);
    setPalette(own);
}

void Label::showText(const QString &text)
{
    setText(text);
    setVisible(!text.isEmpty());
}

void Label::changeEvent(QEvent *event)
{
    QLabel::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        setTone(m_tone);
}

Picture::Picture(qreal lines)
    : m_lines(lines)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void Picture::setIcon(const QIcon &icon)
{
    m_icon = icon;
    update();
}

QSize Picture::sizeHint() const
{
    return QSize(1, 1) * (fontMetrics().height() * m_lines);
}

void Picture::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    m_icon.paint(&painter, rect());
}

Banner::Banner()
{
    auto *line = new QHBoxLayout(this);
    line->setContentsMargins(10, 6, 6, 6);
    line->setSpacing(8);
    line->addWidget(m_picture);
    line->addWidget(m_text, 1);
    hide();
}

void Banner::say(Mark mark, const QString &text)
{
    const bool isNews = isHidden() || m_text->text() != text;
    m_mark = mark;
    m_picture->setIcon(markIcon(mark));
    m_text->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
    update();
    if (isNews && isVisible()) {
        // A layout does not grow its window for text that wraps.
        if (QWidget *dialog = window(); dialog->isModal())
            dialog->resize(dialog->size().expandedTo({0, dialog->heightForWidth(dialog->width())}));
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::sayError(const Error &error)
{
    say(Mark::Bad, abridged(Words::error(error).trimmed(), 600));
}

void Banner::paintEvent(QPaintEvent *)
{
    paintBox(this, tintOf(m_mark), Qt::NoPen);
}

void Card::paintEvent(QPaintEvent *)
{
    // A card stands out from the window by being lighter, in the dark too.
    const QColor window = palette().color(QPalette::Window);
    paintBox(this, isDark(palette()) ? window.lighter(125) : palette().color(QPalette::Base),
             QPen(QColor(128, 128, 128, 80)));
}

EmptyState::EmptyState(const QString &title, const QString &text, QPushButton *next)
    : m_title(new Label(title, Label::Tone::Heading))
    , m_text(new Label(text, Label::Tone::Quiet))
{
    auto *column = new QVBoxLayout(this);
    column->setSpacing(10);
    column->setContentsMargins(24, 12, 24, 12);
    column->addStretch(2);
    for (Label *label : {m_title, m_text}) {
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
    if (next)
        column->addWidget(next, 0, Qt::AlignHCenter);
    column->addStretch(3);
}

void EmptyState::setTexts(const QString &title, const QString &text)
{
    m_title->setText(title);
    m_text->setText(text);
}

QPushButton *button(const QString &text, QObject *context, const std::function<void()> &onClick)
{
    auto *made = new QPushButton(text);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, context, onClick);
    return made;
}

QHBoxLayout *row(std::initializer_list<QWidget *> widgets)
{
    auto *line = new QHBoxLayout;
    for (QWidget *widget : widgets)
        widget ? line->addWidget(widget, widget->inherits("QLabel") ? 1 : 0) : line->addStretch();
    return line;
}

QWidget *scrollingColumn(QVBoxLayout *&column)
{
    auto *content = new QWidget;
    auto *outer = new QVBoxLayout(content);
    outer->setContentsMargins(0, 0, 0, 0);
    column = new QVBoxLayout;
    column->setSpacing(10);
    outer->addLayout(column);
    outer->addStretch();
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(content);
    return area;
}

void parkFocus(QWidget *widget)
{
    if (widget->hasFocus())
        widget->parentWidget()->setFocus();
}

void setBusy(QWidget *widget, bool isBusy)
{
    if (isBusy)
        parkFocus(widget);
    widget->setEnabled(!isBusy);
    if (!isBusy && widget->isVisible() && widget->parentWidget()->hasFocus())
        widget->setFocus();
}

QSpinBox *spinBox(int least, int most)
{
    struct SteadySpinBox : QSpinBox {
        void wheelEvent(QWheelEvent *event) override { event->ignore(); }
    };
    auto *box = new SteadySpinBox;
    box->setFocusPolicy(Qt::StrongFocus);
    box->setRange(least, most);
    return box;
}

void clearLayout(QLayout *layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

QPushButton *browseButton(QWidget *parent, Pick what, const std::function<QString()> &current,
                          const std::function<void(const QString &)> &onPicked)
{
    return button(QCoreApplication::translate("Parts", "Browse…"), parent, [=] {
        auto *dialog = new QFileDialog(parent, {}, current());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setFileMode(what == Pick::Folder ? QFileDialog::Directory : QFileDialog::ExistingFile);
        dialog->setOption(QFileDialog::ShowDirsOnly, what == Pick::Folder);
        QObject::connect(dialog, &QFileDialog::fileSelected, parent, onPicked);
        dialog->open();
    });
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF() * 0.95);
    return font;
}

QString plainTip(const QString &text)
{
    return text.isEmpty() ? text : fill("<p style='white-space:pre-wrap'>%1</p>", text.toHtmlEscaped());
}

bool isWebAddress(const QUrl &address)
{
    return address.isValid() && !address.host().isEmpty()
           && (address.scheme() == u"http" || address.scheme() == u"https");
}

void openFolder(const QString &path, Banner &outcome)
{
    // The agent could have put anything in its place, and the desktop would run a file.
    const QFileInfo folder(path);
    if (!folder.isDir() || folder.isBundle() || !QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
        outcome.say(Mark::Attention,
                    QCoreApplication::translate("Parts", "The folder %1 cannot be opened.").arg(printable(path)));
}

bool openWebAddress(const QUrl &address)
{
    return isWebAddress(address) && QDesktopServices::openUrl(address);
}

} // namespace hostler::ui
