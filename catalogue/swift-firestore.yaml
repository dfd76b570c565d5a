id: swift-firestore
name: Firestore for Swift
reference: https://firebase.google.com/docs/firestore
packages:
  swift: [FirebaseFirestore, Firebase]
rules:
  - { is: handle, match: collection, on: [Firestore, DocumentReference], key: 0 }
  - { is: write, match: [addDocument, setData, updateData], medium: database, key: this, value: 0 }
  - { is: read, match: [getDocuments, getDocument, addSnapshotListener], medium: database, key: this }
