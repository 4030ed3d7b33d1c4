"""Runs the web app's unit tests, then all Python and browser tests. Arguments go to pytest.

`--cluster` runs only the tests that need PostgreSQL and Redis, which are otherwise left out.
"""

import sys

import build
import toolchain


def main(arguments: list[str]) -> None:
    if "--cluster" in arguments:
        toolchain.run([sys.executable, "-m", "tests.cluster.servers"])
        arguments = ["-m", "cluster", *(one for one in arguments if one != "--cluster")]
    else:
        toolchain.run([sys.executable, "-m", "tests.chromium"])
        build.get_tools()
        build.install_web_packages()
    if not arguments:
        toolchain.npm("test", "--silent")
    toolchain.run([sys.executable, "-m", "pytest", "-q", "-n", "2", "--dist=loadfile", *arguments])


if __name__ == "__main__":
    main(sys.argv[1:])
