id: js-telegram
name: Telegraf, grammY and node-telegram-bot-api
reference: https://grammy.dev/ref/
packages:
  js: [telegraf, grammy, node-telegram-bot-api]
rules:
  - { is: handler, match: [on, hears, command, action, callbackQuery, onText], callback: 1.., trigger: message }
  - { is: send, match: [reply, replyWith*], value: 0 }
  - { is: send, match: [sendMessage, sendVoice, sendPhoto], value: 1 }
