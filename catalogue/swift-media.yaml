id: swift-media
name: AVFoundation, Speech, Vision and ScreenCaptureKit
reference: https://developer.apple.com/documentation/avfoundation
packages:
  swift: [global]
rules:
  - { is: input, match: installTap, from: microphone, when: onBus, anyReceiver: true }
  - { is: input, match: recognitionTask, from: microphone, when: with, anyReceiver: true }
  - { is: input, match: [SCScreenshotManager.captureImage, CGDisplayCreateImage, CGWindowListCreateImage], from: screen }
  - { is: handler, match: [captureOutput, photoOutput], on: 'AVCapture*Delegate', trigger: event, as: override }
  - { is: handler, match: [SCStreamOutput.stream, CLLocationManagerDelegate.locationManager], trigger: event, as: override }
  - { is: model, match: VNImageRequestHandler.perform, role: sensing }
  - { is: send, match: AVSpeechSynthesizer.speak, value: 0 }
