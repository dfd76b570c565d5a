id: mqtt
name: MQTT
reference: https://github.com/mqttjs/MQTT.js
packages:
  python: [paho, aiomqtt]
  js: [mqtt]
rules:
  - { is: publish, match: publish, key: [0, topic], value: [1, payload] }
  - { is: handler, match: [connect.on, message_callback_add], callback: 1, trigger: message }
