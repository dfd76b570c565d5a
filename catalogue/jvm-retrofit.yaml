id: jvm-retrofit
name: Retrofit
reference: https://square.github.io/retrofit/
packages:
  jvm: [retrofit2, de.jensklingenberg.ktorfit]
rules:
  # An interface's method calls its annotation, with the path and then its arguments.
  - { is: fetch, match: [GET, POST, PUT, PATCH, DELETE], url: 0 }
