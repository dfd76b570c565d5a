id: ollama
name: Ollama
reference: https://github.com/ollama/ollama/blob/main/docs/api.md
packages:
  python: [ollama]
  js: [ollama]
rules:
  - { is: model, match: [chat, generate] }
  - { is: tool, match: chat, callback: tools, when: tools }
  - { is: fetch, match: [web_search, web_fetch, webSearch, webFetch] }
programs:
  - { command: ollama, with: run }
