id: jvm-okhttp
name: OkHttp
reference: https://square.github.io/okhttp/
packages:
  jvm: [okhttp3]
rules:
  - { is: handle, match: [Request.Builder.url, url, newWebSocket], key: 0, when: 0 }
  - { is: fetch, match: [newCall, newEventSource, newWebSocket], url: 0, anyReceiver: true }
  - { is: fetch, match: newWebSocket.send, url: this }
