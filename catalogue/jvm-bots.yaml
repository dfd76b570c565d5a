id: jvm-bots
name: Telegram and Discord bots for the JVM
reference: https://jda.wiki/
packages:
  jvm: [org.telegram, net.dv8tion.jda, com.github.kotlintelegrambot]
rules:
  - is: handler
    match: [onUpdateReceived, consume, onMessageReceived, onSlashCommandInteraction]
    trigger: message
    as: override
  - { is: send, match: [sendMessage, reply, SendMessage], value: 0.. }
