# zig has a compiler, a linker and the system's headers for macOS. The variable ZIG holds its path.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR arm64)

# CMake and ccache want each tool to be one word.
function(wrap_zig variable name words)
    set(script ${CMAKE_BINARY_DIR}/zig-${name})
    file(CONFIGURE OUTPUT ${script} CONTENT "#!/bin/sh\nexec '$ENV{ZIG}' ${words} \"$@\"\n" @ONLY)
    file(CHMOD ${script} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    set(${variable} ${script} CACHE FILEPATH "")
endfunction()
wrap_zig(CMAKE_CXX_COMPILER clang++ "c++ -target aarch64-macos.13.3 -g0 -fno-sanitize=undefined")
wrap_zig(CMAKE_AR ar ar)
wrap_zig(CMAKE_RANLIB ranlib ranlib)
set(CMAKE_INSTALL_NAME_TOOL false CACHE FILEPATH "")
