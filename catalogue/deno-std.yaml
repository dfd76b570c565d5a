id: deno-std
name: Deno's standard HTTP server
reference: https://jsr.io/@std/http
packages:
  js: ['https://deno.land/std*']
rules:
  - { is: handler, match: serve, callback: 0, trigger: request }
