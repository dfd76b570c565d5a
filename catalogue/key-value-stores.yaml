id: key-value-stores
name: electron-store, Conf, Keyv, MMKV and idb-keyval
reference: https://github.com/sindresorhus/electron-store
packages:
  js:
    [electron-store, conf, configstore, keyv, react-native-mmkv, idb-keyval, '@tauri-apps/plugin-store',
     '@plasmohq/storage', level]
rules:
  - { is: write, match: [set, put], medium: key-value, key: 0, value: 1 }
  - { is: read, match: [get, getString], medium: key-value, key: 0 }
