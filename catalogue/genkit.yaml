id: genkit
name: Genkit
reference: https://genkit.dev/docs/models/
packages:
  js: [genkit]
rules:
  - is: model
    match: [genkit.generate, genkit.generateStream, definePrompt.(), prompt.(), chat.send, chat.sendStream]
  - { is: history, match: chat, medium: checkpoint, volatile: true }
  - { is: tool, match: defineTool, callback: 1 }
  - { is: pass, match: defineFlow, value: 1 }
