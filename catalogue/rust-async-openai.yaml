id: rust-async-openai
name: async-openai
reference: https://docs.rs/async-openai
packages:
  rust: [async_openai]
rules:
  - is: model
    match:
      [chat.create, chat.create_stream, chat.create_byot, chat.create_stream_byot, completions.create,
       completions.create_stream, responses.create, responses.create_stream]
    input: 0
  - { is: model, match: [audio.transcribe, transcription.create, translation.create], input: 0, role: sensing }
  - { is: send, match: speech.create, value: 0 }
