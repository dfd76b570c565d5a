id: go-templates
name: Go templates
reference: https://pkg.go.dev/text/template
packages:
  go: [text/template, html/template]
rules:
  - { is: mutate, match: [Execute, ExecuteTemplate], into: 0, value: [this, 1..] }
