id: jvm-servers
name: Javalin and the JDK's HTTP server
reference: https://javalin.io/documentation
packages:
  jvm: [io.javalin, com.sun.net.httpserver]
rules:
  - { is: handler, match: [get, post, put, patch], on: [Javalin, ApiBuilder], callback: 1, when: 1, trigger: request, route: 0 }
  - { is: handler, match: createContext, callback: 1, trigger: request, route: 0 }
  - { is: handler, match: HttpHandler.handle, trigger: request, as: override }
