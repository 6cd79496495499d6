#pragma once

#include "core/environment.h"

#include <QStringList>

namespace hostler {

/// The secret values that a run is known to have, and their removal from text.
class Secrets {
public:
    static constexpr QLatin1StringView kMask{"[hidden]"};

    /// Takes the values of variables and options named like a credential, and the passwords in URLs.
    static Secrets in(const Environment &environment, const QStringList &arguments = {});

    QString masked(QString text) const;
    /// How many characters at the end of `text` may be the start of a secret. A stream holds those back.
    qsizetype unfinishedLength(QStringView text) const;

    static void fields(auto &self, auto &&field) { field("values", self.m_values); }

private:
    void consider(const QString &name, const QString &value);
    void add(const QString &value);

    QStringList m_values; ///< Longest first, so that one secret inside another leaves nothing behind.
};

} // namespace hostler
