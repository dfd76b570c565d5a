id: go-cobra
name: Cobra and urfave/cli
reference: https://pkg.go.dev/github.com/spf13/cobra
packages:
  go: [github.com/spf13/cobra, github.com/urfave/cli]
rules:
  - is: handler
    match: [Command, App]
    callback: [Run, RunE, PreRun, PreRunE, PersistentPreRun, PersistentPreRunE, PostRun, PostRunE, Action, Before, After]
    trigger: command
  - { is: input, match: ['GetString*'], on: '*Flags', from: arguments }
  - { is: input, match: ['String*Var', 'String*VarP'], on: '*Flags', from: arguments, into: 0 }
  - { is: input, match: InOrStdin, from: user }
  - { is: send, match: [Print, Printf, Println, OutOrStdout.Write], value: 0.. }
  - { is: opaque, match: [Command.Context, AddCommand] }
