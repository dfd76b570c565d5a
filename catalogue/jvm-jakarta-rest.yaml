id: jvm-jakarta-rest
name: Jakarta REST and WebSocket
reference: https://jakarta.ee/specifications/restful-ws/
packages:
  jvm: [jakarta.ws.rs, javax.ws.rs, jakarta.websocket, javax.websocket, io.quarkus.websockets]
rules:
  - { is: handler, match: [GET, POST, PUT], trigger: request }
  - { is: handler, match: [OnMessage, OnTextMessage], trigger: message }
