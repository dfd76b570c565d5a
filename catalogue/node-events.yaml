id: node-events
name: Event emitters
reference: https://nodejs.org/api/events.html
packages:
  js: [events, node:events, eventemitter3, eventemitter2, mitt, emittery]
  python: [pyee]
rules:
  - { is: publish, match: emit, key: 0, value: 1.. }
  - { is: subscribe, match: [on, once, addListener], key: 0, callback: 1 }
