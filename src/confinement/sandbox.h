#pragma once

#include "core/environment.h"
#include "core/result.h"

#include <map>

namespace hostler {

/// The path of bubblewrap, or why this machine cannot confine a run. Blocks the first time.
Result<QString> findSandbox(const Environment &environment);

/// What a confined run sees of the files: the system's programs and settings, and nothing else until it is added.
class SandboxView {
public:
    SandboxView();

    /// A path that does not exist is passed over.
    void addReadable(const QString &path);
    /// With the package that it is part of.
    void addProgram(const QString &path);
    void addWritable(const QString &folder);
    /// Shows `file` in the place of `covered`.
    void cover(const QString &covered, const QString &file);
    /// Even if it lies in a readable folder. What is added below it stays.
    void hide(const QString &path);

    /// The arguments of bubblewrap, up to the command.
    QStringList arguments() const;

private:
    enum class Access { Hidden, Readable, Writable };
    struct Mount {
        Access access;
        QString source;
    };

    /// Notes the links on the way. Empty if it leads nowhere.
    QString follow(const QString &path);
    /// Whether a mount above the path shows it already.
    bool isShown(const QString &path) const;

    std::map<QString, Mount> m_mounts; ///< A folder sorts before what it holds.
    std::map<QString, QString> m_links;
};

} // namespace hostler
