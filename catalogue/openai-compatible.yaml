id: openai-compatible
name: Groq, Together, Cerebras, Zhipu and other OpenAI-style SDKs
reference: https://console.groq.com/docs/api-reference
packages:
  python:
    [groq, together, cerebras, zhipuai, zai, fireworks, portkey_ai, volcenginesdkarkruntime, llama_api_client, aisuite,
     g4f, perplexity, sambanova]
  js: [groq-sdk, together-ai, '@cerebras/cerebras_cloud_sdk', portkey-ai, token.js, llama-api-client]
rules:
  - { is: model, match: [completions.create, completions.acreate, completions.stream, responses.create] }
  - { is: model, match: [transcriptions.create, translations.create], role: sensing }
  - { is: send, match: speech.create, value: input }
