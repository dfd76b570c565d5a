id: ctransformers
name: CTransformers
reference: https://github.com/marella/ctransformers
packages:
  python: [ctransformers]
rules:
  - { is: model, match: AutoModelForCausalLM.from_pretrained.() }
