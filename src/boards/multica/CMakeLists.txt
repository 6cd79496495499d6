hostler_library(multica
    SOURCES
        accounts.cpp
        admission.cpp
        agent_port.cpp
        briefing.cpp
        checkouts.cpp
        connection.cpp
        daemon_socket.cpp
        guest_gate.cpp
        guest_rules.cpp
        job.cpp
        outbox.cpp
        review.cpp
        runtime_admin.cpp
        runtime_requests.cpp
        runtimes.cpp
        skills.cpp
        update_request.cpp
        web_app.cpp
        workspace.cpp
    USES hostler_boards hostler_confinement hostler_net hostler_system hostler_worksite
    PRIVATE Qt6::WebSockets)
