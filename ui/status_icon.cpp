#include "ui/status_icon.h"

#include <QPainter>
#include <QPainterPath>

namespace hostler::ui {
namespace {

using Mood = Glance::Mood;

/// Everything is drawn on a square of this size.
constexpr qreal kCanvas = 64;
constexpr QPointF kBadgeCentre(46, 46);

QPen whiteStroke(qreal width)
{
    return {Qt::white, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawLogo(QPainter &painter, Mood mood)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(mood == Mood::Off ? QColor(0x85, 0x8b, 0x8a) : QColor(0x2f, 0x6f, 0x5e));
    painter.drawRoundedRect(QRectF(2, 2, 60, 60), 14, 14);
    QPainterPath shoe(QPointF(17, 16));
    shoe.lineTo(23, 16);
    shoe.cubicTo(12, 32, 18, 48, 32, 48);
    shoe.cubicTo(46, 48, 52, 32, 41, 16);
    shoe.lineTo(47, 16);
    painter.strokePath(shoe, whiteStroke(7));
}

/// Clears a rim around the badge, which parts it from the logo on any panel.
void drawBadge(QPainter &painter, const QPainterPath &shape, const QColor &colour)
{
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.strokePath(shape, whiteStroke(7));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.fillPath(shape, colour);
}

QPainterPath polygon(const QPolygonF &corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

void drawMood(QPainter &painter, Mood mood)
{
    QPainterPath disc;
    disc.addEllipse(kBadgeCentre, 17, 17);
    switch (mood) {
    case Mood::Idle: break;
    case Mood::Working:
        drawBadge(painter, disc, QColor(0x1a, 0x73, 0xe8));
        painter.fillPath(polygon(QList<QPointF>{{40, 36}, {57, 46}, {40, 56}}), Qt::white);
        break;
    case Mood::Paused:
        drawBadge(painter, disc, QColor(0x5f, 0x63, 0x68));
        painter.fillRect(QRectF(38, 37, 6, 18), Qt::white);
        painter.fillRect(QRectF(48, 37, 6, 18), Qt::white);
        break;
    case Mood::Trouble:
        drawBadge(painter, polygon(QList<QPointF>{{44, 25}, {64, 63}, {24, 63}}), QColor(0xd9, 0x30, 0x25));
        painter.setPen(whiteStroke(5));
        painter.drawLine(QPointF(44, 39), QPointF(44, 50));
        painter.drawPoint(QPointF(44, 57.5));
        break;
    case Mood::Off:
        drawBadge(painter, disc, QColor(0x5f, 0x63, 0x68));
        painter.fillRect(QRectF(38, 38, 16, 16), Qt::white);
        break;
    }
}

} // namespace

QIcon statusIcon(Glance::Mood mood)
{
    QIcon icon;
    for (const int size : {16, 22, 24, 32, 48, 64, 128}) {
        QImage image(size, size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(size / kCanvas, size / kCanvas);
        drawLogo(painter, mood);
        drawMood(painter, mood);
        painter.end();
        icon.addPixmap(QPixmap::fromImage(image));
    }
    return icon;
}

} // namespace hostler::ui
