id: go-anthropic
name: Anthropic for Go
reference: https://pkg.go.dev/github.com/anthropics/anthropic-sdk-go
packages:
  go: [github.com/anthropics/anthropic-sdk-go, github.com/liushuangls/go-anthropic]
rules:
  - { is: model, match: [Messages.New, Messages.NewStreaming, CreateMessages, CreateMessagesStream], input: 1 }
  - { is: mutate, match: Accumulate, into: this, value: 0 }
