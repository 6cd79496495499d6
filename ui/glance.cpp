#include "ui/glance.h"

#include "ui/words.h"

namespace hostler::ui {
namespace {

using Mood = Glance::Mood;
using Note = Glance::Note;
using Remedy = Glance::Remedy;

constexpr std::array kGravestFirst{Mood::Disconnected, Mood::Lost, Mood::NeedsYou, Mood::Paused};

std::optional<Note> noteOn(const BoardStatus &board)
{
    if (board.isLocal() || board.paused || Words::isConnecting(board))
        return std::nullopt;
    Note note{.text = Glance::tr("%1: %2").arg(board.name, Words::trouble(board)),
              .remedy = board.trouble == Trouble::NeedsLogin ? Remedy::SignInToBoard : Remedy::Boards,
              .board = board.id};
    if (board.trouble.value_or(Trouble::Unreachable) != Trouble::Unreachable)
        return note;
    // A short outage mends itself before anyone needs to know.
    if (board.health == Health::Connected)
        return std::nullopt;
    note.mood = board.health == Health::Lost ? Mood::Lost : Mood::Disconnected;
    return note;
}

Note noteOn(const Hold &hold, const EngineStatus &status)
{
    Note note{.text = Words::hold(hold, status)};
    if (hold.kind == HoldKind::UsageLimit) {
        note.mood = Mood::Paused;
        note.remedy = Remedy::TryNow;
    } else if (hold.kind == HoldKind::Reserve) {
        note.mood = Mood::Paused;
        note.remedy = Remedy::Settings;
    } else if (hold.kind == HoldKind::BrokenSettings) {
        note.remedy = Remedy::Settings;
    } else if (hold.kind == HoldKind::LowDisk) {
        note.remedy = Remedy::Disk;
    } else if (hold.kind == HoldKind::SignedOut) {
        note.command = Words::toolIn(status, hold.tool).signIn;
        note.remedy = note.command.isEmpty() ? Remedy::TryNow : Remedy::CopyCommand;
    }
    return note;
}

std::vector<Note> notesOn(const EngineStatus &status)
{
    std::vector<Note> notes;
    for (const BoardStatus &board : status.boards) {
        if (const auto note = noteOn(board))
            notes.push_back(*note);
        else if (board.limitedUntil && !board.paused)
            notes.push_back({.mood = Mood::Paused, .text = Words::limit(board), .board = board.id});
    }
    const bool isPaused = std::ranges::any_of(status.holds, &Hold::isDeliberate);
    for (const Hold &hold : status.holds) {
        if (hold.isDeliberate())
            continue;
        // The engine's resume would end the pause, and not this hold.
        if (Note &note = notes.emplace_back(noteOn(hold, status)); isPaused && note.remedy == Remedy::TryNow)
            note.remedy = Remedy::None;
    }
    if (!status.requests.empty())
        notes.push_back(
            {.text = Glance::tr("%n request(s) wait for your answer.", nullptr, int(status.requests.size())),
             .remedy = Remedy::Requests});
    // A task and a Griglia board bring their own PATH.
    if (status.runs.empty() && !status.hasTool()
        && std::ranges::count(status.boards, BoardKind::Griglia, &BoardStatus::kind) == 0)
        notes.push_back(
            {.text = Glance::tr("No AI tool was found. Install one, or say where it is."), .remedy = Remedy::Settings});
    std::ranges::stable_sort(notes, {}, [](const Note &note) { return std::ranges::find(kGravestFirst, note.mood); });
    return notes;
}

QString stateWord(Mood mood, const EngineStatus &status)
{
    switch (mood) {
    case Mood::Off: return Glance::tr("Stopped");
    case Mood::Idle: return Glance::tr("Idle");
    case Mood::Working: return Glance::tr("Working");
    case Mood::NeedsYou: return Glance::tr("Needs you");
    case Mood::Lost: return Glance::tr("Connection lost");
    case Mood::Disconnected: return Words::health(Health::Disconnected);
    case Mood::Paused: break;
    }
    if (status.state != EngineState::Running)
        return Glance::tr("Stopping");
    return std::ranges::any_of(status.holds, &Hold::isDeliberate) ? Glance::tr("Paused") : Glance::tr("Usage limit");
}

Glance glanceAt(const EngineStatus &status)
{
    const bool isPaused = std::ranges::any_of(status.holds, &Hold::isDeliberate);
    Glance glance{.notes = notesOn(status),
                  .running = int(status.runs.size()),
                  .action = isPaused ? Glance::Switch::Resume : Glance::Switch::Pause};
    QStringList activity;
    if (glance.running > 0)
        activity << Glance::tr("%n running", nullptr, glance.running);
    if (status.queued() > 0)
        activity << Glance::tr("%n queued", nullptr, int(status.queued()));

    const Mood gravest = glance.notes.empty() ? Mood::Idle : glance.notes.front().mood;
    if (gravest != Mood::Idle && (gravest != Mood::Paused || glance.running == 0))
        glance.mood = gravest;
    else if (isPaused || status.state != EngineState::Running)
        glance.mood = Mood::Paused;
    else
        glance.mood = activity.isEmpty() ? Mood::Idle : Mood::Working;
    if (isPaused && glance.mood != Mood::Paused)
        activity << Glance::tr("paused");
    const QString word = stateWord(glance.mood, status);
    glance.headline = activity.isEmpty() ? word : Glance::tr("%1: %2").arg(word, activity.join(", "));
    return glance;
}

} // namespace

Glance Glance::of(const EngineView &view)
{
    switch (view.link) {
    case EngineView::Link::Connected: return glanceAt(view.status);
    case EngineView::Link::Connecting: return {.headline = tr("Starting…")};
    case EngineView::Link::Stopped: return {.headline = stateWord(Mood::Off, {}), .action = Switch::Start};
    case EngineView::Link::Lost: break;
    }
    if (!view.problem)
        return {.mood = Mood::Lost,
                .headline = tr("Restarting the engine"),
                .notes = {{.mood = Mood::Lost, .text = tr("The runs go on meanwhile.")}}};
    return {.mood = Mood::Disconnected,
            .headline = tr("The engine cannot start"),
            .notes = {{.mood = Mood::Disconnected, .text = Words::error(*view.problem)}},
            .action = Switch::Start};
}

QString Glance::actionText() const
{
    switch (action) {
    case Switch::None: break;
    case Switch::Start: return tr("S&tart");
    case Switch::Pause: return tr("&Pause");
    case Switch::Resume: return tr("Res&ume");
    }
    return {};
}

void Glance::act(EngineWatch &engine) const
{
    switch (action) {
    case Switch::None: break;
    case Switch::Start: return engine.startEngine();
    case Switch::Pause: return engine.send(api::Pause());
    case Switch::Resume: return engine.send(api::Resume());
    }
}

} // namespace hostler::ui
