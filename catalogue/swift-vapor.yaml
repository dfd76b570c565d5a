id: swift-vapor
name: Vapor
reference: https://docs.vapor.codes/basics/routing
packages:
  swift: [Vapor]
rules:
  - { is: handler, match: [get, post, put, patch, delete], on: [Application, RoutesBuilder], callback: 0.., trigger: request, route: 0 }
