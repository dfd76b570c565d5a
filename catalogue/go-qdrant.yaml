id: go-qdrant
name: Qdrant for Go
reference: https://pkg.go.dev/github.com/qdrant/go-client/qdrant
packages:
  go: [github.com/qdrant/go-client]
rules:
  - { is: write, match: '*Client.Upsert', medium: vector, key: CollectionName, value: 1 }
  - { is: read, match: ['*Client.Query', '*Client.Scroll', '*Client.Get', '*Client.Search'], medium: vector, key: CollectionName }
