id: cameras
name: Picamera, RealSense and mobile cameras
reference: https://github.com/raspberrypi/picamera2
packages:
  python: [picamera2, picamera, pyrealsense2, decord]
  js: [expo-camera, react-native-vision-camera]
rules:
  - is: input
    match: [capture_array, capture_image, capture_buffer, wait_for_frames, VideoReader, takePictureAsync, takePhoto]
    from: camera
  - { is: input, match: [capture, capture_file], from: camera, into: 0 }
