id: chainlit
name: Chainlit
reference: https://docs.chainlit.io
packages:
  python: [chainlit]
rules:
  - { is: handler, match: [on_message, on_audio_chunk], trigger: message }
  - { is: handler, match: [on_chat_start, on_chat_resume, on_chat_end, action_callback, on_feedback], trigger: event }
  - { is: input, match: [AskUserMessage, AskActionMessage, AskFileMessage], from: user, prompt: [0, content] }
  - { is: send, match: Message.send, value: this }
  - { is: send, match: stream_token, value: 0 }
  - { is: write, match: user_session.set, medium: key-value, key: 0, value: 1, volatile: true }
  - { is: read, match: user_session.get, medium: key-value, key: 0 }
  - { is: pass, match: make_async, value: 0 }
  - { is: handle, match: user_session.get, key: 0 }
  - is: write
    match: [user_session.get.append, user_session.get.extend]
    medium: key-value
    key: this
    value: 0
    volatile: true
