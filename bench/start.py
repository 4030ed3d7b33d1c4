"""Seconds from `run.py` to the first answer, once set up, beside a bare FastAPI import."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

RUN = Path(__file__).parent.parent / "run.py"
RUNS = 5


def seconds_to_serve(data: str) -> float:
    command = [sys.executable, str(RUN), "--no-browser", "--port", "0", "--data", data]
    with httpx.Client(trust_env=False, timeout=60) as client:
        began = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as box:
            assert box.stdout
            try:
                address = box.stdout.readline().split()[-1].partition("/#")[0]
                client.get(f"{address}/api/health").raise_for_status()
                return time.perf_counter() - began
            finally:
                box.terminate()


def seconds_to_import() -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import fastapi, sqlalchemy, uvicorn"], check=True)
    return time.perf_counter() - began


def main() -> None:
    subprocess.run([sys.executable, str(RUN), "--version"], check=True, stdout=subprocess.DEVNULL)
    with tempfile.TemporaryDirectory() as data:
        print(f"first start, with an empty data folder: {seconds_to_serve(data):.2f} s")
        later = statistics.median(seconds_to_serve(data) for _ in range(RUNS))
    print(f"later starts, median of {RUNS}: {later:.2f} s")
    baseline = statistics.median(seconds_to_import() for _ in range(RUNS))
    print(f"baseline, importing the web and database libraries: {baseline:.2f} s")


if __name__ == "__main__":
    main()
