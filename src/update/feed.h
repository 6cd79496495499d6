#pragma once

// Only a manifest that one of this build's keys has signed becomes a Release, and only a file with the size and hash
// that it states becomes a VerifiedFile. The version is part of what is signed, so an old release cannot pass as new.

#include "net/network.h"

#include <QJsonObject>

namespace hostler::update {

class VerifiedFile {
public:
    const QString &path() const { return m_path; }

private:
    friend class Release;
    explicit VerifiedFile(QString path)
        : m_path(std::move(path))
    {
    }

    QString m_path;
};

class Release {
public:
    static Result<Release> latest(const Network &network);

    const QString &version() const { return m_version; }
    const QString &notes() const { return m_notes; }
    bool has(const QString &platform) const { return m_platforms.contains(platform); }

    /// The file gets its name only once it is verified. Blocks.
    Result<VerifiedFile> fetch(const Network &network, const QString &platform, const QString &path,
                               const std::function<void(int percent)> &onProgress) const;

private:
    Release() = default;

    QString m_version;
    QString m_notes;
    QJsonObject m_platforms;
};

} // namespace hostler::update
