#pragma once

#include "cli/commands.h"
#include "control/board_api.h"

namespace hostler::cli {

struct SetupOptions {
    QString workspace;
    QString server;
    QString brand;
    bool tokenFromInput = false;
    bool avoidsKeychain = false;
    std::optional<bool> adopt;
};

Outcome setUp(Context &context, const SetupOptions &options);
/// Without a server, from all.
Outcome logOut(Context &context, const QString &server);

Outcome listBoards(Context &context);
Outcome setBoardPaused(Context &context, const BoardId &board, bool paused);
Outcome removeBoard(Context &context, const BoardId &board);

Outcome listGuestRules(Context &context, const BoardId &board);
Outcome setGuestRule(Context &context, const api::SetGuestRule &rule);
Outcome listRequests(Context &context);
Outcome answerRequest(Context &context, const api::AnswerRequest &answer);

/// Without a board, these look at all.
Outcome listRuntimes(Context &context, const BoardId &board);
Outcome setRuntimeVisibility(Context &context, const api::OnBoardItem &typed, Visibility visibility);
Outcome renameRuntime(Context &context, const api::OnBoardItem &typed, const QString &name);
Outcome deleteRuntime(Context &context, const api::OnBoardItem &typed);

Outcome listProfiles(Context &context, const BoardId &board);
Outcome createProfile(Context &context, const BoardId &board, const RuntimeProfile &profile);
Outcome deleteProfile(Context &context, const api::OnBoardItem &typed);

/// Each board with its state, where its token is, and this machine's runtimes.
QString boardTable(const std::vector<BoardStatus> &boards);

} // namespace hostler::cli
