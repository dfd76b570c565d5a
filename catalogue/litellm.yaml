id: litellm
name: LiteLLM
reference: https://docs.litellm.ai
packages:
  python: [litellm, any_llm]
rules:
  - is: model
    match:
      [completion, acompletion, text_completion, atext_completion, responses, aresponses, batch_completion,
       completion_with_retries]
  - { is: model, match: [transcription, atranscription], role: sensing }
  - { is: pass, match: stream_chunk_builder, value: 0 }
  - { is: opaque, match: [token_counter, completion_cost, get_max_tokens, get_model_info] }
