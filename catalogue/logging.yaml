id: logging
name: Loggers
reference: https://docs.python.org/3/library/logging.html
packages:
  python: [logging, loguru, structlog, warnings, traceback]
  js: [pino, winston, loglevel, debug, consola, tslog, bunyan, electron-log]
rules:
  - is: opaque
    match:
      [debug, info, warn, warning, error, exception, critical, fatal, trace, success, verbose, log, getLogger,
       get_logger, print_exc]
