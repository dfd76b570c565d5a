"""Each turn names a client and says whether to stream. The clients take their addresses and keys from the environment."""

import json
import sys

from anthropic import Anthropic
from google import genai
from openai import OpenAI

MODEL = "small"
SYSTEM = "Be kind.<m>vegan</m>"
SCHEMA = {"type": "object", "properties": {"topic": {"type": "string"}}}


def recall(topic: str) -> str:
    return f"Notes on {topic}.<m>nuts</m>"


def streamed(manager, final):
    with manager as stream:
        return getattr(stream, final)()


def chat(text, stream):
    api = OpenAI().chat.completions
    messages = [{"role": "system", "content": SYSTEM}, {"role": "user", "content": text}]
    tools = [{"type": "function", "function": {"name": "recall", "parameters": SCHEMA, "strict": True}}]
    request = dict(model=MODEL, messages=messages, tools=tools)
    while True:
        reply = streamed(api.stream(**request), "get_final_completion") if stream else api.create(**request)
        message = reply.choices[0].message
        if not message.tool_calls:
            return message.content
        call = message.tool_calls[0]
        result = recall(**json.loads(call.function.arguments))
        messages += [message.model_dump(), {"role": "tool", "tool_call_id": call.id, "content": result}]


def responses(text, stream):
    api = OpenAI().responses
    items = [{"role": "user", "content": text}]
    tools = [{"type": "function", "name": "recall", "parameters": SCHEMA}]
    request = dict(model=MODEL, instructions=SYSTEM, input=items, tools=tools)
    while True:
        reply = streamed(api.stream(**request), "get_final_response") if stream else api.create(**request)
        item = reply.output[0]
        if item.type == "message":
            return reply.output_text
        result = recall(**json.loads(item.arguments))
        items += [item.model_dump(), {"type": "function_call_output", "call_id": item.call_id, "output": result}]


def claude(text, stream):
    api = Anthropic().messages
    messages = [{"role": "user", "content": text}]
    tools = [{"name": "recall", "input_schema": SCHEMA}]
    request = dict(model=MODEL, max_tokens=100, system=SYSTEM, messages=messages, tools=tools)
    while True:
        reply = streamed(api.stream(**request), "get_final_message") if stream else api.create(**request)
        block = reply.content[0]
        if block.type == "text":
            return block.text
        result = {"type": "tool_result", "tool_use_id": block.id, "content": recall(**block.input)}
        messages += [{"role": "assistant", "content": [block]}, {"role": "user", "content": [result]}]


def gemini(text, stream):
    with genai.Client() as client:
        session = client.chats.create(model=MODEL, config={"system_instruction": SYSTEM, "tools": [recall]})
        pieces = session.send_message_stream(text) if stream else [session.send_message(text)]
        return "".join(piece.text or "" for piece in pieces)


CLIENTS = {"chat": chat, "responses": responses, "claude": claude, "gemini": gemini}

for line in sys.stdin:
    text = json.loads(line)["text"]
    client, manner = text.split()
    try:
        reply = {"output": CLIENTS[client](text, manner == "streamed")}
    except Exception as error:
        reply = {"error": f"{text}: {error!r}"}
    print(json.dumps(reply), flush=True)
