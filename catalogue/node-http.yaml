id: node-http
name: Node.js http
reference: https://nodejs.org/api/http.html
packages:
  js: [http, node:http, https, node:https]
rules:
  - { is: handler, match: createServer, callback: [0, 1], trigger: request }
  - { is: fetch, match: [request, get], url: [0, path] }
  - { is: send, match: [ServerResponse.write, ServerResponse.end], value: 0 }
