"""sumy_peer.py METHOD FILE WORDS: summarizes a text with peers.py, and prints the nanoseconds of each run.

The times leave out starting Python and loading its libraries. It runs up to five times, while two seconds last.
"""
import os
import pathlib
import sys
import time
import warnings

sys.path.insert(0, os.environ["TOOLS"])
import peers


def main(method: str, path: str, words: int) -> None:
    warnings.simplefilter("ignore")
    case = {"words": words, "documents": [{"text": pathlib.Path(path).read_text(encoding="utf-8")}]}
    runs: list[int] = []
    while len(runs) < 5 and sum(runs) < 2e9:
        peers.sumy_order.cache_clear()
        start = time.perf_counter_ns()
        peers.summarize(method, case)
        runs.append(time.perf_counter_ns() - start)
    print(runs)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
