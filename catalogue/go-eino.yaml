id: go-eino
name: Eino
reference: https://pkg.go.dev/github.com/cloudwego/eino
packages:
  go: [github.com/cloudwego/eino, github.com/cloudwego/eino-ext]
rules:
  - { is: model, match: [Generate, Stream], on: ['*ChatModel', NewAgent, Agent], input: [this, 1] }
  - { is: tool, match: [InferTool, NewTool], callback: 1.. }
