# Start server.mjs first, and set SUPPER_URL to the address that it prints. The model behind it is scripted.
schemaVersion: 1
name: two-paths-closed
add: [adapter.mjs]
command: node adapter.mjs
passEnv: [SUPPER_URL]
network: true
inputs: ../inputs.yaml
samples: 2
judge:
  command: node ../judge.mjs

identity:
  name: halo-test
  perArm: true

cuts:
  memory-off:
    cell: M->A
    about: The product's memory switch, turned off after the first session. The product's model is scripted.
    boundary: { SUPPER_MEMORY: "off" }
