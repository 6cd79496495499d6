#include "platform/power.h"

#include "platform/windows/system.h"

namespace hostler::platform {

/// Closing the handle withdraws the request.
struct StayAwake::Request {
    Handle handle;
};

StayAwake::StayAwake()
    : m_request(std::make_shared<Request>())
{
    std::wstring why = L"Hostler: an agent is at work";
    REASON_CONTEXT reason{.Version = POWER_REQUEST_CONTEXT_VERSION, .Flags = POWER_REQUEST_CONTEXT_SIMPLE_STRING};
    reason.Reason.SimpleReasonString = why.data();
    m_request->handle = owning(::PowerCreateRequest(&reason));
    if (!m_request->handle)
        return;
    ::PowerSetRequest(rawOf(m_request->handle), PowerRequestSystemRequired);
    // With Modern Standby, programs are frozen soon after the screen goes dark.
    ::PowerSetRequest(rawOf(m_request->handle), PowerRequestExecutionRequired);
}

StayAwake::~StayAwake() = default;

} // namespace hostler::platform
