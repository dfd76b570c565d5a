id: rust-genai
name: genai
reference: https://docs.rs/genai
packages:
  rust: [genai]
rules:
  - { is: model, match: [exec_chat, exec_chat_stream], input: 1 }
