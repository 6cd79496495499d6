#pragma once

#include "core/board_views.h"
#include "core/profile.h"

#include <QObject>

namespace hostler {

/// Keeps each server's token in the system's keychain, or where there is none in a file for this user only.
/// Each `done` is called later, and not at all once the vault has gone.
class TokenVault : public QObject {
public:
    explicit TokenVault(Profile profile);

    /// A keychain that is locked is an error, never a reason to use a file.
    void save(const QString &server, const QString &token, const Done<TokenPlace> &done);
    Result<TokenPlace> saveInFile(const QString &server, const QString &token) const;
    /// A locked keychain says that it has no such entry, so a failure here is never taken for a sign-out.
    void read(const QString &server, TokenPlace place, const Done<QString> &done);
    void remove(const QString &server, TokenPlace place, const Done<void> &done);

private:
    struct Outcome;

    template <typename Job>
    void inKeychain(const QString &server, const QString &token, const std::function<void(const Outcome &)> &done);
    QString fileOf(const QString &server) const;

    Profile m_profile;
};

} // namespace hostler
