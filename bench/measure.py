"""measure.py SECONDS COMMAND...: runs a command, and prints its time, peak memory and output as JSON.

A process inherits its parent's peak memory, so the parent must be as small as this one.
A command that outlasts SECONDS is ended, and reported as stopped.
"""
import json
import os
import subprocess
import sys
import threading
import time


def main(limit: float, command: list[str]) -> None:
    start = time.perf_counter_ns()
    child = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    timer = threading.Timer(limit, child.kill)
    timer.start()
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    took = time.perf_counter_ns() - start
    timer.cancel()
    stopped = took > limit * 1e9
    if status and not stopped:
        sys.exit(f"{' '.join(command)} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(json.dumps({"time": took, "peak": peak, "output": output, "stopped": stopped}))


if __name__ == "__main__":
    main(float(sys.argv[1]), sys.argv[2:])
