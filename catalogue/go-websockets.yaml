id: go-websockets
name: Go WebSockets
reference: https://pkg.go.dev/github.com/gorilla/websocket
packages:
  go: [github.com/gorilla/websocket]
rules:
  - { is: input, match: ReadMessage, from: message }
  - { is: input, match: ReadJSON, from: message, into: 0 }
  - { is: send, match: [WriteMessage, WriteJSON], value: 0.. }
