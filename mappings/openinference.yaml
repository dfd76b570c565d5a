schemaVersion: 1
name: openinference
source: The attributes of @arizeai/openinference-semantic-conventions 2.17.0
recognise:
  attributes.openinference.span.kind: { exists: true }
fields:
  agent: resource.service.name
  session: attributes.session.id
  time: endTimeUnixNano
  scope: traceId
steps:
  - is: result
    each: attributes.llm.input_messages.*.message
    where: { tool_call_id: { exists: true } }
    id: tool_call_id
    text: &text [content, contents.*.type=text.text]
  - is: prompt
    each: attributes.llm.input_messages.-1.message
    where: { role: user }
    id: *text
    text: *text
  - is: call
    each: attributes.llm.output_messages.*.message.tool_calls.*.tool_call
    where: { id: { exists: true } }
    id: id
    tool: function.name
    input: function.arguments
    saw: &saw $.attributes.llm.input_messages.*.message.tool_call_id
    context: &context
      - $.attributes.llm.input_messages.*.message.content
      - $.attributes.llm.input_messages.*.message.contents.*.message_content.text
  - is: reply
    each: attributes.llm.output_messages.*.message
    id: *text
    text: *text
    saw: *saw
    context: *context
  - is: result
    when: { attributes.openinference.span.kind: TOOL }
    id: [attributes.tool.id, attributes.tool_call.id, spanId]
    tool: [attributes.tool.name, name]
    input: attributes.input.value
    text: [attributes.output.value, status.message]
    failed: &failed { status.code: [2, STATUS_CODE_ERROR] }
  - is: result
    when: { attributes.openinference.span.kind: RETRIEVER }
    reads: true
    id: spanId
    tool: name
    input: attributes.input.value
    text: [attributes.retrieval.documents.*.document.content, attributes.output.value]
    failed: *failed
  # An agent's span repeats the question and the answer of its model calls, so their texts serve as ids.
  - is: prompt
    when: &agent { attributes.openinference.span.kind: AGENT, attributes.input.mime_type: { not: [application/json] } }
    id: attributes.input.value
    text: attributes.input.value
  - is: reply
    when: *agent
    where: { attributes.output.mime_type: { not: [application/json] } }
    id: attributes.output.value
    text: attributes.output.value
