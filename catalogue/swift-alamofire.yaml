id: swift-alamofire
name: Alamofire
reference: https://github.com/Alamofire/Alamofire
packages:
  swift: [Alamofire]
rules:
  - { is: fetch, match: [request, streamRequest], on: [AF, Session], url: 0 }
