id: cosmos
name: Azure Cosmos DB
reference: https://learn.microsoft.com/javascript/api/overview/azure/cosmos-readme
packages:
  js: ['@azure/cosmos']
rules:
  - { is: handle, match: container, key: 0 }
  - { is: write, match: [items.create, items.upsert, item.replace], medium: database, key: this, value: 0 }
  - { is: read, match: [items.query, items.readAll, item.read], medium: database, key: this }
