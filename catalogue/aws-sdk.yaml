id: aws-sdk
name: Amazon Bedrock, S3 and DynamoDB for JavaScript
reference: https://docs.aws.amazon.com/AWSJavaScriptSDK/v3/latest/
packages:
  js: ['@aws-sdk/*']
rules:
  # A command stands for its effect, since client.send passes its content on.
  - is: model
    match:
      [ConverseCommand, ConverseStreamCommand, InvokeModel*Command, InvokeAgentCommand, converse, converseStream,
       invokeModel]
  - { is: write, match: PutObjectCommand, medium: file, key: [Bucket, Key], value: Body }
  - { is: read, match: GetObjectCommand, medium: file, key: [Bucket, Key] }
  - is: write
    match: [PutCommand, PutItemCommand, UpdateCommand, UpdateItemCommand]
    medium: database
    key: TableName
    value: [Item, ExpressionAttributeValues]
  - { is: read, match: [GetCommand, GetItemCommand, QueryCommand, ScanCommand], medium: database, key: TableName }
