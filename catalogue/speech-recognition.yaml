id: speech-recognition
name: SpeechRecognition
reference: https://github.com/Uberi/speech_recognition
packages:
  python: [speech_recognition]
rules:
  - { is: input, match: [Recognizer.listen, Recognizer.record], from: microphone }
  - { is: handler, match: listen_in_background, callback: 1, trigger: event }
  - { is: model, match: recognize_*, role: sensing }
