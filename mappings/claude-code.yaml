schemaVersion: 1
name: claude-code
source: >-
  Transcripts have no published spec. The messages follow SessionMessage and SDKUserMessage in
  @anthropic-ai/claude-agent-sdk 0.3.358, and the fields around them follow that package's transcript reader.
agent: claude-code
recognise:
  - { uuid: { exists: true }, sessionId: { exists: true }, type: { exists: true } }
  - { uuid: { exists: true }, session_id: { exists: true }, type: [user, assistant, system] }
fields:
  session: [sessionId, session_id]
  time: timestamp
  # Ids are unique everywhere, so a record that a resumed session repeats is imported once.
  scope: []
  node: uuid
  parent: parentUuid
steps:
  - is: prompt
    when:
      type: user
      isMeta: { not: [true] }
      isSynthetic: { not: [true] }
      isCompactSummary: { not: [true] }
      message.content.*.type: { not: [tool_result] }
    id: uuid
    text: [message.content.*.text, message.content]
    # An image has no text, and its bytes are no prompt.
    where:
      - { message.content.*.text: { exists: true } }
      - { message.content.*.type: { not: [image, document] } }
  - is: reply
    when: { type: assistant, message.model: { not: [<synthetic>] } }
    id: uuid
    text: message.content.*.text
  - is: call
    when: { type: assistant }
    each: message.content.*
    where: { type: tool_use }
    id: id
    tool: name
    input: input
  - is: result
    when: { type: user }
    each: message.content.*
    where: { type: tool_result }
    id: tool_use_id
    text: [content.*.text, content]
    failed: { is_error: true }
  - is: load
    when: { type: system, subtype: memory_recall }
    each: memories.*
    file: path
    text: content
  # The same recall, as a transcript keeps it.
  - is: load
    when: { type: attachment, attachment.type: relevant_memories }
    each: attachment.memories.*
    file: path
    text: content
  # A skill's text, whether the model or the user called for it.
  - is: load
    when: { type: user, message.content.*.text: { matches: '^Base directory for this skill: ' } }
    where: [{ isMeta: true }, { isSynthetic: true }]
    id: uuid
    text: message.content.*.text
