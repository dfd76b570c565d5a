id: swift-ollama
name: Ollama for Swift
reference: https://github.com/mattt/ollama-swift
packages:
  swift: [Ollama, OllamaKit]
rules:
  - { is: model, match: [chat, chatStream, generate, generateStream], on: [Client, OllamaKit] }
