id: ocr
name: Tesseract, EasyOCR and PaddleOCR
reference: https://github.com/madmaze/pytesseract
packages:
  python: [pytesseract, easyocr, paddleocr, google.cloud, google.cloud.vision]
  js: [tesseract.js, '@google-cloud/vision']
rules:
  - is: model
    match:
      [image_to_string, image_to_data, readtext, PaddleOCR.ocr, PaddleOCR.predict, recognize, '*_detection',
       '*Detection']
    role: sensing
