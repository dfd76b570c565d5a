id: jvm-logging
name: SLF4J, Log4j and Timber
reference: https://www.slf4j.org/manual.html
packages:
  jvm: [org.slf4j, org.apache.logging, timber.log]
rules:
  - { is: opaque, match: [trace, debug, info, warn, error, Timber.d, Timber.e, Timber.i, Timber.w] }
