id: safetensors
name: Safetensors
reference: https://huggingface.co/docs/safetensors
packages:
  python: [safetensors]
rules:
  - { is: write, match: [save_file, save_model], medium: weights, key: [1, filename], value: 0 }
  - { is: read, match: load_file, medium: weights, key: 0 }
