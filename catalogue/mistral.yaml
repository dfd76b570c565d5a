id: mistral
name: Mistral
reference: https://docs.mistral.ai/api
packages:
  python: [mistralai]
  js: ['@mistralai/mistralai']
rules:
  - { is: model, match: [complete, complete_async, stream, stream_async, parse, parse_async], on: [chat, agents, fim] }
  - { is: model, match: [MistralClient.chat, MistralClient.chat_stream, conversations.start, conversations.append] }
  - { is: model, match: [ocr.process, ocr.process_async, transcriptions.complete], role: sensing }
