#pragma once

// One program that plays every agent, good and bad. Linked as `claude`, `codex` or `gemini`, it speaks that tool's
// protocol. Its script is $FAKE_AGENT_SCRIPT, or else its prompt: see script.cpp. It talks to the test through files in
// $FAKE_AGENT_DIR.

#include <QJsonObject>
#include <QStringList>

#include <memory>

namespace fake {

struct Finale {
    enum class Kind { Answer, UsageLimit, SignedOut, UnknownSession, FullContext };

    Kind kind = Kind::Answer;
    qint64 limitEnds = 0;
    bool lingers = false;
    int exitCode = 0;
};

/// One wire format.
class Voice {
public:
    virtual ~Voice() = default;

    /// Does the handshake, and returns the prompt.
    virtual QString listen() = 0;
    virtual void say(const QString &text) = 0;
    virtual void callTool(const QString &command, bool refused) = 0;
    virtual void tellQuota(int /*percent*/) {}
    /// For permission to write the file.
    virtual bool ask(const QString &) { return true; }
    /// Returns once the other side has closed our input.
    virtual void finish(const Finale &finale) = 0;
};

std::unique_ptr<Voice> voiceFor(const QStringList &arguments);
Finale perform(const QString &prompt, Voice &voice);

void printBytes(const QByteArray &bytes);
/// Appends a line to one of the test's files.
void record(const QString &file, const QJsonObject &entry);
void waitForFile(const QString &file);
bool isSignedIn();

} // namespace fake
