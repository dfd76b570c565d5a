id: csv
name: Python csv
reference: https://docs.python.org/3/library/csv.html
packages:
  python: [csv]
rules:
  - { is: handle, match: [writer, DictWriter], key: 0 }
  - { is: read, match: [reader, DictReader], medium: file, key: 0 }
  - { is: write, match: [writerow, writerows], medium: file, key: this, value: 0 }
