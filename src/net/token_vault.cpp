#include "net/token_vault.h"

#include "core/files.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace hostler {

struct TokenVault::Outcome {
    QKeychain::Error error = QKeychain::NoError;
    QString words;
    QString token;
};

TokenVault::TokenVault(Profile profile)
    : m_profile(std::move(profile))
{
}

template <typename Job>
void TokenVault::inKeychain(const QString &server, const QString &token,
                            const std::function<void(const Outcome &)> &done)
{
    const auto promise = std::make_shared<QPromise<Outcome>>();
    auto *watcher = new QFutureWatcher<Outcome>(this);
    connect(watcher, &QFutureWatcherBase::resultReadyAt, this, [watcher, done] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(promise->future());
    promise->start();
    // On the main thread, the only one where every system completes these jobs.
    QTimer::singleShot(0, QCoreApplication::instance(), [promise, token, key = server + u' ' + m_profile.folder()] {
        auto *job = new Job("Hostler");
        job->setKey(key);
        if constexpr (std::same_as<Job, QKeychain::WritePasswordJob>)
            job->setTextData(token);
        connect(job, &QKeychain::Job::finished, job, [promise, job] {
            Outcome outcome{.error = job->error(), .words = job->errorString()};
            if constexpr (std::same_as<Job, QKeychain::ReadPasswordJob>)
                outcome.token = job->textData();
            promise->addResult(outcome);
            promise->finish();
        });
        job->start();
    });
}

void TokenVault::save(const QString &server, const QString &token, const Done<TokenPlace> &done)
{
    inKeychain<QKeychain::WritePasswordJob>(server, token, [this, server, token, done](const Outcome &outcome) {
        const auto place = [&]() -> Result<TokenPlace> {
            if (outcome.error == QKeychain::AccessDenied || outcome.error == QKeychain::AccessDeniedByUser)
                return failure("The keychain is locked (%1). Unlock it, and try again.", outcome.words);
            if (outcome.error == QKeychain::NoError) {
                HOSTLER_TRY(removeAll(fileOf(server)));
                return TokenPlace::Keychain;
            }
            return saveInFile(server, token);
        };
        done(place());
    });
}

Result<TokenPlace> TokenVault::saveInFile(const QString &server, const QString &token) const
{
    HOSTLER_TRY(makePrivateFolder(m_profile.tokensFolder()));
    HOSTLER_TRY(replaceFile(fileOf(server), token.toUtf8(), Durability::OnDisk));
    return TokenPlace::File;
}

void TokenVault::read(const QString &server, TokenPlace place, const Done<QString> &done)
{
    if (place == TokenPlace::File) {
        const auto bytes = readFile(fileOf(server));
        return QTimer::singleShot(0, this, [done, bytes] {
            done(bytes ? Result<QString>(QString::fromUtf8(bytes->trimmed())) : bytes.error());
        });
    }
    inKeychain<QKeychain::ReadPasswordJob>(server, {}, [done](const Outcome &outcome) {
        done(outcome.token.isEmpty() ? failure("%1", outcome.words) : Result<QString>(outcome.token));
    });
}

void TokenVault::remove(const QString &server, TokenPlace place, const Done<void> &done)
{
    if (place == TokenPlace::File)
        return QTimer::singleShot(0, this, [done, removed = removeAll(fileOf(server))] { done(removed); });
    inKeychain<QKeychain::DeletePasswordJob>(server, {}, [done](const Outcome &outcome) {
        done(outcome.error == QKeychain::NoError ? Result<void>()
                                                 : failure("The keychain kept the token: %1", outcome.words));
    });
}

QString TokenVault::fileOf(const QString &server) const
{
    return m_profile.tokensFolder() + u'/' + digestOf(server, 16);
}

} // namespace hostler
