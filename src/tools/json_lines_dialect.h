#pragma once

#include "core/line_splitter.h"
#include "tools/dialect.h"

#include <QJsonObject>

namespace hostler {

/// The common ground of tools that talk in one JSON object a line. A line that is not one is shown as output.
class JsonLinesDialect : public Dialect {
public:
    Conclusion concludeFromExit(std::optional<int> exitCode) const override;

protected:
    JsonLinesDialect(const Brief &brief, MayEdit mayEdit);

    virtual void onMessage(const QJsonObject &message) = 0;

    void sendMessage(const QJsonObject &message);
    void addToolCall(const QString &name, const QString &target, const QJsonValue &input);
    bool mayEdit(const QString &path) const;

    /// Whether `text` is nothing but a tool's notice that the session is unknown or its context is full.
    static bool saysSessionIsUnusable(const QString &text);
    /// Worth one try in a fresh session if this one was resumed; otherwise a failure.
    Conclusion sessionIsUnusable(const QString &detail) const;

private:
    void onOutput(QByteArrayView bytes) final;
    void onEnd() final;
    void onLine(const QByteArray &line);

    MayEdit m_mayEdit;
    LineSplitter m_lines;
};

} // namespace hostler
