id: huggingface-hub
name: Hugging Face inference
reference: https://huggingface.co/docs/huggingface_hub/guides/inference
packages:
  python: [huggingface_hub]
  js: ['@huggingface/inference']
rules:
  - is: model
    match:
      [chat_completion, text_generation, completions.create, chatCompletion, chatCompletionStream, textGeneration,
       textGenerationStream, summarization]
  - is: model
    match:
      [automatic_speech_recognition, image_to_text, object_detection, image_classification, visual_question_answering,
       automaticSpeechRecognition, imageToText, objectDetection, imageClassification, visualQuestionAnswering]
    role: sensing
