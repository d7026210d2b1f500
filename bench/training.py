"""The steps of training.sh. Both sides run as whole processes, from text to a word2vec file."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

EPOCHS = 5
TESTS = ["simlex999.txt", "wordsim353.tsv", "men.csv"]


def corpus(path: str, tools: str, limit: str) -> None:
    """Prints text that both tokenizers split alike."""
    sys.path.insert(0, tools)
    import cases

    size = 0
    for case in cases.read(Path(path)):
        line = " ".join(re.findall("[a-z]+", case["documents"][0]["text"].lower()))
        print(line)
        if (size := size + len(line)) > int(limit):
            break


def gensim(path: str, method: str, threads: str, output: str) -> None:
    """Uses corpus_file, gensim's fastest way in, and prints the seconds that follow its import."""
    from gensim.models import Word2Vec

    start, cpu = time.perf_counter(), time.process_time()
    skipgram = method == "skipgram"
    model = Word2Vec(corpus_file=path, sg=int(skipgram), alpha=0.025 if skipgram else 0.05, vector_size=100, window=5,
                     negative=5, sample=0.001, min_count=5, epochs=EPOCHS, workers=int(threads))
    model.wv.save_word2vec_format(output, binary=True)
    print(time.perf_counter() - start, time.process_time() - cpu)


def run(*command: str) -> tuple[float, float, float, str]:
    """Returns a command's seconds, processor seconds, peak megabytes and output."""
    start = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={**os.environ, "OPENBLAS_NUM_THREADS": "1"})
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output


def compare(path: str, pith: str, intrinsic: str, threads: str) -> None:
    with open(path, encoding="utf-8") as lines:
        words = sum(len(line.split()) for line in lines)
    print(f"### Training beside gensim\n\n{words:,} words of news, {EPOCHS} epochs, 100 dimensions, threads: {threads}.\n")
    print("| Method | Trainer | Words a second | Words a processor second | Peak MB | SimLex-999 | WordSim-353 | MEN |")
    print("|---" * 8 + "|")
    output = path + ".bin"
    for method in "cbow", "skipgram":
        for trainer in "Pith", "gensim":
            if trainer == "Pith":
                wall, cpu, peak, _ = run(pith, "train", path, "--method", method, "--threads", threads, "-o", output)
            else:
                _, _, peak, printed = run(sys.executable, __file__, "gensim", path, method, threads, output)
                wall, cpu = map(float, printed.split())
            run(pith, "model", "pack", output, "--bits", "8", "-o", path + ".pith")
            reports = run(pith, "model", "eval", *(f"{intrinsic}/{t}" for t in TESTS), "--model", path + ".pith", "--format", "json")[3]
            scores = " | ".join(f"{100 * r['results'][0]['scores'][0]:.1f}" for r in json.loads(reports))
            print(f"| {method} | {trainer} | {EPOCHS * words / wall:,.0f} | {EPOCHS * words / cpu:,.0f} | {peak:.0f} | {scores} |", flush=True)

    # Copies, with the least count raised to match, lengthen the corpus and keep its vocabulary.
    print("\n| Copies of the corpus | Peak MB, one epoch of CBOW |\n|---|---|")
    for copies in 1, 8:
        peak = run(pith, "train", *[path] * copies, "--method", "cbow", "--epochs", "1", "--min-count", str(5 * copies), "-o", output)[2]
        print(f"| {copies} | {peak:.0f} |")


{"corpus": corpus, "gensim": gensim, "compare": compare}[sys.argv[1]](*sys.argv[2:])
