id: ipywidgets
name: Jupyter Widgets
reference: https://ipywidgets.readthedocs.io
packages:
  python: [ipywidgets]
rules:
  - { is: input, match: [Text.value, Textarea.value], from: user, as: value }
