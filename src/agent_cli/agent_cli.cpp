#include "agent_cli/agent_cli.h"

#include "agent_cli/command.h"
#include "core/files.h"
#include "platform/this_process.h"

#include <cstdio>

namespace hostler::agent_cli {
namespace {

void printLine(FILE *stream, const QString &text)
{
    std::fprintf(stream, "%s\n", qUtf8Printable(printable(text)));
}

QString helpOf(const Command &command, const QString &cli)
{
    QStringList words{cli, command.name};
    for (const QString &argument : command.arguments)
        words << (argument.endsWith(u'?') ? fill("[%1]", argument.chopped(1).toUpper()) : argument.toUpper());
    for (const QJsonObject &mapping : {command.query, command.body}) {
        for (const QString &flag : mapping.keys())
            words << fill(mapping[flag].toString().endsWith(u":prose") ? "[--%1 | --%1-file | --%1-stdin]" : "[--%1]",
                          flag);
    }
    for (const QString &flag : command.options + command.switches)
        words << fill("[--%1]", flag.section(u',', 0, 0));
    return fill("%1 [--output json]\n    %2", words.join(u' '), command.help);
}

QString tableOf(const QJsonValue &answer, const QStringList &columns)
{
    QStringList lines{columns.join(u'\t').toUpper()};
    for (const QJsonArray rows = answer.toArray({answer}); const QJsonValue row : rows) {
        QStringList cells;
        for (const QString &column : columns)
            cells << row[column].toVariant().toString().replace(u'\n', "\\n").replace(u'\t', u' ');
        lines << cells.join(u'\t');
    }
    return lines.join(u'\n');
}

Result<QString> execute(const Command &command, const QStringList &rest, BoardApi &board)
{
    const QString usage = helpOf(command, nameOf(board.brand()));
    QCommandLineParser line;
    declareOptions(command, line);
    if (!line.parse(QStringList(command.name) + rest))
        return failure("%1\nUsage: %2", line.errorText(), usage);
    if (line.isSet("help"))
        return usage;
    Typed typed{.command = command, .line = line, .board = board};
    QStringList given = line.positionalArguments();
    for (const QString &name : command.arguments) {
        if (!given.isEmpty())
            typed.arguments.insert(QString(name).remove(u'?'), given.takeFirst());
        else if (!name.endsWith(u'?'))
            return failure("%1 is missing.\nUsage: %2", name.toUpper(), usage);
    }
    if (!given.isEmpty())
        return failure("\"%1\" was not expected.\nUsage: %2", given.first(), usage);
    for (const QString &flag : command.required) {
        if (std::ranges::none_of(line.optionNames(), [&](const QString &name) { return name.startsWith(flag); }))
            return failure("--%1 is missing.\nUsage: %2", flag, usage);
    }
    if (board.variable("TOKEN").isEmpty())
        return failure("This command works only inside a task that Hostler runs.");
    if (command.shape == Shape::Checkout)
        return checkOut(board, typed.arguments["url"], line.value("ref"));

    const bool asTable = !command.columns.isEmpty() && line.value("output") != u"json";
    HOSTLER_LET(answer, perform(typed, asTable));
    const QJsonDocument json = answer.isArray() ? QJsonDocument(answer.toArray()) : QJsonDocument(answer.toObject());
    return asTable ? tableOf(answer, command.columns) : QString::fromUtf8(json.toJson().trimmed());
}

int becomeStockCli(const QString &program, const QStringList &arguments, const Environment &environment)
{
    // It reads the system's folder of authorities besides this file.
    if (const QString authorities = environment.value("HOSTLER_CA_FILE"); !authorities.isEmpty())
        qputenv("SSL_CERT_FILE", authorities.toUtf8());
    std::vector<std::string> line{program.toStdString()};
    for (const QString &argument : arguments)
        line.push_back(argument.toStdString());
    printLine(stderr, fill("Cannot start %1: %2.", program, causeOf(platform::becomeProgram(line))));
    return 1;
}

} // namespace

int run(Brand brand, const QStringList &arguments)
{
    const auto commands =
        *fromJson<std::vector<Command>>(QJsonDocument::fromJson(readResource(":/agent-commands.json")).array());
    const auto wordsOf = [](const Command &command) { return command.name.split(u' '); };
    const auto found = std::ranges::find_if(commands, [&](const Command &command) {
        return arguments.mid(0, wordsOf(command).size()) == wordsOf(command);
    });
    BoardApi board(brand);
    awaitEngine(board);
    const QString stock = board.environment().value("HOSTLER_STOCK_CLI");
    if (!stock.isEmpty() && (found == commands.end() || found->shape != Shape::Checkout))
        return becomeStockCli(stock, arguments, board.environment());
    if (found != commands.end()) {
        const auto output = execute(*found, arguments.sliced(wordsOf(*found).size()), board);
        output ? printLine(stdout, *output) : printLine(stderr, "Error: " + output.error().message);
        return output ? 0 : board.exitCode();
    }

    const bool wantsHelp = arguments.isEmpty() || arguments.last() == u"--help" || arguments.first() == u"help";
    if (!wantsHelp) {
        printLine(
            stderr,
            fill(
                "Error: \"%1 %2\" needs the stock %1 CLI, which this machine does not have. Its owner can install it "
                "from "
                "the board's Runtimes page; it only has to be on the PATH of Hostler's engine. Without it, these work:",
                nameOf(brand), headline(arguments.mid(0, 2).join(u' '), 60)));
    }
    for (const Command &command : commands)
        printLine(wantsHelp ? stdout : stderr, wantsHelp ? helpOf(command, nameOf(brand)) : "  " + command.name);
    return wantsHelp ? 0 : 1;
}

} // namespace hostler::agent_cli
