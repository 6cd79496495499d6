#include "boards/griglia/artisan.h"

#include "core/process.h"
#include "core/secrets.h"

namespace hostler::griglia {
namespace {

constexpr std::chrono::seconds kDeadline(30);
constexpr qint64 kLargestOutput = 120LL * 1024 * 1024;
constexpr qsizetype kLongestPhase = 80;
constexpr int kFatalError = 255;

} // namespace

Artisan::Artisan(GrigliaConfig config, std::stop_token stop)
    : m_config(std::move(config))
    , m_stop(std::move(stop))
{
}

Environment Artisan::environment() const
{
    Environment environment = Environment::current();
    environment.merge(m_config.variables);
    return environment;
}

Artisan Artisan::resolved() const
{
    Artisan chosen = *this;
    if (m_config.transport == Transport::Auto)
        chosen.m_config.transport = outputOf(attempt({"docker", "exec", m_config.container, "php", "--version"}))
                                        ? Transport::Docker
                                        : Transport::Local;
    return chosen;
}

QStringList Artisan::command() const
{
    return commandWith({});
}

QStringList Artisan::commandWith(const QStringList &phpOptions) const
{
    const QStringList php = m_config.transport == Transport::Docker
                                ? QStringList{"docker", "exec", m_config.container, "php"}
                                : QStringList(environment().expandHome(m_config.programAt(m_config.php)));
    return php + phpOptions + QStringList{"artisan", "griglia:check", "--agent=" + m_config.agent};
}

Result<ProcessOutput> Artisan::attempt(const QStringList &words) const
{
    const Environment variables = environment();
    const auto program = variables.findProgram(words.first());
    if (!program)
        return failure("Cannot find \"%1\". Install it, or correct the board's transport, PHP or PATH.", words.first());
    return runProcess({.program = *program,
                       .arguments = words.sliced(1),
                       .folder = m_config.repository,
                       .environment = variables,
                       .timeout = kDeadline,
                       .largestOutput = kLargestOutput,
                       .stop = m_stop});
}

Result<QByteArray> Artisan::outputOf(Result<ProcessOutput> ended) const
{
    if (!ended)
        return ended.error();
    if (ended->exitCode == 0)
        return std::move(ended->output);
    // Laravel reports on standard output, and Docker on standard error.
    const QString said =
        Secrets::in(environment()).masked(ended->errors + u' ' + QString::fromUtf8(ended->output.right(4000)));
    return failure("artisan exited with %1: %2", ended->exitCode, headline(said.simplified(), 400));
}

Result<Snapshot> Artisan::snapshot(Depth depth)
{
    const auto read = [&](bool withMoreMemory) {
        QStringList words = commandWith(withMoreMemory ? QStringList{"-d", "memory_limit=-1"} : QStringList());
        words << "--worker-json";
        return attempt(depth == Depth::Full ? words << "--all" : words);
    };
    auto ended = read(m_needsMoreMemory);
    // Some thousands of tasks pass PHP's own limit of 128 MB. It is not lifted at once: `php` may be a wrapper.
    if (ended && ended->exitCode == kFatalError && !m_needsMoreMemory) {
        if (auto again = read(true); again && again->exitCode == 0) {
            m_needsMoreMemory = true;
            ended = std::move(again);
        }
    }
    HOSTLER_LET(output, outputOf(std::move(ended)));
    return Snapshot::parse(output, m_config.agent, depth);
}

Result<void> Artisan::act(const char *action, qint64 id, const QStringList &more) const
{
    HOSTLER_LET(output, outputOf(attempt(command() << fill("--%1=%2", action, id) << more)));
    // Without its list, the board exits 0 and does nothing.
    if (!output.contains(fill("(id:%1)", id).toUtf8()) && !output.contains(fill("(id:%1,", id).toUtf8()))
        return failure("artisan did not confirm it, but said: %1", headline(QString::fromUtf8(output.left(2000)), 300));
    return {};
}

Result<void> Artisan::take(qint64 id) const
{
    return act("take", id, {});
}

Result<void> Artisan::pause(qint64 id, const QString &phase) const
{
    return act("pause", id, {"--phase=" + headline(phase, kLongestPhase)});
}

Result<void> Artisan::ask(qint64 id, const QString &question) const
{
    // The text comes back in every snapshot, where something like a console tag would break them all.
    return act("ask", id, {"--q=" + headline(question, 1000).replace(u'<', u'‹').replace(u'>', u'›')});
}

} // namespace hostler::griglia
