#include "cli/board_commands.h"

#include "cli/console.h"

#include <QUrl>

namespace hostler::cli {
namespace {

constexpr qsizetype kShortId = 8;

/// The end of an id, because the server's ids may all start alike. A Griglia board's is readable as it is.
QString shortId(const QString &id)
{
    return id.contains(u'.') ? id : id.right(kShortId);
}

QString capitalised(const QString &word)
{
    return word.left(1).toUpper() + word.sliced(1);
}

template <typename T>
Outcome report(const Context &context, const std::vector<T> &items, const QString &text)
{
    context.json ? printJson(toJson(items)) : print(text);
    return Exit::Success;
}

Result<std::vector<BoardStatus>> workspacesOf(Context &context)
{
    HOSTLER_LET(status, context.engine.ask(api::Status()));
    std::erase_if(status.boards, std::mem_fn(&BoardStatus::isLocal));
    return status.boards;
}

Result<std::vector<RuntimeView>> runtimesOf(Context &context, const BoardId &only)
{
    HOSTLER_LET(workspaces, workspacesOf(context));
    // For the engine to say what is wrong with it.
    if (!only.text.isEmpty() || workspaces.empty())
        workspaces = {BoardStatus{.id = only}};
    std::vector<RuntimeView> all;
    for (const BoardStatus &board : workspaces) {
        HOSTLER_LET(listed, context.engine.ask(api::ListRuntimes{{board.id}}, kPatiently));
        std::ranges::move(listed.items, std::back_inserter(all));
    }
    return all;
}

template <typename T>
Result<T> pick(std::vector<T> items, const QString &typed, const QString &listCommand)
{
    std::erase_if(items, [&](const T &item) {
        return item.id != typed && !shortId(item.id).startsWith(typed) && item.name != typed;
    });
    if (items.size() != 1 || typed.isEmpty())
        return failure("No single one has the id or name \"%1\". See: %2", typed, listCommand);
    return items.front();
}

Result<api::OnBoardItem> findRuntime(Context &context, const api::OnBoardItem &typed)
{
    HOSTLER_LET(all, runtimesOf(context, typed.board));
    HOSTLER_LET(runtime, pick(all, typed.id, context.profile.command("runtime list")));
    if (runtime.id == runtime.board.text)
        return failure("%1 is a Griglia board, which only this machine sees. Change it with: %2", runtime.id,
                       context.profile.command("griglia add"));
    return api::OnBoardItem{.board = runtime.board, .id = runtime.id};
}

} // namespace

QString boardTable(const std::vector<BoardStatus> &boards)
{
    QString text;
    for (const BoardStatus &board : boards) {
        QStringList facts{capitalised(nameOf(board.health)), fill("%1 queued", board.queued)};
        if (board.paused)
            facts << "paused";
        if (board.resultsToDeliver > 0)
            facts << counted(board.resultsToDeliver, "result") + " to deliver";
        // A Griglia board's name only repeats its id.
        const QString title = board.kind == BoardKind::Griglia ? board.id.text : fill("%1 (%2)", board.id, board.name);
        text += fill("%1: %2\n", title, facts.mid(board.isLocal() ? 1 : 0).join(", "));
        if (board.tokenPlace) {
            text +=
                fill("  %1 as %2; the token is in %3\n", board.server, board.user,
                     board.tokenPlace == TokenPlace::Keychain ? "the keychain"
                                                              : "a file that only you can read, and in no keychain");
        }
        if (board.limitedUntil)
            text += fill("  The board reports a usage limit until %1.\n", momentText(*board.limitedUntil));
        if (board.kind == BoardKind::Griglia)
            text += fill("  Griglia in %1\n", board.folder);
        if (!board.problem.isEmpty())
            text += fill("  %1\n", board.problem);
        std::vector<QStringList> rows;
        rows.reserve(board.runtimes.size());
        for (const RuntimeView &runtime :
             board.kind == BoardKind::Multica ? board.runtimes : std::vector<RuntimeView>())
            rows.push_back({shortId(runtime.id), runtime.name, runtime.version, nameOf(runtime.visibility),
                            capitalised(nameOf(runtime.health))});
        text += table(rows, "  ");
    }
    return text;
}

Outcome listBoards(Context &context)
{
    HOSTLER_LET(status, context.engine.ask(api::Status()));
    return report(context, status.boards, boardTable(status.boards));
}

Outcome setBoardPaused(Context &context, const BoardId &board, bool paused)
{
    HOSTLER_TRY(paused ? context.engine.ask(api::PauseBoard{{board}}) : context.engine.ask(api::ResumeBoard{{board}}));
    return reportMessage(
        context, api::Message{paused ? "Paused: its tasks here go on, and no new one is claimed." : "Resumed."});
}

Outcome removeBoard(Context &context, const BoardId &board)
{
    return reportMessage(context, context.engine.call(api::RemoveBoard{{board}}, kPatiently));
}

Outcome logOut(Context &context, const QString &server)
{
    HOSTLER_LET(workspaces, workspacesOf(context));
    std::erase_if(workspaces, [&](const BoardStatus &board) {
        return board.kind != BoardKind::Multica
               || (!server.isEmpty() && QUrl(board.server).authority() != QUrl::fromUserInput(server).authority());
    });
    QStringList messages;
    for (const BoardStatus &board : workspaces) {
        HOSTLER_LET(removed, context.engine.call(api::RemoveBoard{{board.id}}, kPatiently));
        messages << removed.message;
    }
    return reportMessage(
        context, api::Message{messages.isEmpty() ? QString("Hostler was not signed in there.") : messages.join(u'\n')});
}

namespace {

Outcome reportGuestRules(const Context &context, const Result<api::GuestRules> &rules)
{
    if (!rules)
        return rules.error();
    std::vector<QStringList> rows{{"MEMBER", "THEIR AGENTS", "YOUR AGENTS, WHEN THEY ASK"}};
    for (const GuestRule &rule : rules->items) {
        QStringList &row = rows.emplace_back(rule.person.isEmpty() ? QString("everyone") : rule.name);
        for (const GuestScope scope : {GuestScope::TheirAgents, GuestScope::MyAgents}) {
            const auto policy =
                rule.person.isEmpty() ? rule.of(scope).value_or(defaultPolicyOf(scope)) : rule.of(scope);
            row << (policy ? nameOf(*policy) : QString("as everyone"));
        }
    }
    if (const QString obstacle = rules->obstacle.text(); !obstacle.isEmpty())
        printErrors(fill("This machine cannot confine a run, so you are asked instead. %1\n", obstacle),
                    Style::Warning);
    return report(context, rules->items, table(rows));
}

} // namespace

Outcome listGuestRules(Context &context, const BoardId &board)
{
    return reportGuestRules(context, context.engine.ask(api::ListGuestRules{{board}}, kPatiently));
}

Outcome setGuestRule(Context &context, const api::SetGuestRule &rule)
{
    return reportGuestRules(context, context.engine.ask(rule, kPatiently));
}

Outcome listRequests(Context &context)
{
    HOSTLER_LET(requests, context.engine.ask(api::ListRequests()));
    QString text;
    for (const OwnerRequest &request : requests.items) {
        text += fill("%1  %2 on %3, %4\n  %5\n", request.id, nameOf(request.kind), request.board,
                     request.answer ? nameOf(*request.answer) + " always" : QString("waiting"),
                     QString(request.summary).replace(u'\n', u'␊'));
        if (!request.answer)
            text += fill("  %1\n  %2\n", request.consequence,
                         context.profile.command(fill("request allow|deny %1 [--always]", request.id)));
    }
    return report(context, requests.items, text.isEmpty() ? "Nothing waits for you.\n" : text);
}

Outcome answerRequest(Context &context, const api::AnswerRequest &answer)
{
    HOSTLER_LET(request, context.engine.call(answer));
    const QString verb = answer.answer ? capitalised(nameOf(*answer.answer)) + (answer.always ? " always" : "")
                                       : QString("Forgot the answer to");
    context.json ? printJson(toJson(request)) : print(fill("%1: %2\n", verb, request.summary));
    return Exit::Success;
}

Outcome listRuntimes(Context &context, const BoardId &board)
{
    HOSTLER_LET(runtimes, runtimesOf(context, board));
    std::vector<QStringList> rows{{"ID", "BOARD", "STATE", "ACCESS", "TOOL", "MACHINE", "OWNER", "NAME"}};
    for (const RuntimeView &runtime : runtimes) {
        rows.push_back({shortId(runtime.id), runtime.board.text, capitalised(nameOf(runtime.health)),
                        nameOf(runtime.visibility), runtime.tool.text + u' ' + runtime.version,
                        runtime.isHere ? QString("this one") : runtime.machine, runtime.owner, runtime.name});
    }
    return report(context, runtimes, table(rows));
}

Outcome setRuntimeVisibility(Context &context, const api::OnBoardItem &typed, Visibility visibility)
{
    HOSTLER_LET(runtime, findRuntime(context, typed));
    return reportMessage(context, context.engine.ask(api::SetVisibility{runtime, visibility}, kPatiently));
}

Outcome renameRuntime(Context &context, const api::OnBoardItem &typed, const QString &name)
{
    HOSTLER_LET(runtime, findRuntime(context, typed));
    return reportMessage(context, context.engine.ask(api::RenameRuntime{runtime, name}, kPatiently));
}

Outcome deleteRuntime(Context &context, const api::OnBoardItem &typed)
{
    HOSTLER_LET(runtime, findRuntime(context, typed));
    return reportMessage(context, context.engine.call(api::DeleteRuntime{runtime}, kPatiently));
}

Outcome listProfiles(Context &context, const BoardId &board)
{
    HOSTLER_LET(profiles, context.engine.ask(api::ListProfiles{{board}}, kPatiently));
    std::vector<QStringList> rows{{"ID", "NAME", "TOOL", "COMMAND"}};
    for (const RuntimeProfile &profile : profiles.items)
        rows.push_back({shortId(profile.id), profile.name, profile.family.text, profile.commandLine().join(u' ')});
    return report(context, profiles.items, table(rows));
}

Outcome createProfile(Context &context, const BoardId &board, const RuntimeProfile &profile)
{
    HOSTLER_LET(made, context.engine.call(api::CreateProfile{{board}, profile}, kPatiently));
    context.json ? printJson(toJson(made))
                 : print(fill("Added %1 (%2). Each machine that has %3 on its PATH can offer it.\n", made.name,
                              shortId(made.id), made.command));
    return Exit::Success;
}

Outcome deleteProfile(Context &context, const api::OnBoardItem &typed)
{
    HOSTLER_LET(profiles, context.engine.ask(api::ListProfiles{{typed.board}}, kPatiently));
    HOSTLER_LET(profile, pick(profiles.items, typed.id, context.profile.command("runtime profile list")));
    return reportMessage(context, context.engine.call(api::DeleteProfile{{typed.board, profile.id}}, kPatiently));
}

} // namespace hostler::cli
