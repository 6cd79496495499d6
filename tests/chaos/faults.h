#pragma once

#include "tests/support/sandbox.h"

#include <QDeadlineTimer>

#include <random>

namespace hostler::test {

struct BoxProcess {
    enum class Role { Engine, Keeper, OfRun, Other };

    qint64 pid = 0;
    Role role = Role::Other;
    QString command;
};

/// Those that were started in the sandbox, and no others.
std::vector<BoxProcess> processesOf(const Sandbox &box);

/// Moves a folder to a file system of its own, which only this process and its children see.
class SmallDisk {
public:
    explicit SmallDisk(const QString &folder);
    SmallDisk(const SmallDisk &) = delete;
    SmallDisk &operator=(const SmallDisk &) = delete;
    ~SmallDisk();

    /// It takes root.
    bool exists() const { return m_exists; }
    void fill() const;
    void makeRoom() const;

private:
    QByteArray m_folder;
    bool m_exists = false;
};

/// Things that go wrong, picked by a seed. Several may last at once, and each mends by itself.
class Faults {
public:
    struct Setting {
        const Sandbox &box;
        const SmallDisk &disk;
        QString artisan;
        /// What else the relay may lose the answer to, besides messages.
        QStringList calls;
    };

    Faults(Setting setting, unsigned seed);

    /// Mends what is due, and now and then breaks something.
    void advance();
    void mendAll();
    QString summary() const;

private:
    using Mend = std::function<void()>;
    struct Lasting {
        QDeadlineTimer end;
        Mend mend;
    };

    /// Empty if there was nothing to break.
    std::optional<Mend> inflict(const QString &kind);
    std::optional<Mend> signalOne(BoxProcess::Role role, int number);
    std::size_t below(std::size_t limit) { return m_random() % limit; }

    Setting m_setting;
    std::mt19937 m_random;
    QDeadlineTimer m_next;
    std::map<QString, Lasting> m_lasting;
    std::map<QString, int> m_counts;
    QStringList m_deck;
    std::vector<std::unique_ptr<QProcess>> m_commands;
};

} // namespace hostler::test
