schemaVersion: 1
id: memory-agent-js
name: LangGraph.js Memory Agent
domain: digital
kind: product
code:
  repo: https://github.com/langchain-ai/memory-agent-js
  commit: 5fa75323c60855c3635381da222353e27248a7fd
variants:
  - id: memory-agent-js
    configuration: >-
      The hosted chat graph, with a tool that stores user facts and a prompt that includes them.
