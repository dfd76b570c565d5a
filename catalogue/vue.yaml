id: vue
name: Vue
reference: https://vuejs.org/api/
packages:
  js: [vue]
rules:
  - { is: pass, match: [reactive, readonly, toRaw, unref], value: 0 }
  - { is: invoke, match: [computed, onMounted, watchEffect], callback: 0 }
