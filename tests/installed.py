"""Installs Spielkiste as users do, outside the checkout, and tries it there.

`python -m tests.installed` builds a wheel, installs it and the last commit's git URL into
clean environments, and runs the tests marked `installed` against each one's `spielkiste`.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PINS = ["-c", str(ROOT / "requirements/run.txt")]


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "-q", *map(str, arguments)], check=True)


def try_install(environment, source):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    binaries = environment / ("Scripts" if os.name == "nt" else "bin")
    pip("--python", environment, "install", *PINS, source)
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    env["TESTED_COMMAND"] = str(binaries / "spielkiste")
    tests = [sys.executable, "-m", "pytest", "-q", "-m", "installed", "tests"]
    subprocess.run(tests, cwd=ROOT, env=env, check=True)


def main():
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True).strip()
    git_url = f"git+{ROOT.as_uri()}@{commit}"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        (wheel,) = folder.glob("*.whl")
        try_install(folder / "from-wheel", wheel)
        try_install(folder / "from-git", git_url)


if __name__ == "__main__":
    main()
