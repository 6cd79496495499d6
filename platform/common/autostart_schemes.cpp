// All three are built everywhere, so that each can be checked on any system.

#include "platform/autostart.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace hostler::platform {
namespace {

QString quoted(const QString &word)
{
    return u'"' + word + u'"';
}

/// systemd.service(5), "Command lines". It expands no variable in the program's own path.
QString unitCommand(const QStringList &command)
{
    QStringList words;
    for (QString word : command) {
        word.replace(u'\\', R"(\\)").replace(u'"', R"(\")").replace(u'%', "%%");
        words << quoted(words.isEmpty() ? word : word.replace(u'$', "$$"));
    }
    return words.join(u' ');
}

/// The Desktop Entry Specification quotes each word, and then escapes the whole as a string.
QString desktopCommand(const QStringList &command)
{
    static const QRegularExpression special(R"((["`$\\]))");
    QStringList words;
    for (QString word : command)
        words << quoted(word.replace(special, R"(\\1)")).replace(u'\\', R"(\\)").replace(u'%', "%%");
    return words.join(u' ');
}

enum class Job { Engine, Tray };

AutostartEntry launchAgent(const AutostartSubject &subject, const QString &label, Job job)
{
    QByteArray content;
    QXmlStreamWriter xml(&content);
    const auto text = [&](const char *key, const QString &value) {
        xml.writeTextElement("key", key);
        xml.writeTextElement("string", value);
    };
    const auto flag = [&](const char *key, bool value) {
        xml.writeTextElement("key", key);
        xml.writeEmptyElement(value ? "true" : "false");
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeDTD(
        R"(<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">)");
    xml.writeStartElement("plist");
    xml.writeAttribute("version", "1.0");
    xml.writeStartElement("dict");
    text("Label", label);
    xml.writeTextElement("key", "ProgramArguments");
    xml.writeStartElement("array");
    for (const QString &word : job == Job::Engine ? subject.engine : subject.tray)
        xml.writeTextElement("string", word);
    xml.writeEndElement();
    flag("RunAtLoad", true);
    flag("AbandonProcessGroup", true);
    text("ProcessType", "Interactive"); // Any other kind is throttled, and the agents' builds with it.
    if (job == Job::Engine) {
        xml.writeTextElement("key", "KeepAlive");
        xml.writeStartElement("dict");
        flag("SuccessfulExit", false);
    }
    xml.writeEndDocument();
    return {subject.home + "/Library/LaunchAgents/" + label + ".plist", content};
}

} // namespace

AutostartScheme systemdScheme(const AutostartSubject &subject, qint64 user)
{
    const QString unit = subject.name + ".service";
    const QString service = "[Unit]\n"
                            "Description=Hostler\n"
                            "StartLimitIntervalSec=60\n"
                            "StartLimitBurst=20\n\n"
                            "[Service]\n"
                            "Type=exec\n"
                            "ExecStart="
                            + unitCommand(subject.engine)
                            + "\n"
                              "Restart=on-failure\n"
                              "RestartSec=1\n"
                              "# A run, or a merge that is under way, outlives the engine.\n"
                              "KillMode=process\n\n"
                              "[Install]\n"
                              "WantedBy=default.target\n";
    const QString tray =
        "[Desktop Entry]\nType=Application\nName=Hostler\nExec=" + desktopCommand(subject.tray) + u'\n';
    const QStringList systemctl{"systemctl", "--user"};
    return {.service = AutostartEntry{subject.configHome + "/systemd/user/" + unit, service.toUtf8()},
            .tray = {subject.configHome + "/autostart/" + subject.name + ".desktop", tray.toUtf8()},
            .enable = {systemctl + QStringList("daemon-reload"), systemctl + QStringList{"enable", unit}},
            .disable = {systemctl + QStringList{"disable", unit}},
            .reload = {systemctl + QStringList("daemon-reload")},
            .start = {systemctl + QStringList{"start", unit}},
            .restart = {systemctl + QStringList{"reset-failed", unit}, systemctl + QStringList{"restart", unit}},
            .lastResult = systemctl + QStringList{"show", "--property=Result", "--value", unit},
            .isEnabled = systemctl + QStringList{"is-enabled", unit},
            .startAtBoot = {"loginctl", "--no-ask-password", "enable-linger", QString::number(user)},
            .startsAtBoot = {"loginctl", "show-user", "--property=Linger", "--value", QString::number(user)}};
}

AutostartScheme launchdScheme(const AutostartSubject &subject, qint64 user)
{
    const QString label = "local." + subject.name;
    const AutostartEntry service = launchAgent(subject, label + ".engine", Job::Engine);
    const QString domain = "gui/" + QString::number(user);
    const QString job = domain + u'/' + label + ".engine";
    const QList<QStringList> start{{"launchctl", "bootstrap", domain, service.place}, {"launchctl", "kickstart", job}};
    return {.service = service,
            .tray = launchAgent(subject, label + ".tray", Job::Tray),
            .start = start,
            .restart = QList<QStringList>{{"launchctl", "bootout", job}} + start};
}

AutostartScheme runKeyScheme(const AutostartSubject &subject)
{
    // No word has a quote or ends in a backslash: each is a path with forward slashes, or a profile's name.
    QStringList words;
    for (QString word : subject.tray)
        words << quoted(words.isEmpty() ? word.replace(u'/', u'\\') : word);
    return {.tray = {subject.name, words.join(u' ').toUtf8()}};
}

} // namespace hostler::platform
