id: rust-http
name: reqwest and ureq
reference: https://docs.rs/reqwest
packages:
  rust: [reqwest, reqwest_middleware, reqwest_eventsource, ureq]
rules:
  # A request is built in steps, each of which keeps the URL, and leaves only when it is sent.
  - { is: handle, match: [post, put, patch], key: 0 }
  - { is: handle, match: request, key: 1 }
  - { is: handle, match: [json, body, form, multipart, query, header, headers, bearer_auth], key: this, when: 0 }
  - { is: fetch, match: [send, send_json, send_string, eventsource], url: this }
  - { is: fetch, match: [get, EventSource.new], url: 0 }
