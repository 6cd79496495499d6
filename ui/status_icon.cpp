#include "ui/status_icon.h"

#include <QPainter>
#include <QPainterPath>

namespace hostler::ui {
namespace {

using Mood = Glance::Mood;

/// Everything is drawn on a square of this size.
constexpr qreal kCanvas = 64;
constexpr QColor kGrey(0x85, 0x8b, 0x8a);
constexpr QRectF kBadge(25, 25, 39, 39);

void drawLogo(QPainter &painter, Mood mood)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(mood == Mood::Disconnected ? kGrey : QColor(0x2f6f5e));
    if (mood != Mood::Off)
        painter.drawRoundedRect(QRectF(2, 2, 60, 60), 14, 14);
    QPainterPath shoe(QPointF(17, 16));
    shoe.lineTo(23, 16);
    shoe.cubicTo(12, 32, 18, 48, 32, 48);
    shoe.cubicTo(46, 48, 52, 32, 41, 16);
    shoe.lineTo(47, 16);
    if (mood == Mood::Off)
        painter.strokePath(shoe, QPen(kGrey.darker(), 15, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.strokePath(shoe, QPen(Qt::white, 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

} // namespace

Mark markOf(Mood mood)
{
    switch (mood) {
    case Mood::Off: return Mark::Stopped;
    case Mood::Idle: return Mark::Good;
    case Mood::Working: return Mark::Running;
    case Mood::NeedsYou: return Mark::Attention;
    case Mood::Paused: return Mark::Paused;
    case Mood::Lost: return Mark::Lost;
    case Mood::Disconnected: return Mark::Bad;
    }
    Q_UNREACHABLE();
}

QIcon statusIcon(Mood mood, int running)
{
    return drawnIcon([=](QPainter &painter, const QRectF &square) {
        painter.scale(square.width() / kCanvas, square.height() / kCanvas);
        drawLogo(painter, mood);
        if (mood != Mood::Idle && mood != Mood::Off)
            paintMark(painter, kBadge, markOf(mood), {.count = mood == Mood::Working ? running : 0, .clearsRim = true});
    });
}

} // namespace hostler::ui
