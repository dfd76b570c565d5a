id: trpc
name: tRPC
reference: https://trpc.io/docs/server/procedures
packages:
  js: ['@trpc/server']
rules:
  - { is: handler, match: [query, mutation, subscription], callback: 0, trigger: request }
