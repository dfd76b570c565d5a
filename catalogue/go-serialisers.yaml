id: go-serialisers
name: Go JSON, gob, XML, YAML and TOML
reference: https://pkg.go.dev/encoding/json
packages:
  go: [encoding/json, encoding/gob, encoding/xml, gopkg.in/yaml, sigs.k8s.io/yaml, github.com/goccy/go-json, github.com/goccy/go-yaml,
       github.com/BurntSushi/toml, github.com/pelletier/go-toml, github.com/bytedance/sonic]
rules:
  - { is: pass, match: [Marshal, MarshalIndent, MarshalString, NewDecoder, RawMessage], value: 0 }
  - { is: mutate, match: [Unmarshal, UnmarshalString], into: 1, value: 0 }
