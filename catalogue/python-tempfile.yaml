id: python-tempfile
name: Python tempfile
reference: https://docs.python.org/3/library/tempfile.html
packages:
  python: [tempfile]
rules:
  - { is: temporary, match: mkdtemp }
  - { is: temporary, match: [TemporaryDirectory, NamedTemporaryFile], field: name }
