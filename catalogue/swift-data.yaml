id: swift-data
name: SwiftData and Core Data
reference: https://developer.apple.com/documentation/swiftdata
packages:
  swift: [global]
# The Swift front end writes `PersistentModel.*` for `@Query`, relationships and automatic saving.
rules:
  - { is: handle, match: FetchDescriptor, key: 0 }
  - { is: write, match: insert, on: [ModelContext, ModelContainer], medium: database, key: 0, value: 0 }
  - { is: write, match: [modelContext.insert, mainContext.insert], medium: database, key: 0, value: 0, anyReceiver: true }
  - { is: read, match: fetch, on: [ModelContext, ModelContainer, NSManagedObjectContext, 'NSPersistent*Container'], medium: database, key: 0 }
  - { is: read, match: [modelContext.fetch, mainContext.fetch, viewContext.fetch], medium: database, key: 0, anyReceiver: true }
  - { is: read, match: PersistentModel.load, medium: database, key: 0 }
  - { is: write, match: PersistentModel.save, medium: database, key: 0, value: 1 }
  - { is: storage, match: ModelConfiguration, at: isStoredInMemoryOnly, memory: 'true', ambient: true }
  - { is: storage, match: ModelContainer, at: configurations, ambient: true }
