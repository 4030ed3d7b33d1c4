"""Builds a C++ test program under the address and undefined-behaviour sanitizers, and runs it."""

import os
import shlex
import subprocess
from pathlib import Path

NATIVE = Path(__file__).parents[1] / "native"
FLAGS = "-std=c++20 -Og -pthread -fsanitize=address,undefined -fno-sanitize-recover=all"


def run_sanitized(source, folder):
    """The counts that the program prints, a name and a number a line. Any fault fails the test."""
    program = folder / "sanitized"
    compiler = shlex.split(os.environ.get("CXX", "c++"))
    command = [*compiler, *FLAGS.split(), f"-I{NATIVE}", NATIVE / source, "-o", program]
    subprocess.run(command, check=True)
    # Freed blocks are reused early: fresh pages would cost more than the checks.
    env = {**os.environ, "ASAN_OPTIONS": "quarantine_size_mb=16"}
    done = subprocess.run([program], text=True, capture_output=True, env=env)
    assert done.returncode == 0, done.stderr
    return {name: int(count) for name, count in map(str.split, done.stdout.splitlines())}
