// Feeds a tool's dialect the same bytes whole and cut, and requires the same of both. HOSTLER_FUZZ_TARGET names the
// tool.

#include "tools/dialect.h"
#include "tools/catalog.h"

#include <QTimeZone>

namespace hostler {
namespace {

constexpr const char *kSecret = "a-made-up-secret";

/// Also answers every question, in turns with yes and no.
QString transcriptOf(const Brief &brief, QByteArrayView bytes, qsizetype pieceSize)
{
    const QDateTime now({2027, 1, 2}, {7, 6}, QTimeZone::utc());
    const auto dialect = Dialect::create(brief, [](const QString &path) { return path.startsWith(u"/home/user/"); });
    dialect->begin(now);
    for (bool allows = false; !bytes.isEmpty();) {
        const qsizetype line = bytes.indexOf('\n') + 1;
        const QByteArrayView piece = bytes.first(std::min(pieceSize, line > 0 ? line : bytes.size()));
        dialect->feedOutput(piece, now);
        dialect->feedErrors(piece);
        bytes = bytes.sliced(piece.size());
        if (const Dialect::Question *question = dialect->openQuestion())
            dialect->feedInput(QByteArray((allows = !allows) ? question->yes : question->no), now);
    }
    dialect->end();
    const Dialect::Yield yield = dialect->take();
    const Dialect::Conclusion conclusion = dialect->conclusion().value_or(dialect->concludeFromExit(0));
    QString transcript;
    for (const Event &event : yield.events)
        transcript += event.name + event.text + event.input + (event.kind == EventKind::Output ? "" : "\n");
    transcript += fill("\n%1\n%2\n%3\n", dialect->answer(), nameOf(conclusion.ending), conclusion.detail);
    return transcript + fill("%1 %2", yield.input.size(), std::ssize(dialect->models()));
}

} // namespace
} // namespace hostler

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    using namespace hostler;
    static const Tool tool = toolNamed({}, {qEnvironmentVariable("HOSTLER_FUZZ_TARGET")});
    const Brief brief{.dialect = tool.dialect,
                      .prompt = "Do it.",
                      .model = size % 7 == 0 ? "large" : "",
                      .effort = size % 7 == 0 ? "high" : "",
                      .session = size % 3 == 0 ? "earlier" : "",
                      .directory = "/home/user/worktree",
                      .timeZone = "UTC",
                      .secrets = Secrets::in({}, {QString("--api-key=") + kSecret}),
                      .acp = tool.acp};
    const QByteArrayView bytes(data, qsizetype(size));
    if (transcriptOf(brief, bytes, bytes.size()) != transcriptOf(brief, bytes, qsizetype(17 + (size % 200))))
        std::abort();
    return 0;
}
