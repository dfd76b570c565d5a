id: rust-mongodb
name: MongoDB Rust driver
reference: https://docs.rs/mongodb
packages:
  rust: [mongodb]
rules:
  - { is: handle, match: collection, key: 0 }
  - { is: write, match: [insert_one, insert_many], medium: database, key: this, value: 0 }
  - { is: write, match: [update_one, update_many, replace_one], medium: database, key: this, value: 1 }
  - { is: read, match: ['*ollection.find', '*ollection.find_one', '*ollection.aggregate'], medium: database, key: this }
