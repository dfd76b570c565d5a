from pathlib import Path

from google import genai
from google.genai import types

from journal import recent_entries

client = genai.Client()
RULES = Path(__file__).parent / "rules.txt"


def advise(scene):
    response = client.models.generate_content(
        model="gemini-2.5-flash",
        contents=f"Earlier: {recent_entries('scene')}\nTips given: {recent_entries('tip')}\nNow: {scene}",
        config=types.GenerateContentConfig(system_instruction=RULES.read_text()),
    )
    return response.text.strip()


def revise_rules():
    tips = recent_entries("tip", count=50)
    response = client.models.generate_content(
        model="gemini-2.5-pro",
        contents=f"Rewrite these rules so that the tips vary more.\nRules: {RULES.read_text()}\nTips: {tips}",
    )
    RULES.write_text(response.text)
