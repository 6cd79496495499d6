#include "cli/self_description.h"
#include "core/files.h"
#include "core/setting_table.h"
#include "core/version.h"

#include <CLI/App.hpp>
#include <CLI/Formatter.hpp>

namespace hostler::cli {
namespace {

QString roff(const std::string &text)
{
    return "\\&" + QString::fromStdString(text).replace(u'\\', "\\e").replace(u'-', "\\-");
}

QString item(const std::string &term, const std::string &text)
{
    return fill(".TP\n\\fB%1\\fR\n%2\n", roff(term), roff(text));
}

QString sectionsOf(const CLI::App &app, const std::string &words)
{
    QString text;
    for (const CLI::App *command : app.get_subcommands({}))
        text += sectionsOf(*command, words + ' ' + command->get_name());
    if (!text.isEmpty())
        return text;
    std::string usage = words;
    for (const CLI::Option *option : app.get_options()) {
        if (option->check_lname("help") || option->check_lname("json") || option->check_lname("profile"))
            continue;
        const bool isValue = option->get_positional();
        const std::string type = option->get_items_expected_max() > 0 ? option->get_type_name() : std::string();
        usage += isValue ? ' ' + option->get_name() : std::string();
        text += item(option->get_name(isValue, !isValue) + ' '
                         + (type.starts_with("INT") ? "N" : type.substr(type.find(':') + 1)),
                     option->get_description());
    }
    return fill(".SS %1\n%2.\n%3", roff(usage), roff(app.get_description()), text);
}

} // namespace

QString manualOf(const CLI::App &root)
{
    QString settings;
    for (const auto &setting : generalSettings())
        settings += item(fill("%1, HOSTLER_%2", setting.key, setting.variable).toStdString(), setting.help);
    for (const auto &setting : toolSettings())
        settings += item(std::string("tools.TOOL.") + setting.key, setting.help);
    return substitute(QString::fromUtf8(readResource(":/hostler.1.in")),
                      {{"version", version()},
                       {"description", roff(root.get_description())},
                       {"commands", sectionsOf(root, "hostler").trimmed()},
                       {"settings", settings.trimmed()}});
}

} // namespace hostler::cli
