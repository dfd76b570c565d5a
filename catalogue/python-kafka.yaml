id: python-kafka
name: Kafka for Python
reference: https://kafka-python.readthedocs.io
packages:
  python: [kafka, aiokafka, confluent_kafka]
rules:
  - { is: input, match: [KafkaConsumer, AIOKafkaConsumer, Consumer.poll], from: message }
