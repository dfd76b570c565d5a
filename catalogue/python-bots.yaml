id: python-bots
name: LINE, Bot Framework, TwitchIO and NoneBot
reference: https://github.com/line/line-bot-sdk-python
packages:
  python: [linebot, botbuilder, twitchio, nonebot]
rules:
  - { is: handler, match: [WebhookHandler.add, on_*.handle], trigger: message }
  - { is: handler, match: [on_message_activity, event_message], trigger: message, as: override }
  - { is: send, match: [send_activity, on_*.send, on_*.finish], value: 0 }
