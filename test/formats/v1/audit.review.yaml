schemaVersion: 1
decisions:
  - verdict: accept
    cell: M->A
    evidence: ma-store-notes-txt-to-model-pal-fetch
    reason: The notes stand in the prompt.
  - verdict: add
    cell: attribution
    reason: The README says so in other words.
    anchors:
      - path: README.md
        quote: Pal holds each guess up against what happened.
