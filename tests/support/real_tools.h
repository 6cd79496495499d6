#pragma once

#include "tests/support/team.h"

#include <QStandardPaths>

namespace hostler::test {

/// Puts the pinned Claude Code and Codex in the fake agent's place, with the stand-in model behind them.
/// The sandbox should not lie under /tmp, which Codex's own sandbox leaves writable.
class RealTools {
public:
    static constexpr const char *kKey = "dummy-key-for-tests";

    explicit RealTools(Sandbox &box)
        : m_box(box)
    {
        for (const char *program : {"node", "npm"})
            box.link(program, QStandardPaths::findExecutable(program));
        m_model =
            box.start("python3", {sourcePath("tests/real-tools/model-standin.py"), "--log", box.path("agent/model")});
        m_url = serve(*m_model);
        // Whatever else a tool would call ends at the stand-in, which refuses it.
        set({{"HTTPS_PROXY", m_url}, {"NO_PROXY", "127.0.0.1"}});
        add("claude");
        add("codex");
    }

    void add(const QString &tool) const
    {
        m_box.link(tool, sourcePath("build/real-tools/node_modules/.bin/") + tool);
        if (tool == u"claude") {
            set({{"ANTHROPIC_BASE_URL", m_url},
                 {"ANTHROPIC_API_KEY", kKey},
                 {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1"}});
        } else if (tool == u"codex") {
            set({{"STANDIN_KEY", kKey}});
            pointCodexAtModel(R"(env_key="STANDIN_KEY")");
        } else if (tool == u"gemini") {
            set({{"GOOGLE_GEMINI_BASE_URL", m_url},
                 {"GEMINI_API_KEY", kKey},
                 {"HOSTLER_GEMINI_MODEL", "gemini-2.5-pro"}});
            writeFile(m_box.path("home/.gemini/settings.json"),
                      R"({"security": {"auth": {"selectedType": "gemini-api-key"}}})");
        } else if (tool == u"opencode") {
            pointOpenCodeAtModel("openai-compatible", fill(R"(, "apiKey": "%1")", kKey));
        } else if (tool == u"qwen") {
            set({{"OPENAI_BASE_URL", m_url + "/v1"}, {"OPENAI_API_KEY", kKey}, {"OPENAI_MODEL", "m1"}});
        } else if (tool == u"copilot") {
            set({{"COPILOT_PROVIDER_BASE_URL", m_url + "/v1"},
                 {"COPILOT_PROVIDER_API_KEY", kKey},
                 {"COPILOT_MODEL", "m1"},
                 {"COPILOT_OFFLINE", "true"}});
        }
    }

    void signOut(const QString &tool) const
    {
        for (const char *name : {"ANTHROPIC_API_KEY", "GEMINI_API_KEY", "OPENAI_API_KEY", "COPILOT_PROVIDER_BASE_URL",
                                 "COPILOT_PROVIDER_API_KEY", "COPILOT_OFFLINE"})
            m_box.environment.remove(name);
        pointCodexAtModel("requires_openai_auth=true");
        // With no provider at all it would turn to its free models.
        if (tool == u"opencode")
            pointOpenCodeAtModel("openai", {});
    }

    QString sentToModel() const { return contentOf(m_box.path("agent/model")); }

private:
    void set(const std::map<QString, QString> &variables) const
    {
        for (const auto &[name, value] : variables)
            m_box.environment.set(name, value);
    }

    void pointCodexAtModel(const QString &credential) const
    {
        const QJsonArray arguments{
            "-c", "model_provider=\"standin\"", "-c",
            fill(R"(model_providers.standin={name="standin",base_url="%1/v1",%2})", m_url, credential)};
        m_box.ok({"config", "set", "tools.codex.args",
                  QString::fromUtf8(QJsonDocument(arguments).toJson(QJsonDocument::Compact))});
    }

    void pointOpenCodeAtModel(const QString &library, const QString &credential) const
    {
        writeFile(m_box.path("home/.config/opencode/opencode.json"),
                  fill(R"({"model": "standin/m1", "provider": {"standin": {"npm": "@ai-sdk/%1", "models": )"
                       R"({"m1": {}, "m2": {"variants": {"high": {"reasoningEffort": "high"}}}},)"
                       R"("options": {"baseURL": "%2/v1"%3}}}})",
                       library, m_url, credential)
                      .toUtf8());
    }

    Sandbox &m_box;
    std::unique_ptr<QProcess> m_model;
    QString m_url;
};

} // namespace hostler::test
