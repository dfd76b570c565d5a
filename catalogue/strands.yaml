id: strands
name: Strands Agents
reference: https://strandsagents.com
packages:
  python: [strands]
rules:
  - { is: model, match: [Agent.(), Agent.invoke_async, Agent.stream_async, Agent.structured_output] }
  - { is: tool, match: tool, callback: 0 }
  - { is: history, match: Agent, medium: checkpoint, volatile: true }
  - { is: history, match: [FileSessionManager, S3SessionManager], medium: checkpoint }
