id: swift-anthropic
name: SwiftAnthropic
reference: https://github.com/jamesrochabrun/SwiftAnthropic
packages:
  swift: [SwiftAnthropic]
rules:
  - { is: model, match: [createMessage, streamMessage, createTextCompletion, createStreamTextCompletion], on: 'AnthropicService*', input: 0 }
