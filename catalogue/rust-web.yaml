id: rust-web
name: Actix Web, Rocket and hyper
reference: https://docs.rs/actix-web
packages:
  rust: [actix_web, rocket, hyper]
rules:
  - { is: handler, match: [get, post, put, patch], trigger: request, route: 0, when: 0 }
  - { is: handler, match: [to, service_fn], callback: 0, trigger: request }
