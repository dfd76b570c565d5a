id: nestjs
name: NestJS
reference: https://docs.nestjs.com/controllers
packages:
  js: ['@nestjs/*']
rules:
  - { is: handler, match: [Get, Post, Put, Patch, Delete, Sse], trigger: request, route: 0 }
  - { is: handler, match: [SubscribeMessage, MessagePattern, EventPattern, OnEvent], trigger: message, route: 0 }
  - { is: handler, match: [Cron, Interval], trigger: schedule }
