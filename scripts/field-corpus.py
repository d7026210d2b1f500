"""field-corpus.py DATA TOOLS FIELD [N]: prints the corpus of a shipped pack, or one in N of its documents, a line each.

Whatever overlaps a test is left out: every sentence that shares eight words in a row with a dev file, the BBC
set or a glossary, and the whole document if such sentences are a quarter of it. A sentence that an earlier
document had is left out too, since boilerplate would pass for meaning.
"""

import importlib
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import zstandard

RUN = 8
SOURCES = {
    "news": ["cnn/train.jsonl.zst", "multinews/train.jsonl.zst", "neus/train.jsonl.zst"],
    "science": ["scisumm/train.jsonl.zst", "scitldr/train.jsonl.zst"],
    "medicine": ["corpora/medical.txt.zst", "mediqa/train.jsonl.zst"],
}

data, tools, field = Path(sys.argv[1]), sys.argv[2], sys.argv[3]
every = int(sys.argv[4]) if sys.argv[4:] else 1
sys.path.insert(0, tools)
cases = importlib.import_module("cases")


def runs(text: str) -> Iterator[int]:
    words = re.findall(r"\w+", text.lower())
    return map(hash, zip(*(words[i:] for i in range(RUN))))


def documents(path: Path) -> Iterator[str]:
    if path.name.endswith(".txt.zst"):
        with zstandard.open(path, "rt", encoding="utf-8") as lines:
            yield from lines
    else:
        yield from (d["text"] for case in cases.read(path) for d in case["documents"])


def test_texts() -> Iterator[str]:
    for path in [*data.glob("*/dev.jsonl.zst"), data / "bbc/all.jsonl.zst"]:
        for case in cases.read(path):
            yield from (d["text"] for d in case["documents"])
            yield from case["references"]
    for path in data.glob("intrinsic/glossary-*.jsonl"):
        yield from (json.loads(line)["definition"] for line in path.read_text(encoding="utf-8").split("\n") if line)


tested = {run for text in set(test_texts()) for run in runs(text)}
seen: set[str] = set()
read = kept = 0
for document in list(dict.fromkeys(d for source in SOURCES[field] for d in documents(data / source)))[::every]:
    sentences = re.split(r"(?<=[.!?])\s+", document)
    untested = [s for s in sentences if tested.isdisjoint(runs(s))]
    read += len(document.split())
    if sum(map(len, untested)) > 0.75 * sum(map(len, sentences)):
        words = " ".join(s for s in untested if s not in seen).split()
        seen.update(untested)
        kept += len(words)
        print(*words)
print(f"{field}: kept {kept} of {read} words", file=sys.stderr)
