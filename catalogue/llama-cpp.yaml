id: llama-cpp
name: llama.cpp bindings
reference: https://llama-cpp-python.readthedocs.io
packages:
  python: [llama_cpp]
  js: [node-llama-cpp, llama.rn]
rules:
  - is: model
    match:
      [create_completion, create_chat_completion, create_chat_completion_openai_v1, Llama.(), Llama.from_pretrained.()]
  - is: model
    match:
      [LlamaChatSession.prompt, LlamaChatSession.promptWithMeta, LlamaChat.generateResponse, generateCompletion,
       initLlama.completion]
  - { is: history, match: LlamaChatSession, medium: checkpoint, volatile: true }
  - { is: tool, match: defineChatSessionFunction, callback: handler }
programs:
  - { command: llama-cli, with: [-p, --prompt, -f, --file] }
