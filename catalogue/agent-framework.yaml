id: agent-framework
name: Microsoft Agent Framework
reference: https://github.com/microsoft/agent-framework
packages:
  python: [agent_framework]
rules:
  - { is: model, match: [Agent.run, as_agent.run, '*Client.get_response'] }
  - { is: tool, match: [Agent, as_agent], callback: tools, when: tools }
  - { is: history, match: create_session, medium: checkpoint, volatile: true }
