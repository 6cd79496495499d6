#pragma once

#include "core/workers.h"
#include "tools/catalog.h"

#include <stop_token>

namespace hostler {

struct ToolFacts {
    QString version;
    std::optional<bool> signedIn;
};

/// What the installed tools say of themselves. A tool is asked once, and again when its program or credential changes.
class Discovery : public QObject {
    Q_OBJECT

public:
    explicit Discovery(Workers &workers);
    ~Discovery() override;

    /// Empty while the tool is being asked; `learned` follows.
    std::optional<ToolFacts> factsOf(const InstalledTool &installed);
    /// Adds what is already known, and starts nothing.
    std::vector<ToolStatus> withFacts(std::vector<ToolStatus> statuses) const;
    void listModels(const InstalledTool &installed, const Done<std::vector<Model>> &done);

signals:
    void learned();

private:
    struct Entry {
        QString fingerprint;
        std::optional<ToolFacts> facts;
        int questions = 0; ///< Those not yet answered.
    };

    Workers &m_workers;
    std::map<QStringList, Entry> m_entries; ///< By command.
    std::stop_source m_stop;
};

} // namespace hostler
