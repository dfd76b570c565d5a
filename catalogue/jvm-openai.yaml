id: jvm-openai
name: OpenAI for Java and Kotlin
reference: https://github.com/openai/openai-java
packages:
  jvm: [com.openai, com.aallam.openai, com.theokanning.openai, com.azure.ai.openai, com.unfbx.chatgpt]
rules:
  - is: model
    match: [completions.create, completions.createStreaming, responses.create, responses.createStreaming]
  - is: model
    match: [chatCompletion, chatCompletions, createChatCompletion, streamChatCompletion, createCompletion,
      getChatCompletions, getChatCompletionsStream]
  - { is: model, match: [transcriptions.create, transcription, createTranscription], role: sensing }
