id: llamaindex
name: LlamaIndex
reference: https://docs.llamaindex.ai
packages:
  python: [llama_index]
  js: [llamaindex, '@llamaindex/*']
rules:
  - is: model
    match:
      [complete, acomplete, stream_complete, astream_complete, chat, achat, stream_chat, astream_chat, predict,
       apredict, structured_predict, astructured_predict, chat_with_tools, achat_with_tools, predict_and_call]
  - { is: model, match: [query, aquery], on: [as_query_engine, asQueryEngine, '*QueryEngine'] }
  - { is: model, match: [run, runStream], on: ['*Agent', AgentWorkflow, agent, multiAgent] }
  - { is: tool, match: [FunctionTool.from_defaults, FunctionTool.from, tool], callback: [0, fn, async_fn, execute] }
  - { is: tool, match: ['*Agent', '*Agent.from_tools', from_tools_or_functions], callback: [0, tools] }
  - is: history
    match:
      [ChatMemoryBuffer.from_defaults, ChatSummaryMemoryBuffer.from_defaults, Memory.from_defaults, ChatMemoryBuffer,
       createMemory, as_chat_engine, asChatEngine]
    medium: checkpoint
    volatile: true
  - is: write
    match: [put, aput, put_messages, aput_messages]
    on: ['*Memory', '*MemoryBuffer']
    medium: checkpoint
    key: this
    value: 0
    volatile: true
  - { is: read, match: [get, aget, get_all, aget_all], on: ['*Memory', '*MemoryBuffer'], medium: checkpoint, key: this }
  - is: write
    match: [insert, ainsert, insert_nodes, ainsert_nodes, insertNodes]
    on: ['*Index', load_index_from_storage]
    medium: vector
    key: this
    value: 0
  - is: read
    match: [as_retriever, as_query_engine, as_chat_engine, asRetriever, asQueryEngine, asChatEngine]
    medium: vector
    key: this
  - { is: write, match: persist, medium: vector, key: [0, persist_dir], value: this }
  - is: read
    match: [StorageContext.from_defaults, storageContextFromDefaults]
    medium: vector
    key: [persist_dir, persistDir]
    when: [persist_dir, persistDir]
  - { is: read, match: SimpleDirectoryReader, medium: file, key: [0, input_dir, input_files] }
  - { is: model, match: [chat, achat, stream_chat, astream_chat], on: [as_chat_engine, asChatEngine] }
  - is: storage
    match: [VectorStoreIndex, VectorStoreIndex.from_documents]
    at: storage_context
    volatile: true
    savedBy: persist
  - { is: storage, match: VectorStoreIndex.fromDocuments, at: 1, volatile: true, savedBy: persist }
  - { is: storage, match: StorageContext.from_defaults, at: [vector_store, vector_stores, persist_dir], volatile: true, savedBy: persist }
  - { is: storage, match: [load_index_from_storage, storageContextFromDefaults] }
