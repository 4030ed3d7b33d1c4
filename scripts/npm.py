"""Runs npm in web/, also on a machine without Node."""

import sys

import toolchain

if __name__ == "__main__":
    toolchain.npm(*sys.argv[1:])
