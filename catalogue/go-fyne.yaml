id: go-fyne
name: Fyne
reference: https://pkg.go.dev/fyne.io/fyne/v2/widget
packages:
  go: [fyne.io/fyne]
rules:
  - { is: input, match: [NewEntry.Text, NewMultiLineEntry.Text, Entry.Text], as: value, from: user }
  - { is: handler, match: [NewButton, NewButtonWithIcon], callback: 1.., trigger: event }
  - { is: send, match: [NewLabel.SetText, Label.SetText], value: 0 }
