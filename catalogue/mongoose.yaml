id: mongoose
name: Mongoose
reference: https://mongoosejs.com/docs/api/model.html
packages:
  js: [mongoose]
rules:
  - { is: handle, match: model, key: 0 }
  - { is: write, match: [model.create, model.insertMany, Model.create], medium: database, key: this, value: 0 }
  - is: write
    match: [updateOne, updateMany, findOneAndUpdate, findByIdAndUpdate]
    medium: database
    key: this
    value: 1
  - { is: write, match: [save, findOne.save, findById.save, create.save], medium: database, key: this, value: this }
  - is: read
    match: [model.find, Model.find, findOne, findById, aggregate, findOneAndUpdate, findByIdAndUpdate]
    medium: database
    key: this
