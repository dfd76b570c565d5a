id: agno
name: Agno and Phidata
reference: https://docs.agno.com
packages:
  python: [agno, phi]
rules:
  - { is: model, match: [run, arun, print_response, aprint_response, cli_app, acli_app], on: [Agent, Team, Assistant] }
  - { is: tool, match: [Agent, Team, Assistant, Toolkit], callback: tools, when: tools }
  - { is: tool, match: [tool, Toolkit.register], callback: 0 }
  - is: builtin-tool
    match:
      [DuckDuckGo*, TavilyTools, ExaTools, GoogleSearchTools, WikipediaTools, WebsiteTools, YFinanceTools, ArxivTools]
    does: fetch
  - { is: builtin-tool, match: [ShellTools, PythonTools, FileTools], does: execute }
  # A database alone only stores runs; these options replay them.
  - is: history
    match: [Agent, Team, Assistant]
    medium: database
    when: [add_history_to_context, add_history_to_messages, enable_user_memories, enable_agentic_memory]
  - { is: read, match: [get_user_memories, aget_user_memories], medium: memory-service, key: this }
  - { is: write, match: add_user_memory, medium: memory-service, key: this, value: [0, memory] }
