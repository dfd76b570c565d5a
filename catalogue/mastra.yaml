id: mastra
name: Mastra
reference: https://mastra.ai/reference
packages:
  js: ['@mastra/*']
rules:
  - is: model
    match: [generate, stream, generateVNext, streamVNext, generateLegacy, streamLegacy, network]
    on: [Agent, getAgent, getAgentById]
  - { is: tool, match: createTool, callback: execute }
  - { is: handler, match: createStep, callback: execute, trigger: event }
  - { is: handler, match: registerApiRoute, callback: handler, trigger: request, route: 0 }
  - { is: history, match: Memory, medium: memory-service }
  - is: write
    match: [Memory.saveMessages, Memory.addMessage, Memory.updateWorkingMemory]
    medium: memory-service
    key: this
    value: [messages, content, workingMemory]
  - is: read
    match: [Memory.query, Memory.recall, Memory.rememberMessages, Memory.getWorkingMemory]
    medium: memory-service
    key: this
  - { is: write, match: '*Vector.upsert', medium: vector, key: indexName, value: [metadata, vectors] }
  - { is: read, match: '*Vector.query', medium: vector, key: indexName }
  - { is: storage, match: [LibSQLStore, LibSQLVector], at: [url, connectionUrl], memory: '*:memory:*' }
  - { is: storage, match: ['Postgres*', 'Pg*', 'Upstash*', 'Mongo*'] }
