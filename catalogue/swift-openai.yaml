id: swift-openai
name: OpenAI for Swift
reference: https://github.com/MacPaw/OpenAI
packages:
  swift: [OpenAI, OpenAISwift]
rules:
  - { is: model, match: [chats, chatsStream, createResponse, createResponseStreaming], on: [OpenAI, OpenAIProtocol], input: query }
  - { is: model, match: [audioTranscriptions, audioTranscriptionStream, audioTranslations], input: query, role: sensing }
  - { is: send, match: [audioCreateSpeech, audioCreateSpeechStream], value: query }
  - { is: model, match: [sendCompletion, sendChat, sendStreamingChat], on: OpenAISwift, input: with }
