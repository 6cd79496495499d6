#pragma once

#include "keeper/frame.h"
#include "store/store.h"
#include "tools/dialect.h"

#include <QFile>

namespace hostler {

/// Turns a run's journal into events and into input for the tool, each exactly once: both are stored in one
/// transaction with the offset that they came from. After a restart it reads the journal from its start to bring the
/// dialect back, and drops what lies before that offset.
class Transcriber {
public:
    /// What one step has stored.
    struct Step {
        bool hasEvents = false;
        QByteArray input;
        bool isCaughtUp = false;
    };

    Transcriber(Store &store, RunRecord run, const QString &journalPath, const Brief &brief);

    /// Reads a slice, short enough for the event loop. After an error, call it again: nothing is lost.
    Result<Step> step();
    /// The keeper is gone, so a frame that is not whole never will be.
    void expectNoMore() { m_complete = true; }
    /// Once caught up. The events are not stored: they go with the run's ending.
    std::vector<Event> finish();

    const Dialect &dialect() const { return *m_dialect; }
    bool hasSentAll() const { return m_begun && m_dialect->hasSentAll(); }
    bool sawDamage() const { return m_sawDamage; }
    bool hasTornEnd() const { return m_skipped > 0; }

private:
    void readSlice(qint64 storedOffset);
    Dialect::Yield interpret(const keeper::Frame &frame);

    Store &m_store;
    RunRecord m_run;
    QFile m_journal;
    std::unique_ptr<Dialect> m_dialect;
    QByteArray m_buffer;
    qint64 m_offset = 0;
    std::optional<qint64> m_storedOffset;
    Dialect::Yield m_unstored;
    qint64 m_skipped = 0;
    bool m_begun = false;
    bool m_complete = false;
    bool m_caughtUp = false;
    bool m_sawDamage = false;
};

} // namespace hostler
