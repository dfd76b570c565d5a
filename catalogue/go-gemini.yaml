id: go-gemini
name: Gemini for Go
reference: https://pkg.go.dev/google.golang.org/genai
packages:
  go: [google.golang.org/genai, github.com/google/generative-ai-go, cloud.google.com/go/vertexai]
rules:
  - { is: model, match: [GenerateContent, GenerateContentStream], input: 1.. }
  - { is: model, match: [SendMessage, SendMessageStream, Send, SendStream], on: [Chats, Chat, StartChat, ChatSession] }
  - { is: history, match: [Chats.Create, StartChat], medium: memory-service, volatile: true }
