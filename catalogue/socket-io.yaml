id: socket-io
name: Socket.IO
reference: https://socket.io/docs/v4/
packages:
  python: [socketio, flask_socketio]
  js: [socket.io, socket.io-client]
rules:
  - { is: handler, match: [on, event], callback: 1, trigger: message, route: 0 }
  - { is: publish, match: emit, key: 0, value: 1.. }
  - { is: subscribe, match: on, key: 0, callback: 1, when: 1 }
