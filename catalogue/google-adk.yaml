id: google-adk
name: Google Agent Development Kit
reference: https://google.github.io/adk-docs/
packages:
  python: [google.adk]
  js: ['@google/adk']
rules:
  - { is: model, match: [run, run_async, run_live, run_debug, runAsync], on: '*Runner' }
  - { is: tool, match: [Agent, LlmAgent], callback: tools, when: tools }
  - { is: tool, match: '*FunctionTool', callback: [0, func, execute] }
  - { is: builtin-tool, match: [google_search, url_context, GOOGLE_SEARCH], does: fetch, as: value }
  - { is: builtin-tool, match: '*CodeExecutor', does: execute }
  - { is: history, match: [InMemorySessionService, InMemoryRunner], medium: checkpoint, volatile: true }
  - { is: history, match: [DatabaseSessionService, SqliteSessionService, VertexAiSessionService], medium: checkpoint }
  - is: write
    match: [add_session_to_memory, addSessionToMemory]
    medium: memory-service
    key: this
    value: [0, session]
  - { is: read, match: [search_memory, searchMemory], medium: memory-service, key: this }
