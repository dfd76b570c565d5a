id: go-cohere
name: Cohere for Go
reference: https://pkg.go.dev/github.com/cohere-ai/cohere-go/v2
packages:
  go: [github.com/cohere-ai/cohere-go]
rules:
  - { is: model, match: [Chat, ChatStream, Generate, GenerateStream], input: 1 }
