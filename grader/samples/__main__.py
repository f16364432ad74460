"""Writes a group of samples into a folder, as a class of ordinary files."""

import argparse
from pathlib import Path

from samples import GROUPS, load, write

parser = argparse.ArgumentParser(prog="python -m samples", description=__doc__)
parser.add_argument("group", choices=GROUPS)
parser.add_argument("folder", type=Path)
parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth")
arguments = parser.parse_args()
write(load(arguments.group)[:: arguments.every], arguments.folder)
