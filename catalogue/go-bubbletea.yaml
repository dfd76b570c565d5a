id: go-bubbletea
name: Bubble Tea, Bubbles and Huh
reference: https://pkg.go.dev/github.com/charmbracelet/bubbletea
packages:
  go: [github.com/charmbracelet/bubbletea, github.com/charmbracelet/bubbles, github.com/charmbracelet/huh, charm.land]
rules:
  - { is: handler, match: [Model.Init, Model.Update, Model.View], as: override, trigger: command }
  - { is: input, match: Value, on: [textarea, textinput], from: user }
  - { is: input, match: Value, on: [NewInput, NewText], from: user, into: 0 }
  - { is: send, match: [Println, Printf, SetContent], value: 0.. }
  # A widget's text is read by `Value`, and is not the sum of the events that it has seen.
  - { is: opaque, match: Update }
  # A program runs until the user is done.
  - { is: input, match: [NewProgram.Run, Program.Run], from: user }
