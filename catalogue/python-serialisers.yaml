id: python-serialisers
name: Python json, pickle, YAML and TOML
reference: https://docs.python.org/3/library/json.html
packages:
  python:
    [json, ujson, orjson, simplejson, json5, json_repair, pickle, dill, cloudpickle, yaml, ruamel.yaml, toml, tomllib,
     tomli, tomli_w, tomlkit, msgpack, joblib]
rules:
  - { is: pass, match: [dumps, loads, repair_json, packb, unpackb], value: 0 }
  # PyYAML takes text as well as a file, and gives text when it has no file to write to.
  - { is: pass, match: [dump, safe_dump, load, safe_load, full_load], value: 0 }
  - is: write
    match: [dump, safe_dump]
    medium: file
    key: [1, fp, file, stream, filename]
    value: 0
    when: [1, fp, file, stream, filename]
  - { is: read, match: [load, safe_load, safe_load_all, full_load], medium: file, key: [0, fp, file, stream] }
