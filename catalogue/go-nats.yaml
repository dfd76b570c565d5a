id: go-nats
name: NATS for Go
reference: https://pkg.go.dev/github.com/nats-io/nats.go
packages:
  go: [github.com/nats-io/nats.go]
rules:
  - { is: subscribe, match: [Subscribe, QueueSubscribe], key: 0, callback: 1.. }
  - { is: publish, match: Publish, key: 0, value: 1 }
