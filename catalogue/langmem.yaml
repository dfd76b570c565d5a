id: langmem
name: LangMem
reference: https://langchain-ai.github.io/langmem/reference/
packages:
  python: [langmem]
rules:
  - is: model
    match: [invoke, ainvoke, '()']
    on:
      [create_memory_manager, create_memory_store_manager, create_thread_extractor, create_prompt_optimizer,
       create_multi_prompt_optimizer]
  - { is: model, match: [summarize_messages, asummarize_messages] }
  - { is: history, match: create_manage_memory_tool, medium: memory-service }
  - { is: read, match: create_search_memory_tool, medium: key-value, key: [0, namespace] }
  - { is: handle, match: [create_memory_store_manager, create_memory_searcher], key: namespace }
  - { is: write, match: [invoke, ainvoke], on: create_memory_store_manager, medium: key-value, key: this, value: 0 }
  - { is: read, match: [search, asearch], on: create_memory_store_manager, medium: key-value, key: this }
  - { is: read, match: [invoke, ainvoke], on: create_memory_searcher, medium: key-value, key: this }
