id: gpt4all
name: GPT4All
reference: https://docs.gpt4all.io
packages:
  python: [gpt4all]
  js: [gpt4all]
rules:
  - { is: model, match: [GPT4All.generate, createCompletion, createCompletionStream, createCompletionGenerator] }
  - { is: history, match: createChatSession, medium: checkpoint, volatile: true }
