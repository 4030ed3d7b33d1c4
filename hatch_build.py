"""Builds the web app and the search cores into the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent / "scripts"))

import toolchain


class BuildHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        return toolchain.missing_packages()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        toolchain.run([sys.executable, "scripts/build.py"], cwd=Path(self.root))
        # The cores are loaded with ctypes, so one wheel serves every Python on its platform.
        build_data["pure_python"] = False
        build_data["tag"] = f"py3-none-{toolchain.platform_tag()}"
