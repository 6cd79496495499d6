#pragma once

#include "engine/services.h"
#include "tools/dialect.h"

namespace hostler {

/// One question of a tool, as a request to the owner. Destroying it takes the request back.
class Approval : public QObject {
public:
    /// Gets what to send to the tool, and what to tell in the transcript. It is called once, and never at once.
    using OnDecided = std::function<void(const QByteArray &reply, const QString &notice)>;

    Approval(Services &services, const Task &task, Dialect::Question question, OnDecided onDecided);

    const Dialect::Question &question() const { return m_question; }

private:
    void decide(Answer answer, const QString &notice);

    Dialect::Question m_question;
    OnDecided m_onDecided;
    std::unique_ptr<QObject> m_asker = std::make_unique<QObject>();
};

} // namespace hostler
