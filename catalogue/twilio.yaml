id: twilio
name: Twilio
reference: https://www.twilio.com/docs/libraries
packages:
  python: [twilio]
  js: [twilio]
rules:
  - { is: send, match: [messages.create, calls.create], value: [body, twiml] }
  - { is: send, match: [MessagingResponse.message, VoiceResponse.say], value: 0.. }
