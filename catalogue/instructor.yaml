id: instructor
name: Instructor
reference: https://python.useinstructor.com
packages:
  python: [instructor]
  js: ['@instructor-ai/instructor']
rules:
  - { is: model, match: [create, create_partial, create_iterable, create_with_completion] }
