id: google-workspace
name: Gmail and Google Calendar
reference: https://developers.google.com/workspace/gmail/api/reference/rest
packages:
  python: [googleapiclient]
  js: [googleapis, '@googleapis/*']
rules:
  - { is: input, match: [messages.list, messages.get, threads.list, threads.get], from: message }
  - { is: fetch, match: [events.list, freebusy.query, cse.list, files.list] }
  - { is: send, match: [messages.send, drafts.create, events.insert], value: [body, requestBody, resource] }
