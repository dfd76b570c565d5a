"""Sends two days of an agent to halo, set up by OpenTelemetry's environment variables alone.

Arguments: the fact that is kept, and a file for the bytes of the same request.
"""
import json
import sys
from pathlib import Path

from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from opentelemetry.trace import Status, StatusCode

fact, file = sys.argv[1:]
finished = InMemorySpanExporter()
provider = TracerProvider()
provider.add_span_processor(SimpleSpanProcessor(finished))
tracer = provider.get_tracer("test")


def step(operation, attributes):
    return tracer.start_span(operation, attributes={"gen_ai.operation.name": operation, **attributes})


def said(role, content):
    return {"role": role, "parts": [{"type": "text", "content": content}]}


with tracer.start_as_current_span("turn", attributes={"gen_ai.conversation.id": "mon"}):
    step("upsert_memory", {"gen_ai.memory.records": json.dumps([{"id": "m1", "content": fact}])}).end()
    refused = step("create_memory", {"gen_ai.memory.record.count": 1})
    refused.set_status(Status(StatusCode.ERROR, "Disk full"))
    refused.end()

with tracer.start_as_current_span("turn", attributes={"gen_ai.conversation.id": "tue"}):
    # As a structure, which the conventions prefer to JSON in a string.
    step("search_memory", {"gen_ai.memory.records": [{"content": fact, "score": 0.9}]}).end()
    step("chat", {
        "gen_ai.input.messages": json.dumps([said("system", f"Known: {fact}"), said("user", "Lunch?")]),
        "gen_ai.output.messages": json.dumps([said("assistant", "Crème de 南瓜")], ensure_ascii=False),
    }).end()

spans = finished.get_finished_spans()
Path(file).write_bytes(encode_spans(spans).SerializeToString())
print(OTLPSpanExporter().export(spans).name)
