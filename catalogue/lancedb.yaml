id: lancedb
name: LanceDB
reference: https://lancedb.github.io/lancedb/
packages:
  python: [lancedb]
  js: ['@lancedb/lancedb', vectordb]
rules:
  - { is: handle, match: [open_table, create_table, openTable, createTable, createEmptyTable], key: [0, name] }
  - { is: write, match: ['*able.add', merge_insert.execute], medium: vector, key: this, value: [0, data] }
  - { is: write, match: [create_table, createTable], medium: vector, key: [0, name], value: [1, data], when: [1, data] }
  - is: read
    match: ['*able.search', '*able.query', '*able.vectorSearch', '*able.to_pandas', '*able.to_arrow']
    medium: vector
    key: this
  - { is: storage, match: [connect, connect_async], at: [0, uri], memory: 'memory://*' }
