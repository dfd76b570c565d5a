id: rust-ollama
name: ollama-rs
reference: https://docs.rs/ollama-rs
packages:
  rust: [ollama_rs]
rules:
  - { is: model, match: [generate, generate_stream, send_chat_messages, send_chat_messages_stream], input: 0 }
  - { is: model, match: chat, on: Coordinator }
  - { is: model, match: [send_chat_messages_with_history, send_chat_messages_with_history_stream], input: 0.. }
  - { is: mutate, match: [send_chat_messages_with_history, send_chat_messages_with_history_stream], into: 0, value: 1 }
