#pragma once

#include "boards/multica/claim.h"
#include "core/profile.h"

namespace hostler::multica {

/// Skill bundles by hash, and for each set of them one folder that every run with that set shares.
class SkillCache {
public:
    /// Without the stock CLI, skills that are mostly about its other commands are withheld.
    SkillCache(const Profile &profile, bool hasStockCli);

    /// Empty until `install` has made it.
    QString folderFor(const std::vector<SkillRef> &refs) const;
    std::vector<SkillRef> missingOf(const std::vector<SkillRef> &refs) const;
    /// `fetched` has the bundles that were missing; they may be newer than their refs. Returns the folder. Blocks.
    Result<QString> install(std::vector<SkillRef> refs, const QJsonArray &fetched) const;

private:
    QString bundleFile(const QString &hash) const;
    QString setFolder(const std::vector<SkillRef> &refs) const;

    QString m_folder;
    bool m_hasStockCli;
};

/// The skills in a folder that `install` made, in words for the agent: not every tool tells its model of them.
QString catalogOfSkills(const QString &folder);

/// As the server computes it.
QString hashOfBundle(const QJsonObject &bundle);

} // namespace hostler::multica
