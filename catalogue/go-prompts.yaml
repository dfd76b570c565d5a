id: go-prompts
name: Go line editors and prompts
reference: https://pkg.go.dev/github.com/chzyer/readline
packages:
  go: [github.com/chzyer/readline, github.com/ergochat/readline, github.com/peterh/liner, github.com/manifoldco/promptui,
       github.com/AlecAivazis/survey, github.com/c-bata/go-prompt, github.com/rivo/tview, golang.org/x/term]
rules:
  - { is: input, match: [Readline, ReadLine, Prompt.Run, GetText], from: user }
  - { is: input, match: [NewLiner.Prompt, State.Prompt, Input], from: user, prompt: 0 }
  - { is: input, match: [AskOne, Ask], from: user, prompt: 0, into: 1 }
  - { is: handler, match: [SetDoneFunc, SetInputCapture, SetSelectedFunc], callback: 0, trigger: command }
