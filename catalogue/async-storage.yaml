id: async-storage
name: AsyncStorage, SecureStore and localForage
reference: https://react-native-async-storage.github.io/async-storage/
packages:
  js: ['@react-native-async-storage/async-storage', expo-secure-store, localforage, unstorage, node-persist]
rules:
  - { is: write, match: [setItem, setItemAsync, mergeItem], medium: key-value, key: 0, value: 1 }
  - { is: read, match: [getItem, getItemAsync], medium: key-value, key: 0 }
