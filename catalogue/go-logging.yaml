id: go-logging
name: Go logs, contexts and hashes
reference: https://pkg.go.dev/log/slog
packages:
  go: [log, context, crypto, hash, go.uber.org/zap, github.com/sirupsen/logrus, github.com/rs/zerolog,
       github.com/charmbracelet/log]
rules:
  - is: opaque
    match:
      ['Print*', 'Fatal*', 'Debug*', 'Info*', 'Warn*', 'Error*', Msg, Msgf, WithCancel, WithTimeout, WithDeadline, 'Sum*']
