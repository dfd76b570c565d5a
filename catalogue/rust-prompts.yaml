id: rust-prompts
name: Rust line editors and terminal events
reference: https://docs.rs/rustyline
packages:
  rust: [rustyline, reedline, dialoguer, inquire, crossterm]
rules:
  - { is: input, match: [readline, readline_with_initial], from: user, prompt: 0 }
  - { is: input, match: [read_line, event.read, EventStream.new], from: user }
  - is: input
    match: [interact, interact_text, interact_opt, prompt, prompt_skippable]
    on: [Input, Text, Editor, Confirm, '*Select']
    from: user
    prompt: this
  - { is: opaque, match: add_history_entry }
