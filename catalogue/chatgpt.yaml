id: chatgpt
name: The chatgpt client for Node.js
reference: https://github.com/transitive-bullshit/chatgpt-api
packages:
  js: [chatgpt]
rules:
  - { is: model, match: sendMessage }
  # The client replays the messages that lead up to the one named.
  - { is: history, match: sendMessage, when: parentMessageId, medium: checkpoint, volatile: true }
