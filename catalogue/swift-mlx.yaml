id: swift-mlx
name: MLX Swift
reference: https://github.com/ml-explore/mlx-swift-examples
packages:
  swift: [MLXLMCommon]
rules:
  - { is: model, match: generate, when: input, input: input }
  - { is: model, match: MLXLMCommon.generate, input: 0 }
