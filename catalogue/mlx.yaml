id: mlx
name: MLX
reference: https://github.com/ml-explore/mlx-lm
packages:
  python: [mlx_lm, mlx_vlm]
rules:
  - { is: model, match: [generate, stream_generate, batch_generate] }
  - { is: read, match: load, medium: weights, key: adapter_path, when: adapter_path }
