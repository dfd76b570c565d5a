id: go-bots
name: Go Telegram, Discord and Slack clients
reference: https://pkg.go.dev/github.com/bwmarrin/discordgo
packages:
  go: [github.com/go-telegram-bot-api/telegram-bot-api, github.com/go-telegram/bot, gopkg.in/telebot, gopkg.in/tucnak/telebot,
       github.com/bwmarrin/discordgo, github.com/slack-go/slack, go.mau.fi/whatsmeow]
rules:
  - { is: input, match: [GetUpdatesChan, GetUpdates, ListenForWebhook], from: message }
  - { is: input, match: [Events, IncomingEvents], as: value, from: message }
  - { is: handler, match: [Handle, AddHandler, AddEventHandler, RegisterHandler, WithDefaultHandler], callback: 0.., trigger: message }
  - { is: send, match: [Send, Reply, SendMessage, PostMessage, PostMessageContext, 'ChannelMessageSend*', InteractionRespond], value: 0.. }
