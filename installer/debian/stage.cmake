# Puts the staged install into the shape that Debian expects.

include(${CMAKE_CURRENT_LIST_DIR}/../bundle.cmake)

set(share ${stage}/usr/share)
run(gzip -9n ${share}/man/man1/hostler.1)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
run(${CMAKE_CURRENT_LIST_DIR}/../linux/licences.sh ${share}/doc/hostler/licences ${CPACK_HOSTLER_COMPILED_IN})
# The system has these.
file(REMOVE_RECURSE ${share}/doc/hostler/licences/common-licenses)
