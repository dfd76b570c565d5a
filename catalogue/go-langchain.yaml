id: go-langchain
name: LangChainGo
reference: https://pkg.go.dev/github.com/tmc/langchaingo
packages:
  go: [github.com/tmc/langchaingo]
rules:
  - { is: model, match: [GenerateContent, GenerateFromSinglePrompt, Call, chains.Run, chains.Predict], input: 1.. }
  - { is: history, match: 'NewConversation*Buffer', medium: memory-service, volatile: true }
  - { is: write, match: AddDocuments, medium: vector, key: this, value: 1 }
  - { is: read, match: SimilaritySearch, medium: vector, key: this }
