id: chroma
name: Chroma
reference: https://docs.trychroma.com/reference/python/collection
packages:
  python: [chromadb]
  js: [chromadb]
rules:
  - is: handle
    match:
      [get_or_create_collection, create_collection, get_collection, getOrCreateCollection, createCollection,
       getCollection]
    key: [0, name]
  - is: write
    match: ['*ollection.add', '*ollection.upsert', '*ollection.update']
    medium: vector
    key: this
    value: [documents, metadatas, embeddings]
  - { is: read, match: ['*ollection.query', '*ollection.get', '*ollection.peek'], medium: vector, key: this }
  - { is: storage, match: EphemeralClient, volatile: true }
  - { is: storage, match: Client, at: [0, settings], volatile: true }
  - is: storage
    match: Settings
    at: [is_persistent, persist_directory, chroma_server_host, chroma_api_impl]
    memory: 'false'
    volatile: true
  - { is: storage, match: PersistentClient, at: [0, path] }
  - { is: storage, match: ['*HttpClient', CloudClient] }
