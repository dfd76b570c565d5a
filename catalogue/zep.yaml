id: zep
name: Zep and Graphiti
reference: https://help.getzep.com
packages:
  python: [zep_cloud, zep_python, graphiti_core]
  js: ['@getzep/zep-cloud', '@getzep/zep-js']
rules:
  - is: write
    match: [memory.add, memory.add_memory, thread.add_messages*, thread.addMessages*]
    medium: memory-service
    key: this
    value: [1, messages]
  - is: write
    match: [graph.add, graph.add_batch, graph.addBatch]
    medium: memory-service
    key: this
    value: [data, episodes]
  - { is: write, match: Graphiti.add_episode, medium: memory-service, key: this, value: [1, episode_body] }
  - { is: write, match: Graphiti.add_episode_bulk, medium: memory-service, key: this, value: [0, bulk_episodes] }
  - is: read
    match:
      [memory.get, memory.get_memory, memory.search*, thread.get, thread.get_user_context, thread.getUserContext,
       graph.search, Graphiti.search*, Graphiti.retrieve_episodes]
    medium: memory-service
    key: this
