id: jinja
name: Jinja
reference: https://jinja.palletsprojects.com/en/stable/api/
packages:
  python: [jinja2]
rules:
  - { is: read, match: get_template, medium: file, key: 0 }
