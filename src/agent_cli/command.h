#pragma once

#include "agent_cli/board_api.h"
#include "core/json.h"

#include <QCommandLineParser>

namespace hostler::agent_cli {

/// What a command does besides its one call.
enum class Shape { Plain, Checkout, Page, NewIssue, Stages, Comments, Download, Upload, Autopilot };

constexpr auto namesOf(Shape)
{
    using enum Shape;
    return std::to_array<Named<Shape>>({{Plain, "plain"},
                                        {Checkout, "checkout"},
                                        {Page, "page"},
                                        {NewIssue, "new_issue"},
                                        {Stages, "stages"},
                                        {Comments, "comments"},
                                        {Download, "download"},
                                        {Upload, "upload"},
                                        {Autopilot, "autopilot"}});
}

/// One row of resources/agent-commands.json.
struct Command {
    QString name;
    QString help;
    QStringList arguments; ///< With "?" if optional. One that the path does not take is a parameter of the call.
    QString call;          ///< "METHOD /path/{argument}"
    QJsonObject query;     ///< "field" or "field:kind", by flag.
    QJsonObject body;
    QStringList options; ///< Those that are no parameter of the call.
    QStringList switches;
    QStringList required;
    Shape shape = Shape::Plain;
    QString pick;        ///< The part of the answer that is printed.
    QString table;       ///< The part that a table shows.
    QStringList columns; ///< With these, a table is the default output.

    static void fields(auto &self, auto &&field)
    {
        field("name", self.name);
        field("help", self.help);
        field("arguments", self.arguments);
        field("call", self.call);
        field("query", self.query);
        field("body", self.body);
        field("options", self.options);
        field("switches", self.switches);
        field("required", self.required);
        field("shape", self.shape);
        field("pick", self.pick);
        field("table", self.table);
        field("columns", self.columns);
    }
};

/// A command as it was typed.
struct Typed {
    const Command &command;
    const QCommandLineParser &line;
    QMap<QString, QString> arguments;
    BoardApi &board;
};

void declareOptions(const Command &command, QCommandLineParser &parser);
/// `mapping` is the command's query or body.
Result<QJsonObject> parametersOf(const Typed &typed, const QJsonObject &mapping);
/// Only from below the working directory, unless the agent insists.
Result<QByteArray> readAgentFile(const Typed &typed, const QString &path);

/// Makes the command's call, and returns what it prints. `asTable` leaves the rows as the server gave them.
Result<QJsonValue> perform(const Typed &typed, bool asTable);

/// One of the engine's /repo calls. It asks until that is done, through a restart of the engine too.
Result<QJsonObject> askEngine(const BoardApi &board, const char *verb, const QJsonObject &body);
/// For a guest, whose calls all go through the engine. It gives up after five minutes.
void awaitEngine(const BoardApi &board);
Result<QString> checkOut(const BoardApi &board, const QString &url, const QString &ref);

} // namespace hostler::agent_cli
