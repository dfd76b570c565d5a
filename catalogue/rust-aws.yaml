id: rust-aws
name: AWS Lambda and Bedrock for Rust
reference: https://docs.rs/aws-sdk-bedrockruntime
packages:
  rust: [aws_sdk_bedrockruntime, lambda_runtime, lambda_http]
rules:
  - { is: handler, match: service_fn, callback: 0, trigger: request }
  - { is: model, match: send, on: [converse, converse_stream, invoke_model, invoke_model_with_response_stream] }
