id: opencv
name: OpenCV
reference: https://docs.opencv.org/4.x/
packages:
  python: [cv2]
rules:
  - { is: input, match: [VideoCapture.read, VideoCapture.retrieve], from: camera }
  - { is: model, match: [detectMultiScale, detectAndDecode], role: sensing }
  - { is: write, match: imwrite, medium: file, key: 0, value: 1 }
  - { is: read, match: imread, medium: file, key: 0 }
  - { is: opaque, match: [imshow, waitKey, isOpened] }
