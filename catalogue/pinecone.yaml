id: pinecone
name: Pinecone
reference: https://docs.pinecone.io/reference/api/introduction
packages:
  python: [pinecone]
  js: ['@pinecone-database/pinecone']
rules:
  - { is: handle, match: [Index, index, IndexAsyncio], key: [0, name] }
  - is: write
    match: [upsert, upsert_records, upsertRecords]
    medium: vector
    key: this
    value: [0.., vectors, records]
  - is: read
    match: [query, fetch, search, search_records, searchRecords]
    on: [Index*, index]
    medium: vector
    key: this
