id: litestar
name: Litestar
reference: https://docs.litestar.dev
packages:
  python: [litestar]
rules:
  - { is: handler, match: [post, put, websocket_listener], trigger: request, route: [0, path] }
