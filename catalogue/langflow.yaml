id: langflow
name: Langflow
reference: https://docs.langflow.org/concepts-components
host:
  kind: workflow
  format: json
  marks: [[genericNode, template, edges]]
  layouts:
    - has: [data.edges]
      title: name
      known: id
      nodes: data.nodes.*
      node: { id: id, name: [data.node.display_name, data.display_name], type: data.type, parameters: data.node.template }
      edges: { each: data.edges.*, from: source, to: target, port: data.targetHandle.fieldName }
  trim: ^ext:\w+:|(Component)?(@\w+)?$
  whole: true
  ports:
    tool: tools
    memory: [memory, chat_memory]
    ignored: [llm, agent_llm, model, language_model, embedding, embedding_model, session_id, sender, sender_name, api_key]
  takes: ['*.value', '@*']
  skips: [code, tools_metadata, api_key]
  stores:
    messages: { kind: messages, medium: database, holds: content, implied: true }
    chat: { medium: database, holds: content }
    service: { medium: memory-service, holds: content }
    vectors: { kind: vector store, medium: vector, by: [collection_name.value, index_name.value, table_name.value, knowledge_base.value] }
  nodes:
    - { is: ignore, type: [note, '.*Embeddings?(Model)?', 'Calculator(Tool)?', CurrentDate, IDGenerator] }
    - { is: input, type: [ChatInput, TextInput], from: user }
    - { is: input, type: [Webhook, InboundWebhookTrigger], from: message }
    - { is: ask, type: HumanInput }
    - { is: send, type: [ChatOutput, TextOutput] }
    - { is: model, type: ['.*Agent', '.*Crew', SmartRouter], role: deciding }
    - { is: model, type: ['.*Model', '.*Chain', RetrievalQA, StructuredOutput, BatchRun, Smart Transform, LLMSelector, OpenRouter] }
    - { is: model, type: '.*', when: { system_message: '.+', input_value: '.+', stream: '.+' } }
    - { is: write, type: Memory, when: { mode.value: Store }, store: messages }
    - { is: write, type: StoreMessage, store: messages }
    - { is: read, type: [Memory, MessageHistory, MemoryBase], store: messages }
    - { is: read, type: 'mem0.*', store: service }
    - { is: memory, type: '.*Chat(Memory|MessageHistory)', store: chat }
    - is: read
      type: &vectors ['(AstraDB|Chroma|FAISS|Pinecone|Qdrant|Milvus|Weaviate|pgvector|Cassandra|Couchbase|Clickhouse|Elasticsearch|OpenSearch|Upstash|Vectara|Redis|HCD|LocalDB|MongoDBAtlasVector|Supabase)(VectorStore|Search|Tool)?', 'Knowledge(Base|Retrieval|Ingestion)?']
      store: vectors
    - { is: call, type: [RunFlow, SubFlow, FlowTool], workflow: [flow_name_selected.value, flow_name.value] }
    - { is: execute, type: ['PythonREPL(Tool)?', PythonCodeStructuredTool, SQL, SQLExecutor] }
    - { is: fetch, type: [APIRequest, URL], url: [url_input.value, urls.value] }
    - { is: fetch, type: ['.*(Search|Serp|Wiki|Tavily|ArXiv|Firecrawl|Scrape|RSS|Yahoo|Yfinance|YouTube|AgentQL|Apify).*'] }
    - { is: each, type: Loop }
    - is: pass
      type: ['Prompt( ?Template)?', 'Parse.*', '.*Split.*', 'Combine.*', '(Data|DataFrame|Text)?Operations', '.*ConditionalRouter',
        TypeConverter, '(Create|Update|Merge|Filter|Select)(Data|List).*', '\w+to(Data|DataFrame)', RegexExtractor, JSONCleaner, Pass, File, Directory, SaveToFile]
  traits:
    - { is: keeps, type: [ChatInput, ChatOutput], unless: { should_store_message.value: 'false' }, store: messages }
    # An agent loads the session's messages itself, and replays only their text.
    - { is: recalls, type: Agent, when: { n_messages: '.+' }, unless: { n_messages.value: '0' }, store: messages }
    - { is: keeps, type: *vectors, takes: ['@ingest_data', '@inputs', '@input_df'], store: vectors }
    - { is: keeps, type: 'mem0.*', takes: '@ingest_message', store: service }
    - { is: branches, type: ['.*ConditionalRouter', SmartRouter] }
