id: rust-axum
name: axum
reference: https://docs.rs/axum
packages:
  rust: [axum]
rules:
  - { is: pass, match: [routing.get, routing.post, routing.put, routing.patch, routing.delete, routing.any, Json], value: 0 }
  - { is: handler, match: route, callback: 1, trigger: request, route: 0 }
  - { is: input, match: WebSocket.recv, from: message }
  - { is: send, match: WebSocket.send, value: 0 }
