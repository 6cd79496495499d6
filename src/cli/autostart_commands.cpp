#include "cli/console.h"
#include "cli/machine_commands.h"
#include "control/autostart.h"

#include <QRegularExpression>

namespace hostler::cli {
namespace {

QJsonArray textsOf(const std::vector<Phrase> &phrases)
{
    QJsonArray texts;
    for (const Phrase &each : phrases)
        texts.append(each.text());
    return texts;
}

} // namespace

QString summaryOf(const AutostartStatus &status)
{
    if (!status.isEnabled)
        return "Autostart is off.";
    if (!status.startsEngine)
        return "Autostart is on: the tray starts at login, and runs the engine.";
    return fill("Autostart is on: the engine starts at %1%2.", status.startsAtBoot ? "boot" : "login",
                status.startsTray ? ", and the tray at login" : "");
}

std::optional<QString> keychainWarning(Context &context, const AutostartStatus &status)
{
    if (!status.startsEngine || (status.startsTray && !status.startsAtBoot))
        return std::nullopt;
    const auto engine = context.engine.ask(api::Status());
    for (const BoardStatus &board : engine.valueOr({}).boards) {
        if (board.tokenPlace == TokenPlace::Keychain)
            return fill("The token of %1 is in the keychain, which stays locked until you log in to a desktop. To "
                        "serve it before that, keep the token in a file: %2",
                        board.id, context.profile.command(fill("setup --workspace %1 --no-keychain", board.id)));
    }
    return std::nullopt;
}

Outcome showAutostart(Context &context)
{
    AutostartStatus status = Autostart(context.profile, context.environment).status();
    if (const auto warning = keychainWarning(context, status))
        status.notes.push_back({.literal = *warning});
    const QString enable = context.profile.command("daemon autostart enable");
    if (context.json) {
        QJsonObject report = toJson(status).toObject();
        report.insert("problems", textsOf(status.problems));
        report.insert("notes", textsOf(status.notes));
        printJson(report);
    } else {
        print(summaryOf(status) + (status.isEnabled ? QString() : " Turn it on with: " + enable) + u'\n', Style::Bold);
        for (const QString &entry : std::as_const(status.entries))
            print("  " + entry + u'\n', Style::Dim);
        for (const Phrase &note : status.notes)
            print(note.text() + u'\n', Style::Warning);
        for (const Phrase &problem : status.problems)
            print(problem.text() + u'\n', Style::Bad);
        if (!status.problems.empty())
            print("Repair it with: " + enable + u'\n');
    }
    return status.isEnabled && status.problems.empty() ? Exit::Success : Exit::Failure;
}

Outcome enableAutostart(Context &context)
{
    HOSTLER_TRY(Autostart(context.profile, context.environment).enable());
    static const QRegularExpression needed(
        R"(\A(ANTHROPIC_|CLAUDE_CODE_OAUTH|OPENAI_|CODEX_|SSH_AUTH_SOCK|SSL_CERT_|HTTPS?_PROXY))",
        QRegularExpression::CaseInsensitiveOption);
    if (const QStringList leftOut =
            settingVariables(context.environment).names() + context.environment.names().filter(needed);
        !leftOut.isEmpty())
        printErrors(
            fill("Only PATH is recorded, not %1. Where a board's runs need one, set it with `%2`: as proxy, ca_file or "
                 "tools.TOOL.env.NAME, for example.\n",
                 leftOut.join(", "), context.profile.command("config set")),
            Style::Warning);
    HOSTLER_LET(shown, showAutostart(context));
    if (!context.json && !context.profile.isEngineWanted())
        print(fill("To start the engine now: %1\n", context.profile.command("daemon start")));
    return shown;
}

Outcome disableAutostart(Context &context)
{
    HOSTLER_TRY(Autostart(context.profile, context.environment).disable());
    return reportMessage(context, api::Message{context.profile.isEngineWanted()
                                                   ? "Autostart is off. The engine goes on until you stop it."
                                                   : "Autostart is off."});
}

} // namespace hostler::cli
