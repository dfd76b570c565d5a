id: jvm-bedrock
name: Amazon Bedrock for the JVM
reference: https://docs.aws.amazon.com/bedrock/latest/userguide/conversation-inference.html
packages:
  jvm: [software.amazon.awssdk.services.bedrockruntime]
rules:
  - { is: model, match: [converse, converseStream, invokeModel, invokeModelWithResponseStream], on: ['BedrockRuntime*Client'], input: 0 }
