#pragma once

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QTimer>

#include <functional>

namespace hostler {

/// Reports when any of some files may have been made, changed, replaced or removed, once the writing has settled.
class PathWatch {
public:
    explicit PathWatch(std::function<void()> onChange)
    {
        m_settling.setSingleShot(true);
        m_settling.setInterval(100);
        const auto settle = [this] {
            if (!m_settling.isActive())
                m_settling.start();
        };
        QObject::connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, settle);
        QObject::connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, settle);
        m_settling.callOnTimeout(&m_settling, [this, report = std::move(onChange)] {
            watch(m_paths); // A file that was replaced is no longer watched.
            report();
        });
    }

    void watch(const QStringList &paths)
    {
        m_paths = paths;
        if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
            m_watcher.removePaths(old);
        for (const QString &path : std::as_const(m_paths)) {
            QFileInfo folder(QFileInfo(path).absolutePath());
            while (!folder.exists() && !folder.isRoot())
                folder = QFileInfo(folder.path());
            m_watcher.addPath(folder.filePath());
            if (QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }

private:
    QStringList m_paths;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace hostler
