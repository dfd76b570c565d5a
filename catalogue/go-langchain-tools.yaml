id: go-langchain-tools
name: LangChainGo's tools
reference: https://pkg.go.dev/github.com/tmc/langchaingo/tools
packages:
  go: [github.com/tmc/langchaingo/tools]
rules:
  - { is: fetch, match: Call }
