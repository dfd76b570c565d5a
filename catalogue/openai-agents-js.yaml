id: openai-agents-js
name: OpenAI Agents SDK
reference: https://openai.github.io/openai-agents-js/
packages:
  js: ['@openai/agents', '@openai/agents-*']
rules:
  # Kept from Python, where many projects have an agents package of their own with a run in it.
  - { is: model, match: run }
