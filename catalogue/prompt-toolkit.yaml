id: prompt-toolkit
name: prompt_toolkit and questionary
reference: https://python-prompt-toolkit.readthedocs.io
packages:
  python: [prompt_toolkit, questionary, inquirer, InquirerPy]
rules:
  - { is: input, match: [prompt, prompt_async], from: user, prompt: [0, message] }
  - { is: input, match: [ask, ask_async, unsafe_ask], from: user, prompt: this }
  - { is: send, match: print_formatted_text, value: 0.. }
  - { is: input, match: [execute, execute_async], on: inquirer, from: user, prompt: this }
