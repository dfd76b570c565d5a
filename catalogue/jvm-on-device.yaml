id: jvm-on-device
name: MediaPipe, LiteRT and ML Kit
reference: https://ai.google.dev/edge/mediapipe/solutions/genai/llm_inference/android
packages:
  jvm: [com.google.mediapipe, com.google.ai.edge, com.google.mlkit]
rules:
  - { is: model, match: [generateResponse, generateResponseAsync, generateContent, sendMessage, sendMessageAsync] }
  - { is: mutate, match: [addQueryChunk, addImage], into: this, value: 0 }
  - { is: history, match: [LlmInferenceSession.createFromOptions, createConversation], medium: checkpoint, volatile: true }
  - { is: model, match: getClient.process, role: sensing }
