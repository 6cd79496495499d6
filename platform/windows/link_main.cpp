// hostler-link.exe: a copy of it, NAME.exe, runs the program whose path is in NAME.exe.target. The command line is
// passed on untouched, so that program sees NAME as its own name.

#include "platform/files.h"
#include "platform/windows/spawn.h"

#include <cstdio>

int main()
{
    using namespace hostler::platform;
    const std::string self = finalPath(ownProgram());
    const std::string program = programBehind(self);
    const std::error_code error = program.empty() || program == self
                                      ? make_error_code(std::errc::no_such_file_or_directory)
                                      : standInFor(program, ::GetCommandLineW());
    std::fprintf(stderr, "Cannot start the program named in %s.target: %s\n", self.c_str(), error.message().c_str());
    return 1;
}
