id: swift-hummingbird
name: Hummingbird
reference: https://docs.hummingbird.codes
packages:
  swift: [Hummingbird]
rules:
  - { is: handler, match: [get, post, put, patch], on: [Router, RouterGroup], callback: 0.., trigger: request, route: 0 }
