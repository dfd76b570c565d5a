id: haystack
name: Haystack
reference: https://docs.haystack.deepset.ai
packages:
  python: [haystack, haystack_integrations]
rules:
  - { is: model, match: [run, run_async], on: ['*Generator', Agent] }
  - { is: mutate, match: add_component, into: this, value: [1, instance] }
  - { is: tool, match: [tool, Tool, create_tool_from_function], callback: [0, function] }
  - { is: write, match: [write_documents, write_documents_async], medium: vector, key: this, value: [0, documents] }
  - is: read
    match: [filter_documents, filter_documents_async, bm25_retrieval, embedding_retrieval]
    medium: vector
    key: this
  - { is: read, match: '*Retriever', medium: vector, key: [0, document_store] }
  - { is: builtin-tool, match: ['*WebSearch', LinkContentFetcher], does: fetch }
  - { is: storage, match: InMemoryDocumentStore, volatile: true, savedBy: save_to_disk }
  - { is: storage, match: '*DocumentStore', at: [0, location], memory: ':memory:' }
