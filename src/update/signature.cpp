#include "update/signature.h"

#include <QStringList>

#include <sodium.h>

namespace hostler::update {
namespace {

/// Two letters for the algorithm, then the key's id.
constexpr qsizetype kHeader = 2 + 8;

const unsigned char *bytesOf(const QByteArray &bytes)
{
    return reinterpret_cast<const unsigned char *>(bytes.constData());
}

bool signs(const QByteArray &signature, const QByteArray &message, const QByteArray &key)
{
    return signature.size() == crypto_sign_BYTES && key.size() == crypto_sign_PUBLICKEYBYTES
           && crypto_sign_verify_detached(bytesOf(signature), bytesOf(message), message.size(), bytesOf(key)) == 0;
}

QByteArray blake2b(const QByteArray &content)
{
    std::array<unsigned char, crypto_generichash_BYTES_MAX> hash{};
    crypto_generichash(hash.data(), hash.size(), bytesOf(content), content.size(), nullptr, 0);
    return QByteArrayView(hash).toByteArray();
}

} // namespace

Result<void> verifySignature(const QByteArray &content, const QByteArray &signatureFile, const QStringList &keys)
{
    if (sodium_init() < 0)
        return failure("The library that checks signatures does not start.");
    const QByteArrayView commentStart("trusted comment: ");
    const QByteArrayList lines = QByteArray(signatureFile).replace("\r\n", "\n").split('\n');
    const QByteArray first = QByteArray::fromBase64(lines.value(1));
    const QByteArray signature = first.mid(kHeader);
    const QByteArray comment = lines.value(2).mid(commentStart.size());
    for (const QString &text : keys) {
        const QByteArray key = QByteArray::fromBase64(text.toLatin1()).mid(kHeader);
        if (signs(signature, first.startsWith("ED") ? blake2b(content) : content, key)
            && signs(QByteArray::fromBase64(lines.value(3)), signature + comment, key))
            return {};
    }
    return failure("The feed is not signed with a key that this build trusts, so nothing is taken from it.");
}

} // namespace hostler::update
