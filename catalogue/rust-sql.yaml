id: rust-sql
name: rusqlite, SQLx and postgres
reference: https://docs.rs/rusqlite
packages:
  rust: [rusqlite, sqlx, postgres, tokio_postgres, libsql, duckdb]
rules:
  - { is: sql, match: [prepare, prepare_cached, query_as, query_scalar, execute_batch], statement: 0 }
  - { is: sql, match: [execute, query, query_row, query_one, query_opt], statement: 0 }
  - { is: storage, match: [open_in_memory, open_in_memory_with_flags], volatile: true, savedBy: backup, ambient: true }
  - is: storage
    match: [open, open_with_flags, connect, connect_lazy, SqliteConnectOptions.from_str, new_local]
    at: 0
    memory: ['*:memory:*', '*mode=memory*']
    ambient: true
