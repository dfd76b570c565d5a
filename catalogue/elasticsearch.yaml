id: elasticsearch
name: Elasticsearch and OpenSearch
reference: https://elasticsearch-py.readthedocs.io
packages:
  python: [elasticsearch, opensearchpy]
  js: ['@elastic/elasticsearch', '@opensearch-project/opensearch']
rules:
  - { is: write, match: [index, update], medium: database, key: index, value: [document, body, doc], when: index }
  - { is: read, match: [search, get], medium: database, key: index, when: index }
