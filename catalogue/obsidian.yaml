id: obsidian
name: Obsidian plug-ins
reference: https://docs.obsidian.md/Reference/TypeScript+API/requestUrl
packages:
  js: [obsidian]
rules:
  - { is: fetch, match: [requestUrl, request], url: [0, url] }
