id: go-pgx
name: pgx
reference: https://pkg.go.dev/github.com/jackc/pgx/v5
packages:
  go: [github.com/jackc/pgx]
rules:
  - { is: sql, match: [Exec, Query, QueryRow], statement: 1 }
