#include "tests/ports/support.h"

#include <sys/stat.h>
#include <unistd.h>

namespace hostler::test {

bool linkFolder(const std::string &target, const std::string &link)
{
    return ::symlink(target.c_str(), link.c_str()) == 0;
}

void makeReadOnly(const std::string &path)
{
    ASSERT_EQ(::chmod(path.c_str(), S_IRUSR | S_IXUSR), 0);
}

} // namespace hostler::test
