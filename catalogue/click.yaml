id: click
name: Click and Typer
reference: https://click.palletsprojects.com
packages:
  python: [click, typer, asyncclick, rich_click, fire]
rules:
  - { is: handler, match: [command, group, callback], trigger: command }
  - { is: handler, match: [run, Fire], callback: 0, trigger: command }
  - { is: input, match: [prompt, confirm], from: user, prompt: [0, text] }
  - { is: send, match: [echo, secho], value: 0 }
