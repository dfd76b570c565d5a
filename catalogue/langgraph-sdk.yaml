id: langgraph-sdk
name: LangGraph SDK
reference: https://langchain-ai.github.io/langgraph/cloud/reference/sdk/python_sdk_ref/
packages:
  python: [langgraph_sdk]
  js: ['@langchain/langgraph-sdk']
rules:
  - is: publish
    match: [runs.create, runs.wait, runs.stream, crons.create_for_thread, crons.createForThread]
    key: [1, assistant_id]
    value: [input, command]
    replies: true
  - { is: publish, match: crons.create, key: [0, assistant_id], value: input }
  - is: write
    match: [store.put_item, store.putItem]
    medium: key-value
    key: [0, 1, namespace, key]
    value: [2, value]
  - { is: read, match: [store.get_item, store.getItem], medium: key-value, key: [0, 1, namespace, key] }
  - { is: read, match: [store.search_items, store.searchItems], medium: key-value, key: 0 }
