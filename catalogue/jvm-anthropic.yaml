id: jvm-anthropic
name: Anthropic for Java
reference: https://github.com/anthropics/anthropic-sdk-java
packages:
  jvm: [com.anthropic]
rules:
  - { is: model, match: [messages.create, messages.createStreaming] }
