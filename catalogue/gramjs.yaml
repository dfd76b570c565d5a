id: gramjs
name: GramJS
reference: https://gram.js.org
packages:
  js: [telegram]
rules:
  - { is: handler, match: TelegramClient.addEventHandler, callback: 0, trigger: message }
