import cv2
from google import genai
from google.genai import types

client = genai.Client()
camera = cv2.VideoCapture(0)


def capture():
    ok, frame = camera.read()
    return cv2.imencode(".jpg", frame)[1].tobytes() if ok else None


def describe(frame, earlier_scenes):
    response = client.models.generate_content(
        model="gemini-2.5-flash",
        contents=[
            types.Part.from_bytes(data=frame, mime_type="image/jpeg"),
            f"Describe the person's posture, and what has changed since: {earlier_scenes}",
        ],
    )
    return response.text
