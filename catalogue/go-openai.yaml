id: go-openai
name: OpenAI for Go, and go-openai
reference: https://pkg.go.dev/github.com/openai/openai-go
packages:
  go: [github.com/openai/openai-go, github.com/sashabaranov/go-openai, github.com/sashabaranov/go-gpt3]
rules:
  - { is: model, match: [Completions.New, Completions.NewStreaming, Responses.New, Responses.NewStreaming], input: 1 }
  - is: model
    match: [CreateChatCompletion, CreateChatCompletionStream, CreateCompletion, CreateCompletionStream]
    input: 1
  - is: model
    match: [Chat.Completions.New, Chat.Completions.NewStreaming, CreateChatCompletion, CreateChatCompletionStream]
    input: 1
    anyReceiver: true
  - { is: model, match: [Transcriptions.New, CreateTranscription, CreateTranslation], input: 1, role: sensing }
  - { is: send, match: [Speech.New, CreateSpeech], value: 1 }
  - { is: mutate, match: AddChunk, into: this, value: 0 }
