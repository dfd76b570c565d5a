id: go-mcp
name: Model Context Protocol for Go
reference: https://pkg.go.dev/github.com/mark3labs/mcp-go
packages:
  go: [github.com/mark3labs/mcp-go, github.com/modelcontextprotocol/go-sdk]
rules:
  - { is: fetch, match: [CallTool, ReadResource] }
  - { is: tool, match: AddTool, callback: 1.. }
