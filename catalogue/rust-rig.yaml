id: rust-rig
name: Rig
reference: https://docs.rs/rig-core
packages:
  rust: [rig, rig_core, rig_agent]
rules:
  - { is: model, match: [prompt, prompt_typed, chat, stream_prompt, stream_chat], on: [agent, 'Agent*'] }
