#include "boards/griglia/briefing.h"

#include "boards/board.h"

#include <QRegularExpression>

namespace hostler::griglia {
namespace {

/// For the agent, which types it into a shell.
QString commandLineOf(const QStringList &words)
{
    static const QRegularExpression plain(R"(\A[\w./:=+-]+\z)");
    QStringList quoted;
    for (QString word : words)
        quoted << (plain.match(word).hasMatch() ? word : u'\'' + word.replace(u'\'', R"('\'')") + u'\'');
    return quoted.join(u' ');
}

/// As the stock worker fills its template, where a brace that is meant literally is doubled.
QString filledArgument(const QString &pattern, const QMap<QString, QString> &values)
{
    static const QRegularExpression braces(R"(\{\{|\}\}|\{([a-z]+)\})");
    return replaceEach(pattern, braces, [&](const QRegularExpressionMatch &match) {
        return match.hasCaptured(1) ? values.value(match.captured(1), match.captured()) : match.captured().first(1);
    });
}

Order customCommandOf(const GrigliaConfig &config, const QMap<QString, QString> &values)
{
    Order order{.isWholeCommand = config.isCustom()};
    for (const QString &pattern : config.isCustom() ? config.command : QStringList())
        order.command << filledArgument(pattern, values);
    if (!order.command.isEmpty())
        order.command.first() = config.programAt(order.command.first());
    return order;
}

} // namespace

Result<InstalledTool> toolOf(const Artisan &artisan, const Settings &settings)
{
    const GrigliaConfig &config = artisan.config();
    return findToolFor(settings, config.tool(),
                       customCommandOf(config, {{"repo", config.repository}, {"agent", config.agent}}),
                       artisan.environment());
}

void assign(Task &task, const GrigliaConfig &config, const Item &item)
{
    if (task.ownTool() != config.tool()) {
        task.tool = config.tool();
        task.standsInFor = {};
        task.session.clear();
    }
    task.title = headline(fill("#%1 %2", item.id, item.title), 80);
    task.model = item.model.isEmpty() ? config.model : item.model;
    task.effort = item.effort.isEmpty() ? config.effort : item.effort;
    task.checkout.directory = config.repository;
}

Order orderOf(const Artisan &artisan, const Item &item, const Task &task)
{
    const GrigliaConfig &config = artisan.config();
    const QString id = asText(item.id);
    QString prompt = promptFrom(
        "griglia/task", {{"id", id},
                         {"agent", config.agent},
                         {"title", item.title},
                         {"check", commandLineOf(artisan.command())},
                         {"close", promptFrom(item.isReview ? "griglia/review" : "griglia/close", {{"id", id}})}});
    if (task.requestSent)
        prompt = promptFrom("griglia/again", {{"request", prompt}});
    const QString instructions = promptFrom("griglia/instructions", {});
    const bool takesPrompt = config.isCustom() && !config.command.filter("{prompt}").isEmpty();
    Order order = customCommandOf(config, {{"prompt", instructions + "\n\n" + prompt},
                                           {"repo", config.repository},
                                           {"agent", config.agent},
                                           {"model", task.model},
                                           {"effort", task.effort}});
    order.prompt = takesPrompt ? QString() : prompt;
    order.instructions = instructions;
    order.needsInstructions = !takesPrompt;
    // The application's own scripts, which the agent may call, reach the board as we do.
    order.variables = config.variables;
    order.variables.set("GRIGLIA_TRANSPORT", nameOf(config.transport));
    order.variables.set("GRIGLIA_CONTAINER", config.container);
    order.variables.set("GRIGLIA_PHP", config.programAt(config.php));
    return order;
}

} // namespace hostler::griglia
