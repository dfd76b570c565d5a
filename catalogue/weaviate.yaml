id: weaviate
name: Weaviate
reference: https://docs.weaviate.io/weaviate/client-libraries
packages:
  python: [weaviate]
  js: [weaviate-client]
rules:
  - { is: handle, match: [collections.get, collections.use, collections.create], key: [0, name] }
  - is: write
    match: [data.insert, data.insert_many, data.insertMany, data.update, data.replace, add_object]
    medium: vector
    key: this
    value: [0, properties]
  - { is: read, match: [query.near*, query.hybrid, query.bm25, query.fetch*], medium: vector, key: this }
