#pragma once

#include <QStringList>

namespace hostler {

/// Where one ACP agent departs from the others.
struct AcpTraits {
    QStringList authMethods;       ///< The first of these that it offers is chosen before a session opens.
    bool countsSinceStart = false; ///< A turn's tokens include those of the turns before it.
    bool asksOnlyByRule = false;   ///< It asks about a command or an edit only if the user's settings say so.
    QString errorPrefix;           ///< These two mark what the tool itself says in the agent's voice.
    QString noticePrefix;
    QString limitSign; ///< A pattern for a line of standard error, after which it would retry in silence.

    static void fields(auto &self, auto &&field)
    {
        field("auth_methods", self.authMethods);
        field("counts_since_start", self.countsSinceStart);
        field("asks_only_by_rule", self.asksOnlyByRule);
        field("error_prefix", self.errorPrefix);
        field("notice_prefix", self.noticePrefix);
        field("limit_sign", self.limitSign);
    }
};

} // namespace hostler
