id: rust-tauri
name: Tauri
reference: https://docs.rs/tauri
packages:
  rust: [tauri]
rules:
  - { is: handler, match: command, trigger: request }
  - { is: send, match: [emit, emit_all], value: 1 }
