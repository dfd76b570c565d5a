id: go-ollama
name: Ollama for Go
reference: https://pkg.go.dev/github.com/ollama/ollama/api
packages:
  go: [github.com/ollama/ollama/api, github.com/jmorganca/ollama/api]
rules:
  - { is: model, match: [Chat, Generate], input: 1 }
