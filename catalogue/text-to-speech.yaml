id: text-to-speech
name: Speech synthesis
reference: https://pyttsx3.readthedocs.io
packages:
  python: [pyttsx3, gtts, edge_tts, elevenlabs]
  js: [elevenlabs, '@elevenlabs/elevenlabs-js', expo-speech]
rules:
  - { is: send, match: [say, speak, gTTS, Communicate], value: [0, text] }
  - is: send
    match: [text_to_speech.convert*, text_to_speech.stream, textToSpeech.convert, textToSpeech.stream, generate]
    value: text
  - { is: model, match: [speech_to_text.convert, speechToText.convert], role: sensing }
