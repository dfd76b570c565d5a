id: go-grpc
name: gRPC for Go
reference: https://grpc.io/docs/languages/go/generated-code/
packages:
  go: [global]
rules:
  # The lowering writes this call for each method that serves a remote call.
  - { is: handler, match: $serve, callback: 0, trigger: request }
