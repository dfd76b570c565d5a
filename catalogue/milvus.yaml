id: milvus
name: Milvus
reference: https://milvus.io/docs
packages:
  python: [pymilvus]
  js: ['@zilliz/milvus2-sdk-node']
rules:
  - { is: handle, match: Collection, key: [0, name] }
  - is: write
    match: ['*MilvusClient.insert', '*MilvusClient.upsert']
    medium: vector
    key: [0, collection_name]
    value: [1, data]
  - is: read
    match: ['*MilvusClient.search', '*MilvusClient.query', '*MilvusClient.get', '*MilvusClient.hybrid_search']
    medium: vector
    key: [0, collection_name]
  - { is: write, match: [Collection.insert, Collection.upsert], medium: vector, key: this, value: [0, data] }
  - { is: read, match: [Collection.search, Collection.query], medium: vector, key: this }
  - { is: storage, match: '*MilvusClient', at: [0, uri] }
