id: go-http
name: Go net/http
reference: https://pkg.go.dev/net/http
packages:
  go: [net, github.com/hashicorp/go-retryablehttp, github.com/bogdanfinn/fhttp, github.com/bogdanfinn/tls-client]
rules:
  - { is: handle, match: NewRequest, key: 1 }
  - { is: handle, match: NewRequestWithContext, key: 2 }
  - { is: fetch, match: Do, url: 0 }
  # A client is often held behind an interface.
  - { is: fetch, match: '*lient.Do', url: 0, anyReceiver: true }
  - { is: fetch, match: [Post, PostForm, Client.Get, DefaultClient.Get, http.Get], url: 0 }
  - { is: handler, match: [HandleFunc, Handle], callback: 1, trigger: request, route: 0 }
  - { is: handler, match: HandlerFunc, callback: 0, trigger: request }
  - { is: handler, match: Handler.ServeHTTP, as: override, trigger: request }
