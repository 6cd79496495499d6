#pragma once

// The small widgets that all views are made of. None of them ever reads its text as markup.

#include "core/result.h"
#include "ui/widgets/marks.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

class QSpinBox;

namespace hostler::ui {

class Label : public QLabel {
public:
    enum class Tone { Normal, Quiet, Problem, Strong, Heading };

    explicit Label(const QString &text = {}, Tone tone = Tone::Normal);

    void setTone(Tone tone);
    /// Hides it while it is empty.
    void showText(const QString &text);

protected:
    void changeEvent(QEvent *event) override;

private:
    Tone m_tone = Tone::Normal;
};

/// An icon that is as tall as `lines` lines of text.
class Picture : public QWidget {
public:
    explicit Picture(qreal lines = 1);

    void setIcon(const QIcon &icon);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qreal m_lines;
    QIcon m_icon;
};

/// A tinted line that says how something went. It is hidden until it has a text.
class Banner : public QWidget {
public:
    Banner();

    void say(Mark mark, const QString &text);
    void sayError(const Error &error);
    void addButton(QPushButton *button) { layout()->addWidget(button); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Mark m_mark = Mark::Good;
    Picture *m_picture = new Picture;
    Label *m_text = new Label;
};

/// A rounded box around one item of a page.
class Card : public QWidget {
protected:
    void paintEvent(QPaintEvent *event) override;
};

/// What a view shows in place of nothing: why it is empty, and the next step.
class EmptyState : public QWidget {
public:
    explicit EmptyState(const QString &title = {}, const QString &text = {}, QPushButton *next = nullptr);

    void setTexts(const QString &title, const QString &text);

private:
    Label *m_title;
    Label *m_text;
};

QPushButton *button(const QString &text, QObject *context, const std::function<void()> &onClick);
/// A null item is a stretch.
QHBoxLayout *row(std::initializer_list<QWidget *> widgets);
/// Returns a scrolling page, and in `column` where its cards go.
QWidget *scrollingColumn(QVBoxLayout *&column);
/// Before a widget is hidden or disabled. Qt would hand its focus to the next button, and a second press to that.
void parkFocus(QWidget *widget);
/// Disables it while its action is under way, and then gives it the focus back if it had it.
void setBusy(QWidget *widget, bool isBusy);
/// One that the mouse wheel does not change in passing.
QSpinBox *spinBox(int least, int most);
void clearLayout(QLayout *layout);

enum class Pick { Folder, File };
QPushButton *browseButton(QWidget *parent, Pick what, const std::function<QString()> &current,
                          const std::function<void(const QString &)> &onPicked);

QFont fixedFont();
/// A tooltip is markup if it looks like it.
QString plainTip(const QString &text);
/// Opens nothing but a folder.
void openFolder(const QString &path, Banner &outcome);
/// Opens http and https addresses, and nothing else.
bool openWebAddress(const QUrl &address);
bool isWebAddress(const QUrl &address);

} // namespace hostler::ui
