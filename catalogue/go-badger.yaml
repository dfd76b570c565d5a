id: go-badger
name: Badger
reference: https://pkg.go.dev/github.com/dgraph-io/badger/v4
packages:
  go: [github.com/dgraph-io/badger]
rules:
  - { is: write, match: Set, medium: key-value, key: 0, value: 1 }
  - { is: read, match: Get, medium: key-value, key: 0 }
  - { is: storage, match: WithInMemory, at: 0, memory: 'true' }
