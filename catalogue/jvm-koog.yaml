id: jvm-koog
name: Koog
reference: https://docs.koog.ai
packages:
  jvm: [ai.koog]
rules:
  - { is: model, match: AIAgent.run }
  - { is: model, match: [execute, executeStreaming], on: ['*Executor'], input: [0, prompt] }
