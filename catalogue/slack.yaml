id: slack
name: Slack
reference: https://docs.slack.dev/tools/
packages:
  python: [slack_bolt, slack_sdk, slack]
  js: ['@slack/bolt', '@slack/web-api', '@slack/socket-mode']
rules:
  - is: handler
    match:
      ['*App.message', '*App.event', '*App.command', '*App.action', '*App.shortcut', '*App.view', SocketModeClient.on]
    callback: 0..
    trigger: message
  - { is: handler, match: socket_mode_request_listeners.append, callback: 0, trigger: message }
  - is: send
    match: [chat_postMessage, chat_postEphemeral, chat_update, chat.postMessage, chat.postEphemeral]
    value: [text, blocks]
    anyReceiver: true
  - is: input
    match: [conversations_history, conversations_replies, conversations.history, conversations.replies]
    from: message
  - { is: handler, match: Assistant, callback: userMessage, trigger: message, when: userMessage }
