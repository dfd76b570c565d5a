id: go-websockets
name: Go WebSockets
reference: https://pkg.go.dev/github.com/gorilla/websocket
packages:
  go: [github.com/gorilla/websocket, github.com/coder/websocket, nhooyr.io/websocket]
rules:
  - { is: input, match: ReadMessage, from: message }
  - { is: input, match: ReadJSON, from: message, into: 0 }
  - { is: send, match: [WriteMessage, WriteJSON], value: 0.. }
  - { is: input, match: wsjson.Read, from: message, into: 2 }
  - { is: input, match: Accept.Read, from: message }
  - { is: send, match: wsjson.Write, value: 2 }
