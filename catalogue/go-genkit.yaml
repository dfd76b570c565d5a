id: go-genkit
name: Genkit for Go
reference: https://pkg.go.dev/github.com/firebase/genkit/go/genkit
packages:
  go: [github.com/firebase/genkit/go]
rules:
  - { is: model, match: [Generate, GenerateText, GenerateData, GenerateStream, GenerateDataStream], input: 2.. }
  - { is: tool, match: DefineTool, callback: 3 }
  - { is: handler, match: [DefineFlow, DefineStreamingFlow], callback: 2, trigger: request }
