id: rust-openai-api
name: openai-api-rs
reference: https://docs.rs/openai-api-rs
packages:
  rust: [openai_api_rs]
rules:
  - is: model
    match: [chat_completion, chat_completion_stream, completion, create_response, create_response_stream]
    on: '*Client'
    input: 0
  - { is: model, match: [audio_transcription, audio_translation], input: 0, role: sensing }
  - { is: send, match: audio_speech, value: 0 }
