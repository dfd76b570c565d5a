id: js-functions
name: Azure Functions, Cloud Run functions and Inngest
reference: https://learn.microsoft.com/azure/azure-functions/functions-reference-node
packages:
  js: ['@azure/functions', '@google-cloud/functions-framework', inngest]
rules:
  - { is: handler, match: [http, app.get, app.post], callback: 1, trigger: request, when: 1 }
  - { is: handler, match: [cloudEvent, app.storageQueue, app.serviceBusQueue], callback: 1, trigger: message }
  - { is: handler, match: app.timer, callback: 1, trigger: schedule }
  - { is: handler, match: Inngest.createFunction, callback: 1.., trigger: event }
