id: nanostores
name: Nano Stores
reference: https://github.com/nanostores/nanostores
packages:
  js: [nanostores, '@nanostores/*']
rules:
  - { is: container, match: [atom, persistentAtom], get: [get, subscribe, listen], set: set }
  - { is: access, match: useStore, of: 0 }
