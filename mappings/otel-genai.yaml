schemaVersion: 1
name: otel-genai
source: >-
  The GenAI attributes of @opentelemetry/semantic-conventions 1.45.0, and the memory operations of
  open-telemetry/semantic-conventions-genai
recognise:
  attributes.gen_ai.operation.name: { exists: true }
fields:
  # Not gen_ai.agent.name, which only some spans of a trace have.
  agent: resource.service.name
  session: [attributes.gen_ai.conversation.id, attributes.session.id]
  time: endTimeUnixNano
  scope: traceId
steps:
  - is: result
    each: attributes.gen_ai.input.messages.*.parts.*
    where: { type: tool_call_response, id: { exists: true } }
    id: id
    text: [response, result]
  - is: prompt
    each: attributes.gen_ai.input.messages.-1
    where: { role: user, parts.*.type: text }
    id: &text parts.type=text.content
    text: *text
  - is: call
    when: &model { attributes.gen_ai.operation.name: [chat, generate_content, text_completion] }
    each: attributes.gen_ai.output.messages.*.parts.*
    where: { type: tool_call, id: { exists: true } }
    id: id
    tool: name
    input: arguments
    saw: &saw $.attributes.gen_ai.input.messages.*.parts.type=tool_call_response.id
    context: &context
      - $.attributes.gen_ai.system_instructions.*.content
      - $.attributes.gen_ai.input.messages.*.parts.*.content
  - is: reply
    when: [*model, { attributes.gen_ai.operation.name: [invoke_agent, invoke_workflow] }]
    each: attributes.gen_ai.output.messages.*
    where: { parts.*.type: text }
    # An agent's span repeats the answer of its last model call.
    id: *text
    text: *text
    saw: *saw
    context: *context
  - is: result
    when: { attributes.gen_ai.operation.name: execute_tool }
    id: [attributes.gen_ai.tool.call.id, spanId]
    tool: [attributes.gen_ai.tool.name, name]
    input: attributes.gen_ai.tool.call.arguments
    text: [attributes.gen_ai.tool.call.result, status.message]
    failed: &failed [{ status.code: [2, STATUS_CODE_ERROR] }, { attributes.error.type: { exists: true } }]
  - is: result
    when: { attributes.gen_ai.operation.name: retrieval }
    reads: true
    id: spanId
    tool: [attributes.gen_ai.data_source.id, name]
    input: attributes.gen_ai.retrieval.query.text
    text: [attributes.gen_ai.retrieval.documents.*.content, attributes.gen_ai.retrieval.documents]
    failed: *failed
  # An operation counts as a call of the tool of its name.
  - is: result
    when: { attributes.gen_ai.operation.name: [create_memory, update_memory, upsert_memory] }
    id: spanId
    tool: &operation attributes.gen_ai.operation.name
    input: [attributes.gen_ai.memory.records, attributes.gen_ai.memory.record.id]
    text: status.message
    failed: *failed
  - is: result
    when: { attributes.gen_ai.operation.name: search_memory }
    id: spanId
    tool: *operation
    input: attributes.gen_ai.memory.query.text
    text: [attributes.gen_ai.memory.records.*.content, status.message]
    failed: *failed
  - is: result
    when: { attributes.gen_ai.operation.name: [delete_memory, delete_memory_store] }
    id: spanId
    tool: *operation
    input: [attributes.gen_ai.memory.record.id, attributes.gen_ai.memory.store.id]
    text: status.message
    failed: *failed
tools:
  # A record's id and metadata are not what it says.
  - { kind: remember, tool: ^(create|update|upsert)_memory$, when: { 0.content: { exists: true } }, text: '*.content' }
