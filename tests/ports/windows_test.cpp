#include "tests/ports/kept_run.h"
#include "tests/ports/windows_system.h"

#include "platform/common/folder_cursor.h"
#include "platform/files.h"
#include "platform/folder_tree.h"
#include "platform/local_address.h"
#include "platform/windows/npm_shim.h"
#include "platform/windows/run_key.h"

namespace hostler::test {
namespace {

using namespace platform;
using keeper::Tag;

// As npm 11 and Corepack write them.
const std::string kShimHead =
    "@ECHO off\r\nGOTO start\r\n:find_dp0\r\nSET dp0=%~dp0\r\nEXIT /b\r\n:start\r\nSETLOCAL\r\nCALL :find_dp0\r\n";
const std::string kScriptShim = kShimHead
                                + "\r\n"
                                  "IF EXIST \"%dp0%\\node.exe\" (\r\n"
                                  "  SET \"_prog=%dp0%\\node.exe\"\r\n"
                                  ") ELSE (\r\n"
                                  "  SET \"_prog=node\"\r\n"
                                  "  SET PATHEXT=%PATHEXT:;.JS;=;%\r\n"
                                  ")\r\n\r\n"
                                  "endLocal & goto #_undefined_# 2>NUL || title %COMSPEC% & \"%_prog%\" --no-warnings "
                                  "\"%dp0%\\node_modules\\tool\\cli.js\" %*\r\n";
const std::string kProgramShim = kShimHead + "\"%dp0%\\node_modules\\tool\\tool.exe\"   %*\r\n";
const std::string kOlderShim = R"(@SETLOCAL
@IF EXIST "%~dp0\node.exe" (
  "%~dp0\node.exe"  "%~dp0\..\dist\pnpm.js" %*
) ELSE (
  @SET PATHEXT=%PATHEXT:;.JS;=;%
  node  "%~dp0\..\dist\pnpm.js" %*
)
)";

std::string awkwardPrompt()
{
    std::string prompt;
    while (prompt.size() < 20ULL * 1024)
        prompt += "Say \"hi\" & echo %PATH% 100% | more > out.txt ^ !NOTE! (é界) \\\"\r\nnext line\nC:\\folder\\";
    return prompt;
}

class OnWindows : public KeptRun {
protected:
    void install(const std::string &program, const std::string &name) const { put(path(name), contentAt(program)); }

    std::error_code refusalOf(const std::string &batchFile, const std::string &argument) const
    {
        Command command{{path(batchFile), argument}};
        return makeDirect(command);
    }
};

TEST_F(OnWindows, APromptPassesAnNpmShimByteForByte)
{
    put(path("npm/tool.cmd"), kScriptShim);
    install(tool, "nodejs/node.exe");
    const std::string prompt = awkwardPrompt();
    EXPECT_EQ(runWhole({{path("npm/tool.cmd"), prompt}, {"Path=relative;" + path("nodejs")}}, prompt).status.code, 0);
    const std::string script = toUtf8(fullPath(path("npm/node_modules/tool/cli.js")));
    EXPECT_TRUE(journalled(Tag::Output)
                == std::string("--no-warnings") + '\0' + script + '\0' + prompt + '\0' + prompt);
}

TEST_F(OnWindows, APromptPassesTheShimOfAProgramByteForByte)
{
    put(path("npm/tool.cmd"), kProgramShim);
    install(tool, "npm/node_modules/tool/tool.exe");
    runWhole({{path("npm/tool.cmd"), awkwardPrompt()}});
    EXPECT_TRUE(journalled(Tag::Output) == awkwardPrompt() + '\0');
}

TEST_F(OnWindows, NoConsoleWindowOpensForAShimOrItsChildren)
{
    const std::string probe = built("console-probe");
    ASSERT_EQ(runToEnd({{probe}}, CREATE_NEW_CONSOLE), 1) << "Without a display, no window can be seen.";
    put(path("npm/tool.cmd"), kProgramShim);
    install(probe, "npm/node_modules/tool/tool.exe");
    // With no console at all, as the tray has none. A console program that such a one starts gets a window.
    ASSERT_EQ(runToEnd(prepare({{path("npm/tool.cmd")}}), DETACHED_PROCESS), 0);
    EXPECT_EQ(awaitExit().status.code, 0);
}

TEST_F(OnWindows, ShimsAreReadOnlyIfEveryLineIsKnown)
{
    EXPECT_EQ(readNpmShim(kOlderShim).value_or(NpmShim()).target, R"(..\dist\pnpm.js)");
    EXPECT_FALSE(readNpmShim("SET KEY=other\r\n" + kScriptShim));
    EXPECT_FALSE(readNpmShim(kShimHead + R"("%dp0%\other.cmd" %*)"));
    EXPECT_FALSE(readNpmShim(kShimHead + R"("%dp0%\tool.exe" %* & more)"));
    put(path("tool.cmd"), kScriptShim);
    EXPECT_EQ(refusalOf("tool.cmd", "x"), errorOf(Refusal::ShimWithoutNode));
}

TEST_F(OnWindows, AnotherBatchFileRunsWithPlainWords)
{
    put(path("tool.bat"), "@echo %1 %2\r\n@exit 3\r\n");
    EXPECT_EQ(runWhole({{path("tool.bat"), "--model", "a/b-1.5"}}).status.code, 3);
    EXPECT_EQ(journalled(Tag::Output), "--model a/b-1.5\r\n");
}

TEST_F(OnWindows, AnotherBatchFileIsRefusedAnythingElse)
{
    put(path("tool.bat"), "@echo %*\r\n");
    put(path("a&b.bat"), "@echo %*\r\n");
    for (const char *argument : {"a&b", "%PATH%", "!A!", "\"", "a b", "a\nb", "a|b", "a>b", "^", "(", ")"})
        EXPECT_EQ(refusalOf("tool.bat", argument), errorOf(Refusal::UnsafeBatchFile)) << argument;
    EXPECT_EQ(refusalOf("TOOL.BAT. ", "a&b"), errorOf(Refusal::UnsafeBatchFile));
    EXPECT_EQ(refusalOf("a&b.bat", "x"), errorOf(Refusal::UnsafeBatchFile));
    start({{path("tool.bat"), awkwardPrompt()}});
    EXPECT_EQ(awaitExit().startError, errorOf(Refusal::UnsafeBatchFile));
}

TEST_F(OnWindows, ACommandLineThatIsTooLongIsNamedAsSuch)
{
    start({{tool, std::string(40'000, 'x')}});
    EXPECT_EQ(awaitExit().startError, std::errc::argument_list_too_long);
}

TEST_F(OnWindows, TheKeeperOutlivesTheJobOfItsStarter)
{
    Handle job = makeJob(JOB_OBJECT_LIMIT_BREAKAWAY_OK);
    ASSERT_EQ(runToEnd(prepare({{tool, "echo", "4"}}), 0, rawOf(job)), 0);
    ASSERT_TRUE(::TerminateJobObject(rawOf(job), 1));
    job.close();
    attach();
    send(keeper::encode(Tag::CloseInput));
    EXPECT_EQ(awaitExit().status.code, 4);
}

TEST_F(OnWindows, InAJobThatNoneMayLeaveTheKeeperLastsAsLongAsTheJob)
{
    Handle job = makeJob();
    ASSERT_EQ(runToEnd(prepare({{tool, "nest", path("child")}}), 0, rawOf(job)), 0);
    ASSERT_TRUE(eventually([&] { return isHeld("child"); }));
    job.close();
    EXPECT_TRUE(eventually([&] { return !isHeld("child") && !isHeld("run/lock"); }));
}

TEST_F(OnWindows, APipeIsThisUsersAloneAndHasOneName)
{
    put(path("folder/file"), "x");
    const std::string name = LocalAddress(path("folder/socket")).name();
    EXPECT_EQ(LocalAddress(path("folder\\..\\FOLDER\\socket")).name(), name);
    EXPECT_NE(LocalAddress(path("socket")).name(), name);

    std::error_code error;
    const Listener listener = Listener::open(path("folder/socket"), error);
    ASSERT_EQ(error, kFine);
    const Handle client = owning(
        ::CreateFileW(toWide(name).c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    EXPECT_TRUE(admitsOnlyThisUser(client));
    EXPECT_TRUE(isOwnConnection(client.value()));
}

TEST_F(OnWindows, APipeOfAnotherOwnerIsNotBelieved)
{
    SECURITY_DESCRIPTOR descriptor{};
    std::array<char, SECURITY_MAX_SID_SIZE> administrators{};
    DWORD size = administrators.size();
    ::CreateWellKnownSid(WinBuiltinAdministratorsSid, nullptr, administrators.data(), &size);
    ::InitializeSecurityDescriptor(&descriptor, SECURITY_DESCRIPTOR_REVISION);
    ::SetSecurityDescriptorOwner(&descriptor, administrators.data(), FALSE);
    ::SetSecurityDescriptorDacl(&descriptor, TRUE, nullptr, FALSE);
    SECURITY_ATTRIBUTES attributes{.nLength = sizeof attributes, .lpSecurityDescriptor = &descriptor};
    const std::wstring name = toWide(LocalAddress(path("socket")).name());
    const Handle server =
        owning(::CreateNamedPipeW(name.c_str(), PIPE_ACCESS_DUPLEX, 0, PIPE_UNLIMITED_INSTANCES, 0, 0, 0, &attributes));
    if (!server)
        GTEST_SKIP() << "Only an administrator can give a pipe away.";
    const Handle client =
        owning(::CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr));
    ASSERT_TRUE(client);
    EXPECT_FALSE(admitsOnlyThisUser(client));
    EXPECT_FALSE(isOwnConnection(client.value()));
}

TEST_F(OnWindows, PathsMayBeLongerThan260Characters)
{
    std::string folder = path("tree");
    for (int level = 0; level < 20; ++level)
        folder += '/' + std::string(50, 'd');
    put(folder + "/file", std::string(100'000, 'x'));
    EXPECT_EQ(contentAt(folder + "/file").size(), 100'000U);
    EXPECT_GE(sizeOfTree(path("tree"), {}), 100'000U);
    EXPECT_EQ(removeTree(path("tree"), {}), kFine);
    EXPECT_FALSE(isPresent(path("tree")));
    EXPECT_EQ(plainPath(longPath("//server/share/file")), "//server/share/file");
}

TEST(Junctions, OfTheSystemAreNeitherFoldersNorEntered)
{
    // Wine cannot make a junction, but shows a Linux mount point as one. Nothing here writes.
    const std::string junction = finalPath("Z:/dev/shm").empty() ? "C:/Documents and Settings" : "Z:/dev";
    const std::filesystem::path native = nativePath(junction);
    EXPECT_FALSE(isPlainFolder(junction));
    EXPECT_EQ(sizeOfTree(junction, {}), 0U);
    std::error_code error;
    FolderCursor cursor = FolderCursor::open(native.parent_path(), FolderCursor::Purpose::Read, error);
    EXPECT_FALSE(cursor.describe(native.filename(), error).isFolder);
    ASSERT_EQ(error, kFine);
    EXPECT_NE(cursor.enter(native.filename(), FolderCursor::Mounts::Enter), kFine);
}

TEST(WindowsNames, FollowPathextAndIgnoreCase)
{
    using Names = std::vector<std::string>;
    EXPECT_EQ(programFileNames("claude", ".COM;.EXE;.VBS;.JS;.CMD"), (Names{"claude.com", "claude.exe", "claude.cmd"}));
    EXPECT_EQ(programFileNames("claude.CMD", ".EXE"), Names{"claude.CMD"});
    EXPECT_EQ(programFileNames("python3.12").front(), "python3.12.exe");
    EXPECT_TRUE(setsVariable("Path=x", "PATH"));
    EXPECT_FALSE(setsVariable("PATHEXT=x", "PATH"));
}

TEST(RunKey, HoldsACommandLine)
{
    const std::string name = "Hostler test é界";
    EXPECT_EQ(readRunValue(name), std::nullopt);
    const std::string line = R"("C:\Program Files\é界\hostler-tray.exe" --profile work)";
    ASSERT_EQ(writeRunValue(name, line), kFine);
    EXPECT_EQ(readRunValue(name), line);
    EXPECT_EQ(::RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Run)",
                             toWide(name).c_str(), RRF_RT_REG_SZ, nullptr, nullptr, nullptr),
              ERROR_SUCCESS);
    EXPECT_EQ(writeRunValue(name, std::string(261, 'x')), std::errc::argument_list_too_long);
    EXPECT_EQ(removeRunValue(name), kFine);
    EXPECT_EQ(removeRunValue(name), kFine);
    EXPECT_EQ(readRunValue(name), std::nullopt);
}

} // namespace
} // namespace hostler::test
