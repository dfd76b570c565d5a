id: go-resty
name: Resty
reference: https://pkg.go.dev/github.com/go-resty/resty/v2
packages:
  go: [github.com/go-resty/resty, resty.dev]
rules:
  - { is: fetch, match: [Get, Post, Put, Patch], on: [R, NewRequest], url: 0 }
