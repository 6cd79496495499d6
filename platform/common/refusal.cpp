#include "platform/programs.h"

namespace hostler::platform {
namespace {

struct RefusalCategory : std::error_category {
    const char *name() const noexcept override { return "hostler"; }

    std::string message(int value) const override
    {
        switch (static_cast<Refusal>(value)) {
        case Refusal::UnsafeBatchFile:
            return "it is a batch file, and cmd.exe could take a part of its path or arguments for a command. Name the "
                   "program that it starts instead";
        case Refusal::ShimWithoutNode: return "it needs node.exe, which is not on PATH. Install Node.js";
        }
        return "it was refused";
    }
};

} // namespace

std::error_code errorOf(Refusal refusal)
{
    static const RefusalCategory category;
    return {static_cast<int>(refusal), category};
}

} // namespace hostler::platform
