id: go-flag
name: Go flag and pflag
reference: https://pkg.go.dev/flag
packages:
  go: [flag, github.com/spf13/pflag]
rules:
  - { is: input, match: [Arg, Args, String, StringP, StringSlice, StringArray], from: arguments }
  - { is: input, match: ['String*Var', 'String*VarP'], from: arguments, into: 0 }
