id: zustand
name: Zustand
reference: https://zustand.docs.pmnd.rs
packages:
  js: [zustand]
rules:
  - { is: pass, match: [persist, devtools, immer, subscribeWithSelector], value: 0 }
  - { is: write, match: setState, medium: key-value, key: this, value: 0, volatile: true }
  - { is: read, match: getState, medium: key-value, key: this }
