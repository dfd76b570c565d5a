id: supermemory
name: Supermemory
reference: https://supermemory.ai/docs
packages:
  python: [supermemory]
  js: [supermemory]
rules:
  - { is: write, match: add, medium: memory-service, key: this, value: content }
  - is: read
    match: [search.execute, search.memories, search.documents, profile, memories.list, documents.list]
    medium: memory-service
    key: this
