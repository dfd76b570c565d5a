id: go-kong
name: Kong
reference: https://pkg.go.dev/github.com/alecthomas/kong
packages:
  go: [github.com/alecthomas/kong]
rules:
  - { is: input, match: Parse, from: arguments, into: 0 }
