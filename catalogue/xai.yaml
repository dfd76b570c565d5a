id: xai
name: xAI
reference: https://github.com/xai-org/xai-sdk-python
packages:
  python: [xai_sdk]
rules:
  - { is: model, match: [sample, stream, parse], on: chat }
  - { is: mutate, match: chat.create.append, into: this, value: 0 }
