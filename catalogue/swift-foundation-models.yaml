id: swift-foundation-models
name: Apple Foundation Models
reference: https://developer.apple.com/documentation/foundationmodels
packages:
  swift: [global]
rules:
  - { is: model, match: [respond, streamResponse], on: LanguageModelSession }
