#include "control/board_api.h"
#include "control/client.h"
#include "tests/griglia/griglia.h"

namespace hostler::test {
namespace {

class GrigliaImport : public Griglia {
protected:
    void writeUnit(const QString &prefix, const QString &folder, const QStringList &agents) const
    {
        const QString unit = path(fill("home/.config/systemd/user/%1@.service", prefix));
        writeFile(unit,
                  fill("[Unit]\nDescription=A worker (%i)\n\n[Service]\nEnvironment=PATH=%1\nWorkingDirectory=%2\n"
                       "EnvironmentFile=-%h/.config/griglia-worker/%i.env\n# Its own\n"
                       "EnvironmentFile=-%h/.config/griglia-worker/%p-%i.env\n"
                       "ExecStart=/usr/bin/python3 \"%2/scripts/griglia-agent-worker.py\" \\\n  --agent %i\n",
                       path("bin"), folder)
                      .toUtf8());
        QDir().mkpath(path("home/.config/systemd/user/default.target.wants"));
        for (const QString &agent : agents)
            QFile::link(unit,
                        path(fill("home/.config/systemd/user/default.target.wants/%1@%2.service", prefix, agent)));
    }

    void writeVariables(const QString &name, const QByteArray &content) const
    {
        writeFile(path(fill("home/.config/griglia-worker/%1.env", name)), content);
    }

    GrigliaConfig configOf(const QString &board) const
    {
        return must(ControlClient(profile()).call(api::ShowGriglia{{{board}}}));
    }
};

TEST_F(GrigliaImport, AddsEachEnabledInstanceWithItsOwnOverridesAndSaysHowToSwitch)
{
    const GrigliaApp blog(*this, "my blog", {});
    writeUnit("griglia-agent-worker", app.folder(), {"codex", "claude"});
    writeUnit("griglia-agent-worker-blog", blog.folder(), {"codex"});
    writeUnit("griglia-agent-worker-old", app.folder(), {});
    writeVariables("codex", "GRIGLIA_WORKER_MODEL=shared\nGRIGLIA_WORKER_MAX_PARALLEL=4\nMY_TOKEN=a-made-up-secret\n");
    writeVariables("griglia-agent-worker-blog-codex", "GRIGLIA_WORKER_MODEL=own\n");
    writeFile(path("home/.config/systemd/user/griglia-agent-worker@claude.service.d/override.conf"),
              "[Service]\nEnvironment=GRIGLIA_WORKER_EFFORT=max\n");
    const int task = blog.open("Imported");

    EXPECT_THAT(ok({"griglia", "import", "--dry-run"}), has("griglia-agent-worker-blog@codex.service"));
    EXPECT_EQ(status().state, EngineState::Stopped);
    const Output output = hostler({"griglia", "import"});
    EXPECT_EQ(output.exitCode, 0);
    EXPECT_THAT(output.out,
                AllOf(has("disable --now griglia-agent-worker-blog@codex.service griglia-agent-worker@claude.service "
                          "griglia-agent-worker@codex.service"),
                      has("MY_TOKEN"), Not(has("a-made-up-secret"))));
    EXPECT_THAT(output.errors, has("griglia-agent-worker-old@.service is not enabled"));
    EXPECT_EQ(configOf("shop.codex").model, "shared");
    EXPECT_EQ(std::pair(configOf("my-blog.codex").model, configOf("my-blog.codex").maxParallel),
              std::pair(QString("own"), 4));
    EXPECT_EQ(configOf("shop.claude").effort, "max");
    blog.awaitState(task, "completed");
    ok({"griglia", "import"});
    EXPECT_THAT(status().boards, SizeIs(4));
    EXPECT_THAT(ok({"daemon", "status", "--json"}), Not(has("a-made-up-secret")));
}

TEST_F(GrigliaImport, ReadsAnEnvironmentFileHoweverItWasSaved)
{
    writeUnit("griglia-agent-worker", app.folder(), {"codex"});
    const QByteArray clean = must(readFile(sourcePath("tests/fixtures/griglia/odd.env")));
    for (const QByteArray &saved : {clean, "\xEF\xBB\xBF" + QByteArray(clean).replace("\n", "\r\n"), clean.trimmed()}) {
        writeVariables("codex", saved);
        ok({"griglia", "import"});
        const GrigliaConfig config = configOf("shop.codex");
        EXPECT_THAT(config.command, ElementsAre("fake-agent", "--cwd", "{repo}", "{prompt}"));
        EXPECT_EQ(config.variables.value("X_PLAIN"), "spaces around it");
        EXPECT_EQ(config.variables.value("X_DOUBLE"), R"(a "quoted" $value \ and \n kept)");
        EXPECT_EQ(config.variables.value("X_LINES"), "first\nsecond");
        EXPECT_EQ(config.variables.value("X_CONTINUED"), "one two");
        EXPECT_EQ(config.variables.value("X_ACCENTS"), "perché ação");
    }
}

TEST_F(GrigliaImport, NamesTheBadLineAndImportsTheOtherUnits)
{
    expectError({"griglia", "import"}, 1, {"No enabled unit"});
    writeUnit("griglia-agent-worker", app.folder(), {"codex", "claude"});
    for (const auto &[line, words] : std::initializer_list<std::pair<QByteArray, const char *>>{
             {"export GRIGLIA_WORKER_MODEL=x", "line 2 starts with \"export\""},
             {"GRIGLIA_WORKER_MODEL x", "line 2 is not NAME=value"},
             {"GRIGLIA_WORKER_MODEL=\"open\nA=b", "line 2 opens a quote"},
             {"GRIGLIA_WORKER_INTERVAL=10 # seconds", "line 2: GRIGLIA_WORKER_INTERVAL must be a whole number"},
             {"GRIGLIA_WORKER_COMMAND_JSON=\"[\"a\",\"b\"]\"",
              "line 2: GRIGLIA_WORKER_COMMAND_JSON must be a JSON array"},
             {QByteArray("A\0=\0", 4), "is not UTF-8"}}) {
        writeVariables("codex", "# Mine\n" + line + '\n');
        expectError({"griglia", "import"}, 1, {"codex.env", words});
    }
    EXPECT_EQ(board().id.text, "shop.claude");
    EXPECT_THAT(status().boards, SizeIs(2));
}

} // namespace
} // namespace hostler::test
