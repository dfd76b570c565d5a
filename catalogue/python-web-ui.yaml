id: python-web-ui
name: NiceGUI, Flet, Panel and Dash
reference: https://nicegui.io/documentation
packages:
  python: [nicegui, flet, panel, dash]
rules:
  - is: input
    match: [TextField.value, TextInput.value, TextAreaInput.value]
    from: user
    as: value
  - { is: input, match: value, on: [input, textarea], from: user, as: value }
  - { is: handler, match: ChatInterface, callback: callback, trigger: message }
  - { is: handler, match: Dash.callback, trigger: event }
