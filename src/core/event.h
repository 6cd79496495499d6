#pragma once

#include "core/names.h"

#include <QDateTime>

namespace hostler {

enum class EventKind {
    Request,     ///< The prompt or a reply.
    Text,        ///< One whole message of the agent.
    Output,      ///< A piece of a stream, to be joined to its neighbours as it is.
    Diagnostics, ///< The end of what a tool that has no protocol wrote to standard error.
    Thinking,
    ToolCall,
    ToolResult,
    ToolError,
    Notice, ///< Hostler's own words.
};

constexpr auto namesOf(EventKind)
{
    using enum EventKind;
    return std::to_array<Named<EventKind>>({
        {Request, "request"},
        {Text, "text"},
        {Output, "output"},
        {Diagnostics, "diagnostics"},
        {Thinking, "thinking"},
        {ToolCall, "tool_call"},
        {ToolResult, "tool_result"},
        {ToolError, "tool_error"},
        {Notice, "notice"},
    });
}

inline constexpr qint64 kEventsInPage = 2000;

/// One entry of a task's transcript.
struct Event {
    EventKind kind = EventKind::Notice;
    QString text;  ///< For a tool call, what it acts on: the command, the file.
    QString name;  ///< The tool that is called or answers.
    QString input; ///< A tool call's arguments, as JSON.
    QDateTime time;
    qint64 number = 0; ///< Counts from 1 in each task. The store gives it.

    static Event now(EventKind kind, const QString &text)
    {
        return {.kind = kind, .text = text, .time = QDateTime::currentDateTimeUtc()};
    }

    static void fields(auto &self, auto &&field)
    {
        field("number", self.number);
        field("time", self.time);
        field("kind", self.kind);
        field("name", self.name);
        field("text", self.text);
        field("input", self.input);
    }
};

} // namespace hostler
