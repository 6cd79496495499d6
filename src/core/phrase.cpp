#include "core/phrase.h"

namespace hostler {

QString Phrase::text(Translate translate) const
{
    const QString words = translate && !pattern.isEmpty() ? translate(pattern) : pattern;
    QString out = translate && isForTerminal ? QString() : literal;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const int number = words[index] == u'%' && index + 1 < words.size() ? words[index + 1].digitValue() : 0;
        if (number < 1 || number > std::ssize(values)) {
            out += words[index];
            continue;
        }
        out += values[number - 1].text(translate);
        ++index;
    }
    return out;
}

} // namespace hostler
