id: cohere
name: Cohere
reference: https://docs.cohere.com/reference/chat
packages:
  python: [cohere]
  js: [cohere-ai]
rules:
  - { is: model, match: [chat, chat_stream, chatStream, generate, generate_stream, generateStream] }
