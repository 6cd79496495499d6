#pragma once

#include "tools/catalog.h"
#include "tools/shell_path.h"

namespace hostler {

struct ToolFacts {
    QString version;
    std::optional<bool> signedIn;
};

/// Which tools are installed, and what they say of themselves. A tool is asked once, and again when its program or
/// credential changes.
class Discovery : public QObject {
    Q_OBJECT

public:
    Discovery(const Profile &profile, LiveSettings &settings, Workers &workers);
    ~Discovery() override;

    /// Asks the user's shell for its PATH, and from then on looks again twice a minute. It returns at once.
    void start();
    void lookAgain();
    ShellPath &shellPath() { return m_shellPath; }

    /// Empty while the tool is being asked; `learned` follows.
    std::optional<ToolFacts> factsOf(const InstalledTool &installed);
    /// With what is already known. It starts nothing.
    std::vector<ToolStatus> statuses(const Settings &settings) const;
    void listModels(const InstalledTool &installed, const Done<std::vector<Model>> &done);

signals:
    void learned();

private:
    struct Entry {
        QString fingerprint;
        std::optional<ToolFacts> facts;
        int questions = 0; ///< Those not yet answered.
    };

    LiveSettings &m_settings;
    Workers &m_workers;
    ShellPath m_shellPath;
    std::map<std::pair<ToolKey, QStringList>, Entry> m_entries; ///< By tool and command.
    std::map<ToolKey, QStringList> m_found;                     ///< The command of each, at the last look.
    QTimer m_routine;
    std::stop_source m_stop;
};

} // namespace hostler
