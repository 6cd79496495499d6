#pragma once

#include "boards/board.h"
#include "engine/services.h"
#include "tools/catalog.h"

#include <set>
#include <stop_token>

namespace hostler {

/// Frees a signed-out tool when the user has signed in. That the tool has a credential proves nothing, as it may be
/// the rejected one: it must be another one, or one that was not there at the last look.
/// It does nothing while no tool is signed out.
class SignInWatch : public QObject {
public:
    SignInWatch(Services &services, Board &board);
    ~SignInWatch() override;

private:
    enum class Look { IfCredentialsChanged, Routine, Always };

    struct Watched {
        std::set<QString> rejected; ///< Digests. They stay after the hold, or two bad ones would free each other.
        std::set<QString> withoutCredential; ///< The digests under which the tool said that it has none.
        bool isHeld = false;
    };

    void follow();
    void lookAtAll(Look look);
    void lookAt(const ToolKey &tool, const Result<InstalledTool> &installed, Look look);
    /// As the tool's next task would find it.
    Result<InstalledTool> installedForNextTask(const ToolKey &tool) const;
    Result<InstalledTool> installedFor(const ToolKey &tool, const std::optional<Task> &task) const;

    Services &m_services;
    Board &m_board;
    std::map<ToolKey, Watched> m_tools;
    PathWatch m_files;
    QTimer m_keychainPoll; ///< A credential in the system's keychain changes no file.
    qint64 m_polls = 0;
    std::stop_source m_stop;
};

} // namespace hostler
