#pragma once

#include "store/store.h"

#include <QPointer>

namespace hostler {

/// What waits for the owner's yes or no, and the answers that stand for good. Only those are stored: after a restart
/// a board raises its requests again, and they get the same ids.
class Requests : public QObject {
    Q_OBJECT

public:
    enum class Span { Once, Always };

    explicit Requests(Store &store);

    /// The answer that stands for the request's board, kind and subject.
    std::optional<Answer> standingAnswer(const OwnerRequest &request);
    /// The request waits until it is answered or `asker` is destroyed. Raising it again changes nothing.
    RequestId raise(OwnerRequest request, QObject *asker, std::function<void(Answer)> onAnswer);
    Result<void> remember(OwnerRequest request, Answer answer);

    std::vector<OwnerRequest> waiting() const;
    Result<std::vector<OwnerRequest>> standing();
    /// Takes the start of an id. For a standing answer, it replaces that.
    Result<OwnerRequest> answer(const RequestId &typed, Answer answer, Span span);
    Result<OwnerRequest> forget(const RequestId &typed);
    Result<void> forgetAnswerTo(const OwnerRequest &request);
    Result<void> forgetAll(const BoardId &board);

signals:
    void changed();
    /// What was allowed on this board may no longer be.
    void rulesChanged(const hostler::BoardId &board);

private:
    struct Waiting {
        OwnerRequest request;
        QPointer<QObject> asker;
        std::function<void(Answer)> onAnswer;
    };

    Result<OwnerRequest> find(const RequestId &typed);

    Store &m_store;
    std::vector<Waiting> m_waiting;
};

} // namespace hostler
