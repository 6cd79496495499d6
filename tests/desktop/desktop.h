#pragma once

// The tray application runs in the test's process, on a real X server with a real tray host. Its engine is a headless
// one in the sandbox. Qt remembers the first tray host that it sees, so each test needs a process of its own, as
// ctest gives it.

#include "core/process.h"
#include "tests/interop/interop.h"
#include "tests/support/screen.h"
#include "ui/application.h"

#include <QDesktopServices>
#include <QUrl>

namespace hostler::platform {

inline void PrintTo(TrayHost host, std::ostream *out)
{
    *out << (host == TrayHost::Embedding ? "XEmbed" : "StatusNotifier");
}

} // namespace hostler::platform

namespace hostler::test {

using platform::TrayHost;

inline const auto kBothHosts = testing::Values(TrayHost::Embedding, TrayHost::StatusNotifier);

/// Stands in for the browser and the file manager.
class Opener : public QObject {
    Q_OBJECT

public:
    Opener()
    {
        for (const char *scheme : kSchemes)
            QDesktopServices::setUrlHandler(scheme, this, "open");
    }
    ~Opener() override
    {
        for (const char *scheme : kSchemes)
            QDesktopServices::unsetUrlHandler(scheme);
    }

    Q_SLOT void open(const QUrl &address) { opened << address.toString(QUrl::FullyEncoded); }

    QStringList opened;

private:
    static constexpr std::array kSchemes{"http", "https", "file", "mailto"};
};

template <typename Base>
class OnDesktop : public Base {
protected:
    void launch(TrayHost host = TrayHost::Embedding)
    {
        desktop.startTrayHost(host);
        this->ok({"daemon", "start"});
        tray.emplace(this->profile(), this->environment,
                     [] { return Result<void>(failure("This test hosts no engine.")); });
        await("the engine", [this] { return tray->session().engine.isConnected(); });
    }

    ui::Session &session()
    {
        if (!tray)
            throw std::logic_error("The tray is not launched.");
        return tray->session();
    }

    /// A task with a title of its own, whose script the transcript does not show.
    QString submitAs(const QString &title, const QStringList &steps, const QString &tool = "claude")
    {
        this->environment.set("FAKE_AGENT_SCRIPT", Sandbox::script(steps));
        QString task = this->ok({"run", "--detach", "--tool", tool, title});
        this->environment.remove("FAKE_AGENT_SCRIPT");
        return task;
    }

    DesktopPrograms desktop;
    Opener opener;
    std::optional<ui::Application> tray;
};

template <typename Base>
class OnEachHost : public OnDesktop<Base>, public testing::WithParamInterface<TrayHost> {
protected:
    void menu(const QString &text) { clickMenu(GetParam(), text); }
};

/// For a button of a board's card whose text the window's header has too.
inline void clickInCard(const QString &text)
{
    const QWidget *found = nullptr;
    await("the card", [&] {
        for (const QWidget *widget : widgetsInView()) {
            if (widget->property("text") == text && widget->parent()->inherits("hostler::ui::BoardCard"))
                found = widget;
        }
        return found != nullptr;
    });
    clickAt(found, found->rect().center());
}

} // namespace hostler::test
