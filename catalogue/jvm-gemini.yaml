id: jvm-gemini
name: Gemini for Android and Java
reference: https://firebase.google.com/docs/ai-logic
packages:
  jvm: [com.google.ai.client, com.google.genai, com.google.firebase.ai, com.google.firebase.vertexai, com.google.cloud.vertexai]
rules:
  - { is: model, match: [generateContent, generateContentStream], anyReceiver: true }
  - { is: model, match: [sendMessage, sendMessageStream] }
  - { is: model, match: [startChat.sendMessage, startChat.sendMessageStream], anyReceiver: true }
  - { is: history, match: chats.create, medium: checkpoint, volatile: true }
  - { is: history, match: startChat, medium: checkpoint, volatile: true, anyReceiver: true }
