id: python-data
name: Python copy, dataclasses, collections and typing
reference: https://docs.python.org/3/library/copy.html
packages:
  python: [copy, dataclasses, collections, typing, typing_extensions, textwrap, ast, itertools]
rules:
  - { is: pass, match: [copy, deepcopy, asdict, astuple, deque, OrderedDict, dedent, literal_eval, islice], value: 0 }
  - { is: pass, match: chain, value: 0.. }
  - { is: pass, match: cast, value: 1 }
