id: python-serverless
name: Cloud Functions, Azure Functions, Modal, RunPod and AgentCore
reference: https://github.com/GoogleCloudPlatform/functions-framework-python
packages:
  python: [functions_framework, azure.functions, modal, runpod, bedrock_agentcore]
rules:
  - is: handler
    match:
      [http, cloud_event, FunctionApp.route, Blueprint.route, fastapi_endpoint, web_endpoint,
       BedrockAgentCoreApp.entrypoint]
    trigger: request
  - { is: handler, match: [queue_trigger, service_bus_queue_trigger], trigger: message }
  - { is: handler, match: timer_trigger, trigger: schedule }
  - { is: handler, match: serverless.start, callback: handler, trigger: request }
