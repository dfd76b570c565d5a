id: inquirer
name: Inquirer, Clack and prompts
reference: https://github.com/SBoudrias/Inquirer.js
packages:
  js: [inquirer, '@inquirer/*', '@clack/prompts', prompts, enquirer]
rules:
  - is: input
    match: [prompt, input, text, confirm, select, multiselect, checkbox, editor, '()']
    from: user
    prompt: 0
  - { is: send, match: [note, outro], value: 0 }
