id: swift-arguments
name: Swift Argument Parser
reference: https://github.com/apple/swift-argument-parser
packages:
  swift: [global]
rules:
  # The Swift front end writes this call for a property that is marked `@Argument` or `@Option`.
  - { is: input, match: ParsableArguments.value, from: arguments }
  - { is: handler, match: '*ParsableCommand.run', trigger: command, as: override }
