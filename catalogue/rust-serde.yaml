id: rust-serde
name: Serde formats
reference: https://serde.rs
packages:
  rust: [serde_json, serde_yaml, serde_yml, toml, ron, bincode, rmp_serde]
rules:
  - is: pass
    match:
      [to_string, to_string_pretty, to_vec, to_vec_pretty, to_value, from_str, from_slice, from_value, serialize,
       deserialize]
    value: 0
    when: 0
  - { is: read, match: [from_reader, deserialize_from], medium: file, key: 0 }
  - { is: write, match: [to_writer, to_writer_pretty, serialize_into], medium: file, key: 0, value: 1 }
