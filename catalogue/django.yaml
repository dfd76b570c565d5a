id: django
name: Django and Django REST framework
reference: https://docs.djangoproject.com/en/stable/ref/models/querysets/
packages:
  python: [django, rest_framework, ninja, channels]
rules:
  - { is: handler, match: [path, re_path], callback: 1, trigger: request, route: 0 }
  - { is: handler, match: [api_view, NinjaAPI.get, NinjaAPI.post, Router.get, Router.post], trigger: request }
  - { is: handler, match: [get, post, put, patch, create], on: ['*View', '*ViewSet'], trigger: request, as: override }
  - { is: handler, match: [receive, receive_json], on: '*Consumer', trigger: message, as: override }
  - { is: handler, match: handle, on: BaseCommand, trigger: command, as: override }
  - is: write
    match:
      [objects.create, objects.acreate, objects.bulk_create, objects.get_or_create, objects.update_or_create,
       filter.update]
    medium: database
    key: this
    value: 0..
  - { is: write, match: [save, asave], on: Model, medium: database, key: this, value: this }
  - is: read
    match:
      [objects.all, objects.filter, objects.get, objects.aget, objects.exclude, objects.order_by, objects.values*,
       objects.first, objects.last, objects.latest, objects.get_or_create]
    medium: database
    key: this
  - { is: read, match: get_object_or_404, medium: database, key: 0 }
  - { is: sql, match: [cursor.execute, objects.raw], statement: 0 }
  - { is: write, match: cache.set, medium: key-value, key: 0, value: 1, volatile: true }
  - { is: read, match: cache.get, medium: key-value, key: 0 }
  - { is: pass, match: [JsonResponse, HttpResponse, StreamingHttpResponse, Response], value: 0 }
