id: svelte
name: Svelte stores
reference: https://svelte.dev/docs/svelte/stores
packages:
  js: [svelte/store]
rules:
  - { is: container, match: writable, get: subscribe, set: [set, update] }
  - { is: access, match: get, of: 0 }
  - { is: pass, match: readonly, value: 0 }
