schemaVersion: 1
name: claude-code-hooks
source: The hook input types of @anthropic-ai/claude-agent-sdk 0.3.358
agent: claude-code
recognise:
  # Other agents borrow `hook_event_name`, but have other names for their events.
  hook_event_name: { matches: '^[a-z]+$' }
  transcript_path: { exists: true }
fields:
  session: session_id
  turn: prompt_id
  # A payload has no time of its own. The hook command may add one.
  time: timestamp
steps:
  # No `source` shows a turn that nobody asked for. A wake-up repeats what the user gave /loop or scheduled, and
  # `system` also brings a person's message from a channel, and the end of work that the user started.
  - is: prompt
    when: { hook_event_name: UserPromptSubmit }
    id: prompt_id
    text: prompt
  - is: call
    when: { hook_event_name: PreToolUse }
    id: tool_use_id
    tool: tool_name
    input: tool_input
  - is: result
    when: { hook_event_name: [PostToolUse, PostToolUseFailure] }
    id: tool_use_id
    tool: tool_name
    input: tool_input
    text: [error, tool_response.file.content, tool_response]
    failed: { hook_event_name: PostToolUseFailure }
  - is: reply
    when: { hook_event_name: Stop }
    text: last_assistant_message
  - is: load
    when: { hook_event_name: InstructionsLoaded }
    file: file_path
  # A skill that the user types goes past the Skill tool.
  - is: call
    when: { hook_event_name: UserPromptExpansion, expansion_type: slash_command }
    tool: expansion_type
    input: command_name
tools:
  - { kind: act, tool: ^slash_command$, skill: $ }
