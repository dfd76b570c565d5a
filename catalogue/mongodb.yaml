id: mongodb
name: MongoDB
reference: https://www.mongodb.com/docs/drivers/
packages:
  python: [pymongo, motor]
  js: [mongodb]
rules:
  - { is: handle, match: [collection, get_collection], key: [0, name] }
  - is: write
    match: [insert_one, insert_many, insertOne, insertMany, bulk_write, bulkWrite]
    medium: database
    key: [owner, this]
    value: 0
  - is: write
    match:
      [update_one, update_many, replace_one, find_one_and_update, updateOne, updateMany, replaceOne, findOneAndUpdate]
    medium: database
    key: [owner, this]
    value: [1, update]
  - is: read
    match: [find, find_one, findOne, aggregate, distinct, find_one_and_update, findOneAndUpdate]
    medium: database
    key: [owner, this]
