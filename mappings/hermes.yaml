schemaVersion: 1
name: hermes
source: The shell hooks' payloads and the tool schemas of hermes-agent 0.19.0, and its page on event hooks
agent: hermes
# The plugin in docs/traces.md writes what a shell hook gets, and adds `time` and `system_prompt`.
recognise:
  hook_event_name: { matches: '^[a-z]+(_[a-z]+)+$' }
  session_id: { exists: true }
  extra: { exists: true }
fields:
  session: session_id
  turn: extra.turn_id
  # Some providers number the calls of each turn anew.
  scope: [extra.turn_id, session_id]
  time: time
steps:
  - is: prompt
    when: { hook_event_name: pre_llm_call }
    where:
      # After a turn, a copy of the agent may be told to save what it learned. That is no exchange with anyone.
      - extra.user_message: &exchange { matches: '^(?!Review the conversation above)' }
      - extra.user_message.*.text: { exists: true }
    id: extra.turn_id
    text: [extra.user_message.*.text, extra.user_message]
  - is: result
    when: { hook_event_name: post_tool_call }
    id: extra.tool_call_id
    tool: tool_name
    input: tool_input
    text: [extra.error_message, extra.result]
    failed:
      - extra.status: [error, blocked]
      - extra.result.success: false
      # A write that waits for approval has changed nothing yet.
      - extra.result.staged: true
  - is: reply
    when:
      hook_event_name: post_llm_call
      extra.assistant_response: { matches: '^(?!\s*(\[SILENT\]|(SILENT|NO[_ ]REPLY)\s*$))(?![\s\S]*\n\s*\[SILENT\]\s*$)' }
    where: [{ extra.user_message: *exchange }, { extra.user_message.*.type: { exists: true } }]
    id: extra.turn_id
    text: extra.assistant_response
    context: system_prompt
tools:
  - kind: remember
    tool: ^memory$
    when: [{ action: &keeps [add, replace] }, { operations.*.action: *keeps }]
    text: [operations.*.content, content]
  - { kind: recall, tool: ^session_search$ }
  - kind: revise
    tool: ^skill_manage$
    when: { action: [create, patch, edit, write_file] }
    skill: name
    text: [content, new_string, file_content]
  - { kind: recall, tool: ^skill_view$, skill: name }
  - { kind: observe, tool: ^(skills_list|web_extract)$ }
  - { kind: act, tool: ^send_message$, when: { action: { not: [list] } }, form: communication }
