id: js-http
name: Axios, ky, got and node-fetch
reference: https://axios-http.com/docs/api_intro
packages:
  js:
    [axios, ky, got, node-fetch, cross-fetch, undici, ofetch, superagent, '@microsoft/fetch-event-source',
     '@tauri-apps/plugin-http']
rules:
  - { is: fetch, match: ['()', get, post, put, patch, request, fetch, ofetch, $fetch, fetchEventSource], url: [0, url] }
