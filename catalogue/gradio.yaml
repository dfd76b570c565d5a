id: gradio
name: Gradio
reference: https://www.gradio.app/docs
packages:
  python: [gradio]
rules:
  - is: handler
    match:
      [Interface, ChatInterface, click, submit, change, upload, stream, stop_recording, like, select, then, success,
       load]
    callback: [0, fn]
    trigger: event
  - { is: handler, match: on, callback: [1, fn], trigger: event }
  - { is: handler, match: Timer.tick, callback: [0, fn], trigger: schedule }
  - { is: history, match: ChatInterface, medium: checkpoint, volatile: true }
