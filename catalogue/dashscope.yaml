id: dashscope
name: DashScope
reference: https://github.com/dashscope/dashscope-sdk-python
packages:
  python: [dashscope]
rules:
  - { is: model, match: [Generation.call, AioGeneration.call, '*MultiModalConversation.call', Application.call] }
  - { is: model, match: [Recognition.call, Transcription.call, Transcription.async_call], role: sensing }
