#pragma once

#include "tools/dialect.h"

#include <QJsonObject>

namespace hostler {

inline constexpr const char *kRefusalForAgent =
    "That action was not approved. Do not try it again. Carry on without it, inside the working directory.";

/// The common ground of tools that talk in one JSON object a line. A line that is not one is shown as output.
class JsonLinesDialect : public Dialect {
public:
    Conclusion concludeFromExit(std::optional<int> exitCode) const override;

protected:
    JsonLinesDialect(const Brief &brief, MayEdit mayEdit);

    virtual void onMessage(const QJsonObject &message) = 0;
    virtual void onLastLine() {}

    void sendMessage(const QJsonObject &message);
    void addToolCall(const QString &name, const QString &target, const QJsonValue &input);
    /// All that the owner allows with a yes: the files, or the command, or else every argument.
    static QString subjectOf(const QString &name, const QStringList &editedFiles, const QJsonValue &input);
    /// False for none.
    bool mayEditAll(const QStringList &paths) const;

    /// A tool would run a leading /word as one of its own commands, and never show it to the model.
    static QString asPlainRequest(const QString &prompt);
    /// The JSON-RPC answer to a request that we do not know.
    static QJsonObject unknownMethod(const QJsonValue &id);

    /// For an error of the model's server, never for an answer.
    Conclusion failureSaying(const QString &error, int status = 0) const;
    /// Ends a run that would wait out a usage limit in silence.
    void onRetry(const QString &error, int attempt, const std::optional<QDateTime> &next);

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
