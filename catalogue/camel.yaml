id: camel
name: CAMEL
reference: https://docs.camel-ai.org
packages:
  python: [camel]
rules:
  - { is: model, match: [ChatAgent.step, ChatAgent.astep] }
