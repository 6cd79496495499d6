#include "cli/machine_commands.h"
#include "cli/watch/feed.h"
#include "cli/watch/screen.h"
#include "platform/signals.h"

#include <QEventLoop>

namespace hostler::cli {
namespace {

using Key = Screen::Key;
using Row = Screen::Row;

enum class View { Runs, Events, ToolCalls };
constexpr std::array kViewNames{" Runs ", " Events ", " Tool calls "};

Style styleOf(EventKind kind)
{
    return kind == EventKind::ToolError ? Style::Bad
           : kind == EventKind::Notice  ? Style::Warning
           : kind == EventKind::Request ? Style::Bold
                                        : Style::Plain;
}

class Panel {
public:
    explicit Panel(const Profile &profile)
        : m_profile(profile)
        , m_feed(profile)
    {
    }

    /// Returns false once the user has quit.
    bool step()
    {
        for (Key key = Screen::nextKey(); key != Key::None; key = Screen::nextKey()) {
            if (key == Key::Quit)
                return false;
            press(key);
            m_drawn = {};
        }
        if (const std::pair now(m_feed.revision(), QDateTime::currentSecsSinceEpoch());
            std::exchange(m_drawn, now) != now)
            draw();
        return true;
    }

private:
    void press(Key key)
    {
        const int views = int(kViewNames.size());
        // The runs are read from the top, and the other two from the end.
        const int forwards = m_view == View::Runs ? 1 : -1;
        const int page = std::max(Screen::height() - 4, 1);
        switch (key) {
        case Key::Next:
        case Key::Previous: m_view = View((int(m_view) + (key == Key::Next ? 1 : views - 1)) % views); [[fallthrough]];
        case Key::End: m_scrolled = 0; break;
        case Key::Up: m_scrolled -= forwards; break;
        case Key::Down: m_scrolled += forwards; break;
        case Key::PageUp: m_scrolled -= forwards * page; break;
        case Key::PageDown: m_scrolled += forwards * page; break;
        case Key::None:
        case Key::Quit:
        case Key::Resized: break;
        }
    }

    std::vector<Row> header() const
    {
        const std::optional<EngineStatus> &status = m_feed.status();
        std::vector<Row> rows;
        if (!status && m_profile.isEngineWanted())
            rows.push_back({{"Waiting for the engine. Its runs go on meanwhile.", Style::Warning}});
        else if (!status)
            rows.push_back(
                {{"The engine is not running. Start it with: " + m_profile.command("daemon start"), Style::Warning}});
        else
            rows.push_back({{fill("Hostler is %1", nameOf(status->state)), Style::Bold},
                            {fill("   %1 of %2 running, %3 queued", status->runs.size(), status->maxConcurrent,
                                  status->queued())}});
        const EngineStatus known = status.value_or(EngineStatus());
        for (const Hold &hold : known.holds)
            rows.push_back({{headline(hold.describe(), 300), Style::Warning}});
        for (const BoardStatus &board : known.boards) {
            if (board.trouble)
                rows.push_back({{headline(fill("%1: %2", board.id, board.problem), 300), Style::Bad}});
        }
        if (!known.requests.empty())
            rows.push_back({{fill("%1 for you. See: %2", counted(std::ssize(known.requests), "request"),
                                  m_profile.command("request list")),
                             Style::Warning}});
        rows.resize(std::min<std::size_t>(rows.size(), 4));
        Row &tabs = rows.emplace_back();
        for (int view = 0; const char *name : kViewNames)
            tabs.push_back({.text = name, .isSelected = View(view++) == m_view});
        tabs.push_back({"  Tab: next view   Up, Down: scroll   q: quit", Style::Dim});
        rows.emplace_back();
        return rows;
    }

    std::vector<Row> runRows() const
    {
        std::vector<Row> rows;
        for (const LiveRun &run : m_feed.status().value_or(EngineStatus()).runs) {
            const std::chrono::milliseconds elapsed(run.startedAt.msecsTo(QDateTime::currentDateTimeUtc()));
            rows.push_back(
                {{run.task.text + "  ", Style::Dim},
                 {headline(run.tool.text, 20).leftJustified(8) + clockText(elapsed).rightJustified(8) + "  "},
                 {headline(run.title, 200), Style::Bold}});
            rows.push_back({{"        " + m_feed.activityOf(run.task), Style::Dim}});
        }
        return rows;
    }

    void draw()
    {
        std::vector<Row> rows = header();
        const std::vector<Row> runs = m_view == View::Runs ? runRows() : std::vector<Row>();
        const auto &[lines, countSoFar] = m_view == View::Events ? m_feed.events() : m_feed.toolCalls();
        // What the user has scrolled back to stays where it is.
        if (const int added = countSoFar - std::exchange(m_countDrawn, countSoFar);
            m_view != View::Runs && m_scrolled > 0)
            m_scrolled += added;
        const int count = int(m_view == View::Runs ? runs.size() : lines.size());
        const int shown = std::clamp(Screen::height() - int(rows.size()), 0, count);
        m_scrolled = std::clamp(m_scrolled, 0, count - shown);
        for (int row = 0; row < shown; ++row) {
            if (m_view == View::Runs) {
                rows.push_back(runs[m_scrolled + row]);
                continue;
            }
            const Feed::Line &line = lines[count - shown - m_scrolled + row];
            rows.push_back({{line.time.toLocalTime().toString("HH:mm:ss ") + line.task.text + "  ", Style::Dim},
                            {line.text, styleOf(line.kind)}});
        }
        if (count == 0)
            rows.push_back({{m_view == View::Runs ? "No run is live." : "Nothing yet.", Style::Dim}});
        Screen::show(rows);
    }

    Profile m_profile;
    Feed m_feed;
    View m_view = View::Runs;
    int m_scrolled = 0;
    int m_countDrawn = 0;
    std::pair<qint64, qint64> m_drawn; ///< The feed's revision, and the second.
};

} // namespace

Outcome watchDaemon(Context &context)
{
    QEventLoop loop;
    const platform::EndRequests endRequests(
        [&loop](platform::EndRequest) { QMetaObject::invokeMethod(&loop, &QEventLoop::quit); });
    HOSTLER_LET(screen, Screen::open());
    std::ignore = screen;
    Panel panel(context.profile);
    // Polled, because no one notifier works for the consoles of all systems.
    QTimer keys;
    keys.callOnTimeout(&loop, [&] {
        if (!panel.step())
            loop.quit();
    });
    keys.start(std::chrono::milliseconds(40));
    loop.exec();
    return Exit::Success;
}

} // namespace hostler::cli
