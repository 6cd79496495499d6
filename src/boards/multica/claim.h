#pragma once

// A task as the server hands it over. The names are the server's.

#include "core/json.h"

namespace hostler::multica {

struct Identified {
    QString id;

    static void fields(auto &self, auto &&field) { field("id", self.id); }
};

struct SkillRef {
    QString id;
    QString source;
    QString hash;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("source", self.source);
        field("hash", self.hash);
    }
};

struct HiddenSkill {
    QString runtimeId;
    QString key;
    QString name;

    static void fields(auto &self, auto &&field)
    {
        field("runtime_id", self.runtimeId);
        field("key", self.key);
        field("name", self.name);
    }
};

struct Agent {
    QString id;
    QString name;
    QString instructions;
    QString model;
    QString thinkingLevel;
    QString serviceTier;
    QJsonObject environment;
    QStringList arguments;
    QJsonObject mcpConfig;
    std::vector<SkillRef> skills;
    std::vector<HiddenSkill> hiddenSkills;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("name", self.name);
        field("instructions", self.instructions);
        field("model", self.model);
        field("thinking_level", self.thinkingLevel);
        field("service_tier", self.serviceTier);
        field("custom_env", self.environment);
        field("custom_args", self.arguments);
        field("mcp_config", self.mcpConfig);
        field("skill_refs", self.skills);
        field("disabled_runtime_skills", self.hiddenSkills);
    }
};

struct Repository {
    QString url;
    QString description;
    QString ref;

    static void fields(auto &self, auto &&field)
    {
        field("url", self.url);
        field("description", self.description);
        field("ref", self.ref);
    }
};

struct Comment {
    QString id;
    QString threadId;
    QString authorType;
    QString authorName;
    QString content;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("thread_id", self.threadId);
        field("author_type", self.authorType);
        field("author_name", self.authorName);
        field("content", self.content);
    }
};

struct Resource {
    QString id;
    QString type;
    QJsonObject ref;
    QString createdBy; ///< Not in a claim.

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("resource_type", self.type);
        field("resource_ref", self.ref);
        field("created_by", self.createdBy);
    }
};

struct Attribution {
    std::optional<Identified> originator;
    std::optional<Identified> initiator;

    static void fields(auto &self, auto &&field)
    {
        field("originator", self.originator);
        field("initiator", self.initiator);
    }
};

struct Claim {
    QString id;
    QString runtimeId;
    QString workspaceId;
    QString token;
    QString title;
    Agent agent;
    Attribution attribution;
    QString initiatorName;
    QString workspaceContext;
    std::vector<QJsonObject> issueStatuses;
    std::vector<Repository> repositories;
    QString projectId;
    QString projectTitle;
    QString projectDescription;
    std::vector<Resource> resources;
    QString priorSession;

    QString issueId;
    QString handoffNote;
    std::vector<QJsonObject> siblingRuns;
    Comment trigger;
    std::vector<Comment> earlierComments;
    bool isLeader = false;

    QString chatId;
    QString chatMessage;
    std::vector<QJsonObject> chatAttachments;
    QString chatChannel;
    QString chatType;

    QString autopilotId;
    QString autopilotRunId;
    QString autopilotDescription;
    QString autopilotSource;
    QJsonValue autopilotPayload;

    QString quickNote;
    QString quickPriority;
    QString quickDueDate;
    QStringList quickAttachments;
    QString parentIssueId;
    QString squadId;

    static void fields(auto &self, auto &&field)
    {
        field("id", self.id);
        field("runtime_id", self.runtimeId);
        field("workspace_id", self.workspaceId);
        field("auth_token", self.token);
        field("thread_name", self.title);
        field("agent", self.agent);
        field("attribution", self.attribution);
        field("initiator_name", self.initiatorName);
        field("workspace_context", self.workspaceContext);
        field("issue_statuses", self.issueStatuses);
        field("repos", self.repositories);
        field("project_id", self.projectId);
        field("project_title", self.projectTitle);
        field("project_description", self.projectDescription);
        field("project_resources", self.resources);
        field("prior_session_id", self.priorSession);
        field("issue_id", self.issueId);
        field("handoff_note", self.handoffNote);
        field("active_sibling_runs", self.siblingRuns);
        field("trigger_comment_id", self.trigger.id);
        field("trigger_thread_id", self.trigger.threadId);
        field("trigger_author_type", self.trigger.authorType);
        field("trigger_author_name", self.trigger.authorName);
        field("trigger_comment_content", self.trigger.content);
        field("coalesced_comments", self.earlierComments);
        field("is_leader_task", self.isLeader);
        field("chat_session_id", self.chatId);
        field("chat_message", self.chatMessage);
        field("chat_message_attachments", self.chatAttachments);
        field("chat_channel_type", self.chatChannel);
        field("chat_type", self.chatType);
        field("autopilot_id", self.autopilotId);
        field("autopilot_run_id", self.autopilotRunId);
        field("autopilot_description", self.autopilotDescription);
        field("autopilot_source", self.autopilotSource);
        field("autopilot_trigger_payload", self.autopilotPayload);
        field("quick_create_prompt", self.quickNote);
        field("quick_create_priority", self.quickPriority);
        field("quick_create_due_date", self.quickDueDate);
        field("quick_create_attachment_ids", self.quickAttachments);
        field("parent_issue_id", self.parentIssueId);
        field("squad_id", self.squadId);
    }
};

/// A claim, and what Hostler has settled about it. The server gives a claim only once, so this is on disk until the
/// task's result is delivered. It holds the task's token.
struct ClaimRecord {
    int format = 1;
    Claim claim;
    QDateTime claimedAt;
    QStringList command;     ///< Of a custom runtime, as the owner had allowed it at the claim.
    QStringList allowedOnce; ///< The kinds of request that the owner allowed for this task.
    bool isAdmitted = false; ///< The rest is known from then on.
    QString worksite;
    QString localDirectory;
    QString skillsFolder;
    bool instructionsChanged = false; ///< Since the worksite's last task.
    bool isConfined = false;
    QString guestToken; ///< What the agent gets in place of the claim's, unless the run is the owner's own.

    const QString &agentsToken() const { return guestToken.isEmpty() ? claim.token : guestToken; }
    /// With a margin. The token cannot be renewed.
    QDateTime tokenEnds() const { return claimedAt.addSecs((24LL * 3600) - 1800); }
    QString checkoutsFolder() const { return worksite + "/work"; }
    QString branch() const { return fill("agent/%1/%2", slugOf(claim.agent.name), worksite.section(u'/', -1)); }
    QString coAuthorFile() const { return worksite + "/co-author"; }

    static void fields(auto &self, auto &&field)
    {
        field("format", self.format);
        field("claim", self.claim);
        field("claimed_at", self.claimedAt);
        field("command", self.command);
        field("allowed_once", self.allowedOnce);
        field("is_admitted", self.isAdmitted);
        field("worksite", self.worksite);
        field("local_directory", self.localDirectory);
        field("skills_folder", self.skillsFolder);
        field("instructions_changed", self.instructionsChanged);
        field("is_confined", self.isConfined);
        field("guest_token", self.guestToken);
    }
};

} // namespace hostler::multica
