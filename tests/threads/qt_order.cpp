// ThreadSanitizer cannot see the locks inside a Qt that was built without it. So the linker sends our calls that hand
// work to another thread through here, where the order that Qt promises for each is stated.

#include <QCoreApplication>
#include <QThreadPool>

#include <dlfcn.h>
#include <sched.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, misc-use-internal-linkage)
extern "C" void __tsan_acquire(void *address);
extern "C" void __tsan_release(void *address);

#define HOSTLER_WRAP(result, name, parameters, symbol)                                                                 \
    result real##name parameters asm("__real_" symbol);                                                                \
    result name parameters asm("__wrap_" symbol);                                                                      \
    result name parameters

namespace {

char g_endedThreads;

/// A queued call comes after its sending, and before whichever thread is the last to let go of it.
class OrderedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit OrderedCall(QSlotObjectBase *call)
        : QSlotObjectBase(&dispatch)
        , m_call(call)
    {
        __tsan_release(this);
    }

private:
    static void dispatch(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments, bool * /*same*/)
    {
        auto *self = static_cast<OrderedCall *>(base);
        __tsan_acquire(self);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            __tsan_release(self);
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase *m_call;
};

bool beforeEvent(void **arguments)
{
    if (static_cast<QEvent *>(arguments[1])->type() == QEvent::MetaCall)
        __tsan_acquire(&g_endedThreads);
    return false;
}

void releaseAtEnd(QThread *thread)
{
    QObject::connect(thread, &QThread::finished, [] { __tsan_release(&g_endedThreads); });
}

const bool kWatchesEvents = QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);

} // namespace

HOSTLER_WRAP(bool, Invoke,
             (QObject * receiver, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type, void *result),
             "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")
{
    return realInvoke(receiver, new OrderedCall(slot), type, result);
}

HOSTLER_WRAP(void, StartJob, (QThreadPool * pool, std::function<void()> job, int priority),
             "_ZN11QThreadPool5startESt8functionIFvvEEi")
{
    auto *handed = new std::function(std::move(job));
    __tsan_release(handed);
    const auto run = [pool, handed] {
        __tsan_acquire(handed);
        (*handed)();
        delete handed;
        __tsan_release(pool);
    };
    realStartJob(pool, run, priority);
}

HOSTLER_WRAP(bool, WaitForJobs, (QThreadPool * pool, int milliseconds), "_ZN11QThreadPool11waitForDoneEi")
{
    const bool areDone = realWaitForJobs(pool, milliseconds);
    __tsan_acquire(pool);
    return areDone;
}

/// Here too, so that it comes before the slots that the creator connects.
HOSTLER_WRAP(QThread *, CreateThread, (std::future<void> && job), "_ZN7QThread16createThreadImplEOSt6futureIvE")
{
    QThread *thread = realCreateThread(std::move(job));
    releaseAtEnd(thread);
    return thread;
}

HOSTLER_WRAP(void, StartThread, (QThread * thread, QThread::Priority priority), "_ZN7QThread5startENS_8PriorityE")
{
    releaseAtEnd(thread);
    realStartThread(thread, priority);
}

HOSTLER_WRAP(bool, WaitForThread, (QThread * thread, QDeadlineTimer deadline), "_ZN7QThread4waitE14QDeadlineTimer")
{
    const bool hasEnded = realWaitForThread(thread, deadline);
    __tsan_acquire(&g_endedThreads);
    return hasEnded;
}

/// The sanitizer takes each clone for a fork, and in memory that QProcess's child shares it would stop watching us.
extern "C" int Clone(int (*run)(void *), void *stack, int flags, void *argument, int *pidfd) asm("clone");
int Clone(int (*run)(void *), void *stack, int flags, void *argument, int *pidfd)
{
    static const auto next = reinterpret_cast<decltype(&clone)>(dlsym(RTLD_NEXT, "clone"));
    return next(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, pidfd, nullptr, nullptr);
}

/// What these libraries do to their own memory is ordered by their own locks.
extern "C" const char *__tsan_default_suppressions()
{
    return "called_from_lib:libQt6Core.so\n"
           "called_from_lib:libQt6Network.so\n"
           "called_from_lib:libQt6DBus.so\n"
           "called_from_lib:libQt6Gui.so\n"
           "called_from_lib:libQt6XcbQpa.so\n"
           "called_from_lib:libxcb.so\n"
           "mutex:libX11.so\n"
           "called_from_lib:libdbus-1.so\n"
           "called_from_lib:libsecret-1.so\n"
           "called_from_lib:libglib-2.0.so\n"
           "called_from_lib:libgobject-2.0.so\n"
           "called_from_lib:libgio-2.0.so\n";
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, misc-use-internal-linkage)
