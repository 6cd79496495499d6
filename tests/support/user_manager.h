#pragma once

#include "core/files.h"
#include "tests/support/testing.h"

#include <unistd.h>

namespace hostler::test {

/// Adds a real systemd user manager, which sees only the sandbox's units. It needs root.
template <typename Base>
class WithUserManager : public Base {
protected:
    void SetUp() override
    {
        if (::geteuid() != 0 || !QFile::exists("/lib/systemd/systemd"))
            GTEST_SKIP() << "It needs root and systemd.";
        must(makePrivateFolder(this->path("run")));
        this->environment.set("XDG_RUNTIME_DIR", this->path("run"));
        this->link("systemctl", "/bin/systemctl");
        m_manager = this->start(
            "bash", {sourcePath("tests/support/user-manager.sh"), QFileInfo(this->path("")).dir().dirName()});
        await("the manager", [this] {
            return m_manager->state() == QProcess::NotRunning
                   || systemctl({"is-active", "default.target"}).exitCode == 0;
        });
        if (m_manager->state() == QProcess::NotRunning)
            GTEST_SKIP() << "No user manager can run here: " << m_manager->readAllStandardError().toStdString();
    }

    void TearDown() override
    {
        if (m_manager && m_manager->state() != QProcess::NotRunning) {
            systemctl({"exit"});
            Sandbox::finish(*m_manager);
        }
        Base::TearDown();
    }

    Output systemctl(const QStringList &words) const
    {
        return Sandbox::finish(*this->start("systemctl", QStringList("--user") + words));
    }

private:
    std::unique_ptr<QProcess> m_manager;
};

} // namespace hostler::test
