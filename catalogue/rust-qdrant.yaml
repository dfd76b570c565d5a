id: rust-qdrant
name: Qdrant for Rust
reference: https://docs.rs/qdrant-client
packages:
  rust: [qdrant_client]
rules:
  - { is: handle, match: [UpsertPointsBuilder.new, SearchPointsBuilder.new, QueryPointsBuilder.new, ScrollPointsBuilder.new], key: 0 }
  - { is: write, match: upsert_points, medium: vector, key: 0, value: 0 }
  - { is: read, match: [search_points, query, scroll], on: Qdrant, medium: vector, key: 0 }
