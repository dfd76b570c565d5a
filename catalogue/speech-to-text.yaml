id: speech-to-text
name: Whisper, Vosk, Deepgram and AssemblyAI
reference: https://github.com/openai/whisper
packages:
  python:
    [whisper, faster_whisper, whisperx, mlx_whisper, pywhispercpp, vosk, funasr, deepgram, assemblyai, google.cloud,
     google.cloud.speech, azure.cognitiveservices.speech]
  js: ['@deepgram/sdk', assemblyai, vosk, '@google-cloud/speech']
rules:
  - is: model
    match:
      [transcribe*, AutoModel.generate, recognize, recognize_once*, streaming_recognize, AcceptWaveform, acceptWaveform]
    role: sensing
  - { is: mutate, match: [AcceptWaveform, acceptWaveform], into: this, value: 0 }
