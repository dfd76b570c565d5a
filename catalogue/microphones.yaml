id: microphones
name: PyAudio, sounddevice and recorders
reference: https://python-sounddevice.readthedocs.io
packages:
  python: [pyaudio, sounddevice, pvrecorder, soundcard]
  js: [node-record-lpcm16, '@picovoice/pvrecorder-node']
rules:
  - { is: input, match: [open.read, '*InputStream.read', rec, PvRecorder.read, record], from: microphone }
  - is: handler
    match: ['*InputStream', PyAudio.open]
    callback: [callback, stream_callback]
    trigger: event
    when: [callback, stream_callback]
  - { is: send, match: [play, open.write, '*OutputStream.write'], value: 0 }
