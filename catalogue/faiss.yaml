id: faiss
name: Faiss
reference: https://github.com/facebookresearch/faiss/wiki
packages:
  python: [faiss]
  js: [faiss-node]
rules:
  - is: write
    match: [Index*.add, read_index.add, add_with_ids]
    medium: vector
    key: this
    value: 0
    volatile: true
  - { is: read, match: [Index*.search, read_index.search], medium: vector, key: this }
  - { is: write, match: write_index, medium: vector, key: 1, value: 0 }
  - { is: read, match: read_index, medium: vector, key: 0 }
