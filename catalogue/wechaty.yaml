id: wechaty
name: Wechaty and ItChat
reference: https://wechaty.js.org/docs/api/
packages:
  python: [wechaty, itchat]
  js: [wechaty]
rules:
  - { is: handler, match: [on, msg_register], callback: 1, trigger: message }
  - { is: send, match: [say, send, send_msg], value: 0 }
