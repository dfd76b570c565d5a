id: kivy
name: Kivy
reference: https://kivy.org/doc/stable/
packages:
  python: [kivy, kivymd]
rules:
  - { is: input, match: [TextInput.text, MDTextField.text], from: user, as: value }
