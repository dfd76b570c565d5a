id: azure-inference
name: Azure AI Inference
reference: https://learn.microsoft.com/python/api/overview/azure/ai-inference-readme
packages:
  python: [azure.ai.inference]
  js: ['@azure-rest/ai-inference']
rules:
  - { is: model, match: ChatCompletionsClient.complete }
  - { is: fetch, match: path.post, url: this }
