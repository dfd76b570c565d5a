id: pydantic-ai
name: Pydantic AI
reference: https://ai.pydantic.dev
packages:
  python: [pydantic_ai]
rules:
  - { is: model, match: [Agent.run, Agent.run_sync, Agent.run_stream*, Agent.iter, model_request*] }
  - { is: tool, match: [Agent.tool, Agent.tool_plain, FunctionToolset.tool, Tool, add_function], callback: 0 }
  - { is: tool, match: [Agent, FunctionToolset], callback: tools, when: tools }
  - is: builtin-tool
    match: [WebSearchTool, WebFetchTool, UrlContextTool, duckduckgo_search_tool, tavily_search_tool]
    does: fetch
  - { is: builtin-tool, match: CodeExecutionTool, does: execute }
  - { is: pass, match: [ModelMessagesTypeAdapter.validate_*, ModelMessagesTypeAdapter.dump_*], value: 0 }
