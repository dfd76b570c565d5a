id: swift-gemini
name: Gemini for Swift
reference: https://firebase.google.com/docs/ai-logic
packages:
  swift: [GoogleGenerativeAI, FirebaseAI, FirebaseVertexAI]
rules:
  - { is: model, match: [generateContent, generateContentStream, sendMessage, sendMessageStream], on: [GenerativeModel, FirebaseAI, VertexAI, Chat] }
  - { is: history, match: startChat, medium: checkpoint, volatile: true }
