#include "core/settings.h"
#include "tests/support/testing.h"

#include <random>

namespace hostler::test {
namespace {

using namespace std::chrono_literals;

class SettingsFile : public testing::Test {
protected:
    Result<Settings> load(const QByteArray &bytes, const std::map<QString, QString> &variables = {}) const
    {
        Environment environment;
        environment.set("HOSTLER_HOME", m_folder.path());
        for (const auto &[name, value] : variables)
            environment.set(name, value);
        const Profile profile = must(Profile::named({}, environment));
        writeFile(profile.configFile(), bytes);
        return Settings::load(profile, environment);
    }

    QString errorOf(const QByteArray &bytes) const
    {
        const auto settings = load(bytes);
        return settings ? QString() : settings.error().message;
    }

private:
    QTemporaryDir m_folder;
};

TEST_F(SettingsFile, ReadsAsPeopleSaveIt)
{
    const Settings settings =
        must(load("\xEF\xBB\xBF\r\n\r\nmax_concurrent = \"3\"\r\nidle_timeout = \"1.5H\"\r\nrun_timeout = 0\r\n"
                  "[tools.Claude]\r\npermissions = \"Unrestricted\"\r\nenv = { PORT = 8080 }"));
    EXPECT_EQ(std::tuple(settings.maxConcurrent, settings.idleTimeout, settings.runTimeout),
              std::tuple(3, Timeout(90min), Timeout()));
    EXPECT_EQ(settings.tool({"claude"}).permissions, Permissions::Unrestricted);
    EXPECT_EQ(settings.tool({"claude"}).env.value("PORT"), "8080");
}

TEST_F(SettingsFile, NamesWhatIsWrongAndWhere)
{
    EXPECT_THAT(errorOf("\nmax_concurrent = 2.5"), has("line 2: max_concurrent must be a whole number"));
    EXPECT_THAT(errorOf("idle_timeout = \"2 hours\""), has("must be a time"));
    EXPECT_THAT(errorOf("workspaces_root = \"relative\""), has("absolute path"));
    EXPECT_THAT(errorOf(QByteArray("\xFF\xFEm\0a\0", 6)), has("not UTF-8"));
    EXPECT_THAT(errorOf(QByteArray(2 << 20, '#')), has("larger than 1 MiB"));
    EXPECT_THAT(errorOf("a = " + QByteArray(100'000, '[')), has("line 1"));
    EXPECT_THAT(errorOf(QByteArray("a.").repeated(200'000) + "b = 1"), has("nested over"));
}

TEST_F(SettingsFile, VariablesBeatItAndOursBeatTheStockOnes)
{
    const Settings settings = must(
        load("max_concurrent = 2\n[tools.my-tool]\nmodel = \"file\"", {{"MULTICA_DAEMON_MAX_CONCURRENT_TASKS", "3"},
                                                                       {"HOSTLER_MAX_CONCURRENT", "4"},
                                                                       {"JIRAYA_AGENT_TIMEOUT", "1h30m"},
                                                                       {"HOSTLER_MY_TOOL_MODEL", "variable"},
                                                                       {"HOSTLER_CODEX_MAX_CONCURRENT", "5"},
                                                                       {"HOSTLER_IDLE_TIMEOUT", ""}}));
    EXPECT_EQ(std::tuple(settings.maxConcurrent, settings.runTimeout, settings.idleTimeout),
              std::tuple(4, Timeout(90min), Timeout(2h)));
    EXPECT_EQ(settings.tool({"my-tool"}).model, "variable");
    EXPECT_EQ(settings.tool({"codex"}).maxConcurrent, 5);
}

TEST(ConfigEdits, AnySequenceKeepsTheCommentsAndEveryOtherValue)
{
    const QStringList layouts{"# kept", "# kept\r\nother = 1\r\n[tools.a] # kept\r\nargs = [\r\n  \"😀\",\r\n]\r\n",
                              "tools.a.model = \"é\" \nother = 1 # kept\n",
                              "[tools.a.env]\nX = \"1\"\n# kept\n[tools.b]\n"};
    const std::vector<QStringList> keys{{"top"},
                                        {"tools", "a", "model"},
                                        {"tools", "a", "args"},
                                        {"tools", "a", "env", "X"},
                                        {"tools", "b", "env", "odd name"},
                                        {"tools", "c", "model"}};
    const std::vector<QJsonValue> values{QJsonValue::Undefined, 7, "plain", "😀 \"q\" \\ \n # = %1",
                                         QJsonArray{"a", "b]"}};
    std::mt19937 random(1);
    for (int round = 0; round < 100; ++round) {
        const QString &layout = layouts[round % layouts.size()];
        ConfigFile file = must(ConfigFile::parse(layout, "config.toml"));
        std::map<QStringList, QJsonValue> expected;
        for (const ConfigFile::Entry &entry : file.entries())
            expected[entry.key] = entry.value;
        for (int edit = 0; edit < 10; ++edit) {
            const QStringList &key = keys[random() % keys.size()];
            file = must(file.with(key, expected[key] = values[random() % values.size()]));
        }
        std::erase_if(expected, [](const auto &entry) { return entry.second.isUndefined(); });
        ASSERT_EQ(file.entries().size(), expected.size());
        for (const ConfigFile::Entry &entry : file.entries())
            ASSERT_EQ(entry.value, expected[entry.key]);
        ASSERT_EQ(file.text().count("# kept"), layout.count("# kept"));
    }
}

} // namespace
} // namespace hostler::test
