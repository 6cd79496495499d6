#pragma once

#include <QPointer>
#include <QThreadPool>

#include <functional>

namespace hostler {

/// Threads for work that blocks. A job holds copies of all that it uses: whoever asked for it may be gone before it
/// ends.
class Workers : public QObject {
public:
    /// The jobs wait for git and for processes. With a thread per core, a few slow ones would hold up all others.
    explicit Workers(int mostThreads = 2048);
    /// Waits for the jobs, and drops their results.
    ~Workers() override;

    void run(std::function<void()> job);

    /// Calls `then` with the job's result on this object's thread, if `context` is still there.
    template <typename Job, typename Then>
    void run(QObject *context, Job job, Then then)
    {
        run([this, alive = QPointer(context), work = std::move(job), deliver = std::move(then)] {
            QMetaObject::invokeMethod(this, [alive, deliver, result = work()] {
                if (alive)
                    deliver(result);
            });
        });
    }

private:
    QThreadPool m_pool;
};

} // namespace hostler
