#include "boards/multica/guest_rules.h"

#include "store/rows.h"

namespace hostler::multica {
namespace {

OwnerRequest requestAbout(const Site &site, const QString &person, GuestScope scope)
{
    return {.board = site.board.id, .kind = requestKindOf(scope), .subject = person};
}

std::optional<GuestPolicy> ruleOf(const Site &site, const QString &person, GuestScope scope)
{
    if (const auto standing = site.services.requests.standingAnswer(requestAbout(site, person, scope)))
        return standing == Answer::Allowed ? GuestPolicy::Trust : GuestPolicy::Refuse;
    const auto stored = site.services.store.database().value(
        "SELECT policy FROM guest_rules WHERE board = ? AND person = ? AND scope = ?",
        {toSql(site.board.id), toSql(person), toSql(scope)});
    // What cannot be read lets nobody in unasked.
    if (stored && stored->isNull())
        return std::nullopt;
    return fromName<GuestPolicy>(stored.valueOr({}).toString()).value_or(GuestPolicy::Ask);
}

} // namespace

GuestPolicy policyFor(const Site &site, const QString &person, GuestScope scope)
{
    return ruleOf(site, person, scope).value_or(ruleOf(site, {}, scope).value_or(defaultPolicyOf(scope)));
}

Result<std::vector<GuestRule>> guestRules(const Site &site)
{
    std::vector<GuestRule> rules;
    for (const QString &person : QStringList{QString()} + site.members.keys()) {
        if (person != site.account.userId)
            rules.push_back({.person = person,
                             .name = site.members.value(person),
                             .theirAgents = ruleOf(site, person, GuestScope::TheirAgents),
                             .myAgents = ruleOf(site, person, GuestScope::MyAgents)});
    }
    std::ranges::sort(rules, {}, [](const GuestRule &rule) { return rule.name.toLower(); });
    return rules;
}

Result<void> setGuestRule(Site &site, const QString &typed, GuestScope scope, std::optional<GuestPolicy> policy)
{
    QStringList people = site.members.keys();
    people.removeIf([&](const QString &id) {
        return id != typed && !site.members[id].endsWith(u'<' + typed.trimmed() + u'>', Qt::CaseInsensitive);
    });
    if (!typed.isEmpty() && (people.size() != 1 || people.first() == site.account.userId))
        return failure("No other member of %1 has the address \"%2\".%3", site.board.id, headline(typed, 100),
                       forTerminal(" See: " + site.services.profile.command("guest list")));
    const QString person = typed.isEmpty() ? QString() : people.first();
    Database &database = site.services.store.database();
    const QVariantList key{toSql(site.board.id), toSql(person), toSql(scope)};
    return database.transaction([&]() -> Result<void> {
        HOSTLER_TRY(site.services.requests.forgetAnswerTo(requestAbout(site, person, scope)));
        return policy ? database.run("INSERT INTO guest_rules VALUES (?, ?, ?, ?)", key + QVariantList{toSql(*policy)})
                      : database.run("DELETE FROM guest_rules WHERE board = ? AND person = ? AND scope = ?", key);
    });
}

} // namespace hostler::multica
