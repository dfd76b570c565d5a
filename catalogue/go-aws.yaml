id: go-aws
name: AWS Lambda and Bedrock for Go
reference: https://pkg.go.dev/github.com/aws/aws-sdk-go-v2/service/bedrockruntime
packages:
  go: [github.com/aws/aws-lambda-go, github.com/aws/aws-sdk-go-v2/service/bedrockruntime]
rules:
  - { is: handler, match: [Start, StartWithOptions], callback: 0, trigger: request }
  - { is: model, match: [Converse, ConverseStream, InvokeModel, InvokeModelWithResponseStream], input: 1 }
