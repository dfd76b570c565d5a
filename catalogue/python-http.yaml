id: python-http
name: Requests, HTTPX and urllib
reference: https://requests.readthedocs.io
packages:
  python: [requests, httpx, urllib, urllib3, curl_cffi]
rules:
  - { is: fetch, match: [get, post, put, patch], url: [0, url] }
  - { is: fetch, match: [request, stream], url: [1, url] }
  - { is: fetch, match: urlopen, url: [0, url] }
