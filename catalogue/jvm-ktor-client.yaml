id: jvm-ktor-client
name: Ktor client
reference: https://ktor.io/docs/client-requests.html
packages:
  jvm: [io.ktor.client]
rules:
  - is: fetch
    match: [get, post, put, patch, request, prepareGet, preparePost, prepareRequest, sse]
    on: HttpClient
    url: [0, urlString]
