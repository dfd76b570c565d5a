id: go-mongodb
name: MongoDB Go driver
reference: https://pkg.go.dev/go.mongodb.org/mongo-driver/v2/mongo
packages:
  go: [go.mongodb.org/mongo-driver]
rules:
  - { is: handle, match: Collection, key: 0 }
  - { is: write, match: [InsertOne, InsertMany, UpdateOne, UpdateMany, ReplaceOne], medium: database, key: this, value: 1.. }
  - { is: read, match: [Find, FindOne, Aggregate], medium: database, key: this }
  - { is: mutate, match: [Find.All, Aggregate.All], into: 1, value: this }
