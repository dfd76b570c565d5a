id: azure-storage
name: Azure Cosmos DB and Blob Storage
reference: https://learn.microsoft.com/python/api/overview/azure/cosmos-readme
packages:
  python: [azure.cosmos, azure.storage.blob]
rules:
  - { is: handle, match: [get_container_client, create_container_if_not_exists], key: [0, id, container] }
  - { is: write, match: [create_item, upsert_item], medium: database, key: this, value: [0, body] }
  - { is: read, match: [query_items, read_item, read_all_items], medium: database, key: this }
  - { is: handle, match: get_blob_client, key: [0, container, 1, blob] }
  - { is: write, match: get_blob_client.upload_blob, medium: file, key: this, value: [0, data] }
  - { is: read, match: get_blob_client.download_blob, medium: file, key: this }
