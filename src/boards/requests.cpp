#include "boards/requests.h"

#include "core/log.h"
#include "store/rows.h"

namespace hostler {
namespace {

QString subjectKeyOf(const OwnerRequest &request)
{
    return fill("%1\n%2\n%3\n", request.board, nameOf(request.kind), request.subject);
}

RequestId idOf(const OwnerRequest &request)
{
    return {digestOf(subjectKeyOf(request) + request.task.text, 10)};
}

} // namespace

Requests::Requests(Store &store)
    : m_store(store)
{
}

std::optional<Answer> Requests::standingAnswer(const OwnerRequest &request)
{
    const auto found = selectAll<OwnerRequest>(m_store.database(),
                                               "FROM answered_requests WHERE board = ? AND kind = ? AND subject = ?",
                                               {toSql(request.board), toSql(request.kind), toSql(request.subject)});
    return found && !found->empty() ? found->front().answer : std::nullopt;
}

RequestId Requests::raise(OwnerRequest request, QObject *asker, std::function<void(Answer)> onAnswer)
{
    request.id = idOf(request);
    std::erase_if(m_waiting, [](const Waiting &entry) { return !entry.asker; });
    if (std::ranges::none_of(m_waiting, [&](const Waiting &entry) { return entry.request.id == request.id; })) {
        logInfo("request", "%1 waits: %2", request.id, request.summary);
        m_waiting.push_back({.request = request, .asker = asker, .onAnswer = std::move(onAnswer)});
        connect(asker, &QObject::destroyed, this, &Requests::changed);
        emit changed();
    }
    return request.id;
}

Result<void> Requests::remember(OwnerRequest request, Answer answer)
{
    request.task = {};
    request.id = idOf(request);
    request.answer = answer;
    return insertRow(m_store.database(), "answered_requests", request);
}

std::vector<OwnerRequest> Requests::waiting() const
{
    std::vector<OwnerRequest> requests;
    for (const Waiting &entry : m_waiting) {
        if (entry.asker)
            requests.push_back(entry.request);
    }
    return requests;
}

Result<std::vector<OwnerRequest>> Requests::standing()
{
    return selectAll<OwnerRequest>(m_store.database(), "FROM answered_requests ORDER BY rowid");
}

Result<OwnerRequest> Requests::find(const RequestId &typed)
{
    HOSTLER_LET(matches, standing());
    std::ranges::move(waiting(), std::back_inserter(matches));
    std::erase_if(matches, [&](const OwnerRequest &request) { return !request.id.text.startsWith(typed.text); });
    if (matches.size() != 1 || typed.text.isEmpty())
        return failure("No single request starts with \"%1\". See: hostler request list", headline(typed.text, 40));
    return matches.front();
}

Result<OwnerRequest> Requests::answer(const RequestId &typed, Answer answer, Span span)
{
    HOSTLER_LET(request, find(typed));
    const bool isForGood = span == Span::Always || request.answer;
    if (isForGood)
        HOSTLER_TRY(remember(request, answer));
    if (isForGood && answer == Answer::Denied)
        emit rulesChanged(request.board);
    request.answer = answer;
    logInfo("request", "%1 is %2%3", request.id, nameOf(answer), isForGood ? " for good" : "");

    const auto isLeft = [&](const Waiting &entry) {
        return isForGood ? subjectKeyOf(entry.request) != subjectKeyOf(request) : entry.request.id != request.id;
    };
    const auto first = std::stable_partition(m_waiting.begin(), m_waiting.end(), isLeft);
    const std::vector<Waiting> answered(first, m_waiting.end());
    m_waiting.erase(first, m_waiting.end());
    for (const Waiting &entry : answered) {
        if (entry.asker)
            entry.onAnswer(answer);
    }
    emit changed();
    return request;
}

Result<OwnerRequest> Requests::forget(const RequestId &typed)
{
    HOSTLER_LET(request, find(typed));
    if (!request.answer)
        return failure("Request %1 has no standing answer: it still waits.", request.id);
    HOSTLER_TRY(forgetAnswerTo(request));
    return request;
}

Result<void> Requests::forgetAnswerTo(const OwnerRequest &request)
{
    HOSTLER_TRY(m_store.database().run("DELETE FROM answered_requests WHERE id = ?", {toSql(idOf(request))}));
    emit rulesChanged(request.board);
    emit changed();
    return {};
}

Result<void> Requests::forgetAll(const BoardId &board)
{
    return m_store.database().run("DELETE FROM answered_requests WHERE board = ?", {toSql(board)});
}

} // namespace hostler
