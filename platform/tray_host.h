#pragma once

#include <QObject>

#include <memory>

namespace hostler::platform {

enum class TrayHost {
    None,
    Embedding,      ///< Qt draws the icon and its menu.
    StatusNotifier, ///< The host draws them from a description.
};

/// Finds out whether the desktop has a tray, without asking Qt: if Qt 6.4 looks before a StatusNotifier host is up, it
/// never uses one.
class TrayHostWatch : public QObject {
    Q_OBJECT

public:
    TrayHostWatch();
    ~TrayHostWatch() override;

signals:
    /// Once soon after the start, and again when a host comes, goes or is replaced.
    void found(hostler::platform::TrayHost host);

private:
    struct Parts;
    Q_SLOT void look();

    std::unique_ptr<Parts> m_parts;
};

} // namespace hostler::platform
