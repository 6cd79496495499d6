#pragma once

// The records of the Agent Client Protocol, version 1.

#include "core/views.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hostler::acp {

/// A tool call, as far as its updates have told.
class Call {
public:
    void update(const QJsonObject &news);

    QString kind() const { return m_fields[u"kind"].toString(); }
    QString status() const { return m_fields[u"status"].toString(); }
    QString title() const { return m_fields[u"title"].toString(); }
    QJsonValue input() const { return m_fields[u"rawInput"]; }
    bool isEdit() const { return kind() == u"edit" || kind() == u"delete" || kind() == u"move"; }
    QString name() const;
    QString target() const;
    QString output() const;
    QStringList paths() const;
    /// Agents announce a call before the model has finished its arguments.
    bool isWhole() const;

    bool isShown = false;

private:
    QJsonObject m_fields;
};

/// Some agents count the cached tokens as input too, and some the thoughts as output. The total tells which.
Usage usageIn(const QJsonValue &usage);

/// From the common form, which is by name.
QJsonArray mcpServersIn(const QJsonObject &common);

/// The session's option of a category such as "model", or undefined.
QJsonValue optionIn(const QJsonValue &session, QStringView category);
QString currentModelIn(const QJsonValue &session);
std::vector<Model> modelsIn(const QJsonValue &session);

/// The answer to a request for permission that picks the first of these kinds of option.
QJsonObject outcomeFor(const QJsonValue &request, std::initializer_list<const char *> kinds);

QString errorTextIn(const QJsonValue &error);

} // namespace hostler::acp
