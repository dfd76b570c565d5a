id: boto3
name: Amazon Bedrock, S3 and DynamoDB for Python
reference: https://boto3.amazonaws.com/v1/documentation/api/latest/index.html
packages:
  python: [boto3, aioboto3]
rules:
  - is: model
    match: [converse, converse_stream, invoke_model_with_response_stream, invoke_agent, retrieve_and_generate]
    anyReceiver: true
  - { is: model, match: invoke_model }
  - is: model
    match: [detect_labels, detect_text, detect_faces, detect_document_text, analyze_document]
    role: sensing
  - { is: write, match: put_object, medium: file, key: [Bucket, Key], value: Body }
  - { is: read, match: get_object, medium: file, key: [Bucket, Key] }
  - { is: handle, match: Table, key: 0 }
  - is: write
    match: [Table.put_item, Table.update_item]
    medium: database
    key: this
    value: [Item, ExpressionAttributeValues]
  - { is: read, match: [Table.get_item, Table.query, Table.scan], medium: database, key: this }
  - is: write
    match: [client.put_item, client.update_item]
    medium: database
    key: TableName
    value: [Item, ExpressionAttributeValues]
  - { is: read, match: [client.get_item, client.query, client.scan], medium: database, key: TableName }
  - { is: input, match: [receive_message, receive_messages], from: message }
