id: mem0
name: Mem0
reference: https://docs.mem0.ai
packages:
  python: [mem0]
  js: [mem0ai]
rules:
  - is: write
    match: ['*Memory.add', '*MemoryClient.add', from_config.add, fromConfig.add, '().add']
    medium: memory-service
    key: this
    value: [0, messages]
  - is: write
    match: ['*Memory.update', '*MemoryClient.update', from_config.update, fromConfig.update]
    medium: memory-service
    key: this
    value: [1, data, text]
  - is: read
    match: [search, get_all, getAll, '*Memory.get', '*MemoryClient.get', from_config.get, history]
    medium: memory-service
    key: this
