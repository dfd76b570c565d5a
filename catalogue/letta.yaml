id: letta
name: Letta
reference: https://docs.letta.com
packages:
  python: [letta_client, letta]
  js: ['@letta-ai/letta-client']
rules:
  - is: model
    match:
      [messages.create, messages.stream, messages.create_stream, messages.createStream, messages.create_async,
       messages.createAsync]
  # A Letta agent keeps, on the server, all that it is sent.
  - { is: history, match: [Letta, AsyncLetta, LettaClient], medium: memory-service }
  - { is: write, match: passages.create, medium: memory-service, key: owner, value: text }
  - { is: read, match: [passages.list, passages.search], medium: memory-service, key: owner }
  - is: write
    match: [blocks.create, blocks.update, blocks.modify]
    medium: memory-service
    key: owner
    value: value
  - { is: read, match: [blocks.retrieve, blocks.list, messages.list], medium: memory-service, key: owner }
  - { is: tool, match: [tools.upsert_from_function, tools.create_from_function], callback: func }
