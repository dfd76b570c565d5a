id: express
name: Express, Hono, Fastify, Koa and Elysia
reference: https://expressjs.com/en/api.html
packages:
  js: [express, hono, fastify, koa, koa-router, '@koa/router', elysia, polka]
rules:
  - is: handler
    match: [get, post, put, patch, delete, all, ws]
    on: ['()', Router, Hono, Elysia, Express, Application, FastifyInstance, fastify, Fastify]
    callback: 1..
    trigger: request
    route: 0
    when: 1
  - { is: handler, match: route, callback: handler, trigger: request, route: url, when: handler }
  - { is: handler, match: Koa.use, callback: 0, trigger: request }
  - is: send
    match: [Response.send, Response.json, Response.write, FastifyReply.send, Context.json, Context.text, writeSSE]
    value: 0
