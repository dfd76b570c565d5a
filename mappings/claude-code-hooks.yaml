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
