"""Runs the real command line."""

import json
import os
import subprocess
import sys

# tests/installed.py names an installed `spielkiste` here.
_installed = os.environ.get("TESTED_COMMAND")
COMMAND = [_installed] if _installed else [sys.executable, "-m", "spielkiste"]


def environment(**extra):
    clean = {k: v for k, v in os.environ.items() if not k.startswith("SPIELKISTE_")}
    return {**clean, "LC_ALL": "C.UTF-8", "PYTHONUTF8": "1", **extra}


def spielkiste(*arguments, stdin=b"", **env):
    """The finished process, with its output as text."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=environment(**env),
        timeout=200,
    )
    out, err = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in err, err
    return subprocess.CompletedProcess(done.args, done.returncode, out, err)


def spielkiste_json(*arguments, status=0, stdin=b""):
    done = spielkiste(*arguments, "--json", stdin=stdin)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout)
