id: whatsapp
name: Baileys and whatsapp-web.js
reference: https://wwebjs.dev
packages:
  js: ['@whiskeysockets/baileys', baileys, whatsapp-web.js]
rules:
  - { is: handler, match: [ev.on, Client.on], callback: 1, trigger: message }
  - { is: send, match: sendMessage, value: 1 }
  - { is: send, match: reply, value: 0 }
