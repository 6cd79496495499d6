#include "ui/widgets/marks.h"

#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace hostler::ui {
namespace {

/// Marks are drawn on a square of this size.
constexpr qreal kCanvas = 32;

QColor colourOf(Mark mark)
{
    switch (mark) {
    case Mark::Good: return {0x1e8e3e};
    case Mark::Bad: return {0xd93025};
    case Mark::Attention: return {0xf9ab00};
    case Mark::Lost: return {0xe8710a};
    case Mark::Running: return {0x1a73e8};
    case Mark::Waiting:
    case Mark::Paused:
    case Mark::Stopped: return {0x6f757b};
    }
    Q_UNREACHABLE();
}

QPainterPath through(const QList<QPointF> &points)
{
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

QPen stroke(const QColor &colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath outlineOf(Mark mark)
{
    if (mark == Mark::Attention)
        return through({{16, 3}, {30, 29}, {2, 29}, {16, 3}});
    if (mark == Mark::Lost)
        return through({{16, 1.5}, {30.5, 16}, {16, 30.5}, {1.5, 16}, {16, 1.5}});
    QPainterPath path;
    mark == Mark::Paused ? path.addRoundedRect(3, 3, 26, 26, 3, 3) : path.addEllipse(2, 2, 28, 28);
    return path;
}

void drawSymbol(QPainter &painter, Mark mark)
{
    painter.setPen(stroke(mark == Mark::Attention ? QColor(0x202124) : QColor(Qt::white), 4));
    switch (mark) {
    case Mark::Good: return painter.drawPath(through({{9, 16.5}, {14, 21.5}, {23, 11.5}}));
    case Mark::Bad: return painter.drawLines(QList<QLineF>{{10.5, 10.5, 21.5, 21.5}, {21.5, 10.5, 10.5, 21.5}});
    case Mark::Attention: return painter.drawLines(QList<QLineF>{{16, 11.5, 16, 18.5}, {16, 24.9, 16, 25}});
    case Mark::Lost: return painter.drawLine(QLineF(10, 16, 22, 16));
    case Mark::Running: return painter.fillPath(through({{12, 8.5}, {25, 16}, {12, 23.5}}), Qt::white);
    case Mark::Waiting: return painter.drawPath(through({{15.5, 8.5}, {15.5, 17}, {21.5, 20}}));
    case Mark::Paused: return painter.drawLines(QList<QLineF>{{11.5, 10, 11.5, 22}, {20.5, 10, 20.5, 22}});
    case Mark::Stopped: return painter.fillRect(QRectF(10, 10, 12, 12), Qt::white);
    }
}

void drawCount(QPainter &painter, int count)
{
    QFont font;
    font.setBold(true);
    font.setPixelSize(100);
    QPainterPath digits;
    digits.addText(0, 0, font, QString::number(std::min(count, 99)));
    const QRectF box = digits.boundingRect();
    painter.translate(kCanvas / 2, kCanvas / 2);
    const qreal height = count < 10 ? 19 : 16;
    painter.scale(std::min(height / box.height(), 23 / box.width()), height / box.height());
    painter.fillPath(digits.translated(-box.center()), Qt::white);
}

class DrawnIcon final : public QIconEngine {
public:
    explicit DrawnIcon(std::function<void(QPainter &, const QRectF &)> draw)
        : m_draw(std::move(draw))
    {
    }

    QIconEngine *clone() const override { return new DrawnIcon(m_draw); }
    /// For hosts that want pictures in advance.
    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override
    {
        return {{16, 16}, {22, 22}, {24, 24}, {32, 32}, {48, 48}, {64, 64}, {128, 128}};
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode, QIcon::State) override
    {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        const qreal side = std::min(size.width(), size.height());
        painter.translate((size.width() - side) / 2, (size.height() - side) / 2);
        m_draw(painter, QRectF(0, 0, side, side));
        painter.end();
        return QPixmap::fromImage(image);
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    std::function<void(QPainter &, const QRectF &)> m_draw;
};

} // namespace

void paintMark(QPainter &painter, const QRectF &square, Mark mark, const MarkOptions &options)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / kCanvas, square.height() / kCanvas);
    const QPainterPath outline = outlineOf(mark);
    if (options.clearsRim) {
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.strokePath(outline, stroke(Qt::black, 8));
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    painter.setPen(stroke(colourOf(mark), 3));
    painter.setBrush(colourOf(mark));
    painter.drawPath(outline);
    painter.setBrush(Qt::NoBrush);
    options.count > 0 ? drawCount(painter, options.count) : drawSymbol(painter, mark);
    painter.restore();
}

QIcon markIcon(Mark mark)
{
    return drawnIcon([mark](QPainter &painter, const QRectF &square) { paintMark(painter, square, mark); });
}

Mark markOf(Health health)
{
    return health == Health::Connected ? Mark::Good : health == Health::Lost ? Mark::Lost : Mark::Bad;
}

Mark markOf(const Task &task)
{
    switch (task.discarded ? TaskState::Cancelled : task.state) {
    case TaskState::Queued: return Mark::Waiting;
    case TaskState::Running: return Mark::Running;
    case TaskState::Succeeded: return task.reason == Ending::PartlyRefused ? Mark::Attention : Mark::Good;
    case TaskState::Failed: return Mark::Bad;
    case TaskState::Cancelled: return Mark::Stopped;
    }
    Q_UNREACHABLE();
}

QIcon drawnIcon(const std::function<void(QPainter &, const QRectF &)> &draw)
{
    return QIcon(new DrawnIcon(draw));
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightness() < palette.color(QPalette::Active, QPalette::Text).lightness();
}

QColor inkOf(Mark mark, const QPalette &palette)
{
    const QColor colour = colourOf(mark);
    return QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), isDark(palette) ? 0.7F : 0.33F);
}

QColor quietInk(const QPalette &palette)
{
    QColor ink = palette.color(QPalette::Active, QPalette::Text);
    ink.setAlpha(175);
    return ink;
}

QColor tintOf(Mark mark)
{
    QColor tint = colourOf(mark);
    tint.setAlpha(38);
    return tint;
}

} // namespace hostler::ui
