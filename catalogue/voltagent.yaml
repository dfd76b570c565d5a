id: voltagent
name: VoltAgent
reference: https://voltagent.dev/docs/
packages:
  js: ['@voltagent/core']
rules:
  - { is: model, match: [generateText, streamText, generateObject, streamObject], on: Agent }
  - { is: tool, match: createTool, callback: execute }
