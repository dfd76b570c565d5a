id: shell
name: Shell
reference: https://pubs.opengroup.org/onlinepubs/9799919799/utilities/V3_chap02.html
packages:
  shell: [global]
  host: [global]
# A command is lowered to calls of `$.<command>.<act>`. shell/commands.yaml tells which acts its words stand for.
rules:
  - { is: input, match: $.argv, from: arguments, as: value }
  - { is: input, match: $.stdin, from: user, as: value }
  - { is: setting, match: $.getenv, key: 0, fallback: 1 }
  - { is: send, match: $.print, value: 0 }
  - { is: read, match: [$.read, $.*.list], medium: file, key: 0 }
  - { is: write, match: [$.write, $.append], medium: file, key: 0, value: 1 }
  - { is: path, match: $.*.path, parts: 0.. }
  - { is: fetch, match: $.*.fetch, url: 0 }
  - { is: sql, match: $.*.query, statement: 0 }
  - { is: execute, match: $.*.run, code: 0.., stdin: stdin }
  - { is: temporary, match: $.*.temporary }
  - { is: opaque, match: [$.stderr, $.*.opaque, $.*.rename] }
idioms:
  folder: [dirname]
  base-name: [basename]
  lists-paths: [list]
  renames: [rename]
  overwrites: [write]
