id: rust-sql
name: rusqlite, SQLx and postgres
reference: https://docs.rs/rusqlite
packages:
  rust: [rusqlite, sqlx, postgres, tokio_postgres, libsql, duckdb]
rules:
  - { is: sql, match: [prepare, prepare_cached, query_as, query_scalar, execute_batch], statement: 0 }
  - { is: sql, match: [execute, query, query_row, query_one, query_opt], statement: 0 }
