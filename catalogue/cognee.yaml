id: cognee
name: Cognee
reference: https://docs.cognee.ai
packages:
  python: [cognee]
rules:
  - { is: write, match: [add, remember], medium: memory-service, key: this, value: [0, data] }
  - { is: read, match: [search, recall], medium: memory-service, key: this }
