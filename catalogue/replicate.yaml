id: replicate
name: Replicate
reference: https://replicate.com/docs/reference/client-libraries
packages:
  python: [replicate]
  js: [replicate]
rules:
  - { is: model, match: [run, async_run, stream, async_stream, predictions.create] }
  - { is: write, match: trainings.create, medium: weights, key: destination, value: input }
