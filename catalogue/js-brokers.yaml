id: js-brokers
name: KafkaJS and amqplib
reference: https://kafka.js.org/docs/consuming
packages:
  js: [kafkajs, amqplib]
rules:
  - { is: handler, match: [consumer.run, Consumer.run], callback: [eachMessage, eachBatch], trigger: message }
  - { is: subscribe, match: consume, key: 0, callback: 1 }
  - { is: publish, match: sendToQueue, key: 0, value: 1 }
