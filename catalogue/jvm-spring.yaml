id: jvm-spring
name: Spring
reference: https://docs.spring.io/spring-framework/reference/
packages:
  jvm: [org.springframework]
rules:
  - is: handler
    match: [GetMapping, PostMapping, PutMapping, PatchMapping, RequestMapping]
    trigger: request
    route: [0, path]
  - { is: handler, match: [MessageMapping, KafkaListener, RabbitListener, JmsListener, ShellMethod], trigger: message }
  - { is: handler, match: EventListener, trigger: event }
  - { is: handler, match: Scheduled, trigger: schedule }
  - { is: fetch, match: [postForObject, postForEntity, getForObject, getForEntity, RestTemplate.exchange], url: 0 }
  - { is: fetch, match: [GetExchange, PostExchange, PutExchange], url: 0 }
  - { is: handle, match: [uri, baseUrl], key: 0 }
  - { is: fetch, match: retrieve, on: [WebClient, RestClient], url: this }
  # A repository's methods call these, with the entity's name first.
  - { is: write, match: '*Repository.save', medium: database, key: 0, value: 1 }
  - { is: read, match: '*Repository.find', medium: database, key: 0 }
