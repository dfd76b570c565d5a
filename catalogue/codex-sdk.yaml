id: codex-sdk
name: Codex SDK
reference: https://developers.openai.com/codex/sdk
packages:
  js: ['@openai/codex-sdk']
rules:
  - { is: model, match: [run, runStreamed], on: [startThread, resumeThread, Thread] }
  - { is: history, match: startThread, medium: checkpoint, volatile: true }
  - { is: history, match: resumeThread, medium: checkpoint }
