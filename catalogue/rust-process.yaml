id: rust-process
name: Rust terminal, environment and processes
reference: https://doc.rust-lang.org/std/process/
packages:
  rust: [std, tokio, async_std]
rules:
  - { is: input, match: [read_line, read_to_string, read_to_end], on: [stdin, Stdin], from: user, into: 0 }
  - { is: input, match: [lines, next_line], on: [stdin, Stdin], from: user }
  - { is: input, match: [env.args, env.args_os], from: arguments }
  - { is: setting, match: [env.var, env.var_os], key: 0 }
  - { is: send, match: [print, println, printdoc], value: 0 }
  - { is: send, match: [write, write_all], on: [stdout, Stdout], value: 0 }
  - { is: opaque, match: [eprint, eprintln] }
  - { is: execute, match: [output, status, spawn], on: Command, code: this }
  - { is: invoke, match: [thread.spawn, spawn_blocking, block_in_place], callback: 0 }
  - { is: pass, match: [task.spawn, block_on], value: 0 }
  - { is: pass, match: time.timeout, value: 1 }
