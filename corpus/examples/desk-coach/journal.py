import json
from pathlib import Path

JOURNAL = Path(__file__).parent / "journal.jsonl"


def add_entry(kind, text):
    with JOURNAL.open("a") as journal:
        journal.write(json.dumps({"kind": kind, "text": text}) + "\n")


def recent_entries(kind, count=12):
    if not JOURNAL.exists():
        return []
    entries = [json.loads(line) for line in JOURNAL.read_text().splitlines()]
    return [entry["text"] for entry in entries if entry["kind"] == kind][-count:]
