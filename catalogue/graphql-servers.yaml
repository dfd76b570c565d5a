id: graphql-servers
name: Apollo Server and GraphQL Yoga
reference: https://www.apollographql.com/docs/apollo-server
packages:
  js: ['@apollo/server', apollo-server, apollo-server-express, graphql-yoga]
rules:
  - { is: handler, match: [ApolloServer, createSchema], callback: resolvers, trigger: request }
