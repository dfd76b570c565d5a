id: web-llm
name: WebLLM
reference: https://webllm.mlc.ai/docs/
packages:
  js: ['@mlc-ai/web-llm']
rules:
  - { is: model, match: [completions.create, chatCompletion, completion] }
