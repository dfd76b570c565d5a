schemaVersion: 1
name: openclaw
source: The plugin hook types of openclaw 2026.9.6, commit eb377ac59e6c9fd6c7705028034812becf00271b
agent: openclaw
# A handler gets `event` and `ctx`. The plugin in docs/traces.md adds `hook`, `time` and `systemPrompt`.
recognise:
  hook: [llm_input, llm_output, before_tool_call, after_tool_call]
  event: { exists: true }
  ctx: { exists: true }
fields:
  # Not sessionKey, which stays the same when the user starts a new conversation.
  session: [event.sessionId, ctx.sessionId]
  time: time
  scope: [event.runId, ctx.runId, ctx.sessionId]
  turn: [event.runId, ctx.runId]
steps:
  - is: prompt
    # A `memory` run saves notes before compaction, and is no exchange with anyone.
    when: { hook: llm_input, ctx.trigger: { not: [memory] } }
    id: event.runId
    text: event.prompt
    # Reminders, periodic tasks and finished commands also run as heartbeats, but with prompts of their own.
    # A `System:` line brings an event, which may be the end of work that the user asked for.
    self:
      ctx.trigger: heartbeat
      event.prompt: { matches: '^(?![\s\S]*\bSystem[^:\n]{0,20}: \[)[\s\S]*Follow the heartbeat monitor scratch context' }
  - is: call
    # Without both ids it could not be paired with its result, which repeats the call anyway.
    when:
      hook: before_tool_call
      event.toolName: { not: [heartbeat_respond] }
      event.runId: { exists: true }
      event.toolCallId: { exists: true }
    id: event.toolCallId
    tool: event.toolName
    input: event.params
  - is: result
    when: { hook: after_tool_call, event.toolName: { not: [heartbeat_respond] } }
    id: event.toolCallId
    tool: event.toolName
    input: event.params
    text: [event.error, event.result.content.*.text, event.result]
    failed:
      - event.error: { exists: true }
      - event.result.details.status: not_found
  # This tool is how a heartbeat speaks. Its result is a receipt, and no outcome.
  - is: reply
    when:
      hook: after_tool_call
      event.toolName: heartbeat_respond
      event.params.notify: true
      event.error: { exists: false }
    id: event.toolCallId
    text: [event.params.notificationText, event.params.summary]
  - is: reply
    when: { hook: llm_output, ctx.trigger: { not: [memory] } }
    # Earlier texts were written before tool results that stand above them in the file.
    each: event.assistantTexts.-1
    where: { .: { matches: '^(?!\W*(NO_REPLY|HEARTBEAT_OK))(?![\s\S]*(NO_REPLY|HEARTBEAT_OK)\W*$)' } }
    id: .
    text: .
    context: $.systemPrompt
tools:
  # A relative path starts at the agent's own workspace.
  - kind: remember
    tool: &write ^(write|edit)$
    file: &memory ^(\./|.*/\.openclaw[^/]*/workspace[^/]*/)?(USER|memory/.+)\.md$
  - kind: revise
    tool: *write
    file: &skills ^(\./|.*/\.openclaw[^/]*/workspace[^/]*/)?skills/.+/SKILL\.md$
  - { kind: recall, tool: ^read$, file: *memory }
  - { kind: recall, tool: ^read$, file: *skills }

  - { kind: revise, tool: &workshop ^skill_workshop$, when: { action: apply }, target: skill, text: proposal_id }
  - kind: revise
    tool: *workshop
    when: { target: personal, action: [create, update] }
    target: skill
    text: [proposal_content, name, skill_id]
  # A proposal changes nothing until it is applied.
  - { kind: act, tool: *workshop, when: { action: [create, update, revise, patch] }, form: preparation }
  - { kind: recall, tool: *workshop, when: { action: read } }
  - { kind: observe, tool: *workshop, when: { action: [list, inspect, history, prepare_patch] } }
  - { kind: act, tool: ^message$, when: { action: send }, form: communication }
