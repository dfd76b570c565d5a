id: bun-deno
name: Bun and Deno
reference: https://bun.sh/docs/runtime/bun-apis
packages:
  js: [global, bun]
rules:
  - { is: handle, match: Bun.file, key: 0 }
  - { is: read, match: [file.text, file.json, file.bytes, file.arrayBuffer], medium: file, key: this }
  - { is: read, match: [Deno.readTextFile, Deno.readTextFileSync, Deno.readFile], medium: file, key: 0 }
  - is: write
    match: [Bun.write, Deno.writeTextFile, Deno.writeTextFileSync, Deno.writeFile]
    medium: file
    key: 0
    value: 1
  - { is: handler, match: [Bun.serve, Deno.serve], callback: [0, 1], trigger: request }
  - { is: handler, match: Deno.cron, callback: 2, trigger: schedule }
  - { is: execute, match: [Bun.spawn, Bun.spawnSync, Deno.Command], code: 0.. }
  - { is: setting, match: Deno.env.get, key: 0 }
