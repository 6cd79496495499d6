#pragma once

#include "tests/support/team.h"

#include <QStandardPaths>

namespace hostler::test {

/// Puts the pinned Claude Code and Codex in the fake agent's place, with the stand-in model behind them.
/// The sandbox should not lie under /tmp, which Codex's own sandbox leaves writable.
class RealTools {
public:
    explicit RealTools(Sandbox &box)
        : m_box(box)
    {
        for (const char *tool : {"claude", "codex"})
            box.link(tool, sourcePath("build/real-tools/node_modules/.bin/") + tool);
        for (const char *program : {"node", "npm"})
            box.link(program, QStandardPaths::findExecutable(program));
        m_model =
            box.start("python3", {sourcePath("tests/real-tools/model-standin.py"), "--log", box.path("agent/model")});
        m_url = serve(*m_model);

        Environment &environment = box.environment;
        // Whatever else a tool would call ends at the stand-in, which refuses it.
        environment.set("HTTPS_PROXY", m_url);
        environment.set("NO_PROXY", "127.0.0.1");
        environment.set("SHELL", box.path("bin/bash"));
        environment.set("ANTHROPIC_BASE_URL", m_url);
        environment.set("ANTHROPIC_API_KEY", "dummy-key-for-tests");
        environment.set("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1");
        environment.set("STANDIN_KEY", "dummy-key-for-tests");
        pointCodexAtModel(R"(env_key="STANDIN_KEY")");
    }

    void pointCodexAtModel(const QString &credential) const
    {
        const QJsonArray arguments{
            "-c", "model_provider=\"standin\"", "-c",
            fill(R"(model_providers.standin={name="standin",base_url="%1/v1",%2})", m_url, credential)};
        m_box.ok({"config", "set", "tools.codex.args",
                  QString::fromUtf8(QJsonDocument(arguments).toJson(QJsonDocument::Compact))});
    }

    QString sentToModel() const { return contentOf(m_box.path("agent/model")); }

private:
    Sandbox &m_box;
    std::unique_ptr<QProcess> m_model;
    QString m_url;
};

} // namespace hostler::test
