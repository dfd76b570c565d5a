id: swift-combine
name: Combine
reference: https://developer.apple.com/documentation/combine
packages:
  swift: [global]
rules:
  - { is: publish, match: send, on: [PassthroughSubject, CurrentValueSubject], key: this, value: 0 }
  - { is: subscribe, match: sink, on: [PassthroughSubject, CurrentValueSubject], key: this, callback: 0.. }
