id: openrouter
name: OpenRouter SDK
reference: https://openrouter.ai/docs/sdks/typescript
packages:
  js: ['@openrouter/sdk']
rules:
  - { is: model, match: [callModel, chat.send, responses.send] }
