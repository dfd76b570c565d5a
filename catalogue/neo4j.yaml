id: neo4j
name: Neo4j
reference: https://neo4j.com/docs/api/python-driver/current/
packages:
  python: [neo4j]
  js: [neo4j-driver]
rules:
  - is: invoke
    match: [execute_write, execute_read, write_transaction, read_transaction]
    callback: 0
    with: [this, 1..]
  - { is: sql, match: [run, execute_query, executeQuery], statement: 0 }
