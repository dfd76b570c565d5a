id: matrix
name: Matrix
reference: https://matrix-nio.readthedocs.io
packages:
  python: [nio]
  js: [matrix-js-sdk, matrix-bot-sdk]
rules:
  - { is: handler, match: add_event_callback, callback: 0, trigger: message }
  - { is: handler, match: [MatrixClient.on, createClient.on], callback: 1, trigger: message }
  - { is: send, match: room_send, value: [2, content] }
  - { is: send, match: [sendMessage, sendText, sendTextMessage, sendNotice], value: 1 }
