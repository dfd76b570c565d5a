id: qdrant
name: Qdrant
reference: https://api.qdrant.tech
packages:
  python: [qdrant_client]
  js: ['@qdrant/js-client-rest', '@qdrant/qdrant-js']
rules:
  - is: write
    match: [upsert, upload_points, upload_collection, set_payload, setPayload, '*QdrantClient.add']
    medium: vector
    key: [0, collection_name]
    value: [1, points, payload, documents]
  - is: read
    match: ['*QdrantClient.search', '*QdrantClient.query', query_points, scroll, retrieve]
    medium: vector
    key: [0, collection_name]
  - { is: storage, match: '*QdrantClient', at: [0, location, path], memory: ':memory:' }
