id: jvm-ktor-server
name: Ktor server
reference: https://ktor.io/docs/server-routing.html
packages:
  jvm: [io.ktor.server]
rules:
  - { is: handler, match: [get, post, put, webSocket], callback: 0.., trigger: request, route: 0 }
  - { is: input, match: [call.receive, call.receiveText, call.receiveParameters], from: message, anyReceiver: true }
  - { is: send, match: [call.respond, call.respondText], value: 0.., anyReceiver: true }
