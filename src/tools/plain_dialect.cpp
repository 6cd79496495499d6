// Any CLI: its standard output is the text, and its exit code the ending.

#include "tools/dialects.h"

namespace hostler {
namespace {

constexpr qsizetype kAnswerKept = 1024LL * 1024;

class PlainDialect final : public Dialect {
public:
    explicit PlainDialect(const Brief &brief)
        : Dialect(brief)
    {
    }

    bool hasSentAll() const override { return true; }

    Conclusion concludeFromExit(std::optional<int> exitCode) const override
    {
        return exitCode == 0 ? Conclusion{.ending = Ending::Completed} : Dialect::concludeFromExit(exitCode);
    }

    QString answer() const override
    {
        QString text = m_tail.right(kAnswerKept);
        while (text.endsWith(u'\n') || text.endsWith(u'\r'))
            text.chop(1);
        return m_printed > kAnswerKept ? "[the earlier output is in the task's logs]\n" + text : text;
    }

private:
    void onBegin() override { send(brief().prompt.toUtf8()); }
    void onOutput(QByteArrayView bytes) override { addOutput(bytes); }

    void onEnd() override { addEvent(EventKind::Diagnostics, errorsTail()); }

    void onOutputText(const QString &text) override
    {
        m_printed += text.size();
        m_tail += text;
        if (m_tail.size() > 2 * kAnswerKept)
            m_tail.remove(0, m_tail.size() - kAnswerKept);
    }

    QString m_tail;
    qint64 m_printed = 0;
};

} // namespace

std::unique_ptr<Dialect> makePlainDialect(const Brief &brief)
{
    return std::make_unique<PlainDialect>(brief);
}

} // namespace hostler
