id: small-vector-stores
name: Upstash Vector, Vectra and NanoVectorDB
reference: https://upstash.com/docs/vector
packages:
  python: [upstash_vector, nano_vectordb]
  js: ['@upstash/vector', vectra]
rules:
  - { is: write, match: [upsert, insertItem, upsertItem], medium: vector, key: this, value: [0, vectors, datas] }
  - { is: read, match: [query, queryItems, listItems], medium: vector, key: this }
