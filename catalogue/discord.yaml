id: discord
name: Discord
reference: https://discordpy.readthedocs.io
packages:
  python: [discord, nextcord, disnake]
  js: [discord.js]
rules:
  - { is: handler, match: [event, listen, listener], trigger: message }
  - { is: handler, match: [on_message, on_reaction_add, on_raw_reaction_add], trigger: message, as: override }
  - { is: handler, match: [command, slash_command, hybrid_command], trigger: command }
  - { is: handler, match: tasks.loop, trigger: schedule }
  - { is: handler, match: [Client.on, Client.once], callback: 1, trigger: message }
  - { is: send, match: [send, reply, send_message, editReply, followUp], value: [0, content] }
  - { is: input, match: [channel.history, messages.fetch, wait_for], from: message }
