id: rust-bots
name: teloxide and Serenity
reference: https://docs.rs/teloxide
packages:
  rust: [teloxide, serenity]
rules:
  - { is: handler, match: repl, callback: 1, trigger: message }
  - { is: handler, match: endpoint, callback: 0, trigger: message }
  - { is: handler, match: [EventHandler.message, EventHandler.reaction_add], trigger: message, as: override }
  - { is: send, match: [send_message, say, reply], value: 1 }
