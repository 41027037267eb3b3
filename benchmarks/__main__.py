"""Run the benchmarks and print a Markdown table."""

import argparse
import importlib
import platform

from benchmarks.measuring import Row

MODULES = [
    "simulation",
    "drawing",
    "window_size",
    "footprint",
    "environment",
]
"""Each is a module of this package with a function `rows()` that yields `Row`s."""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"from: {', '.join(MODULES)}")
    names = parser.parse_args().names or MODULES
    if unknown := [name for name in names if name not in MODULES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(MODULES)}")

    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    print("| Measured | Ours | Compared with | Theirs | Ratio | Limit |")
    print("|---|--:|---|--:|--:|---|")
    for name in names:
        for row in importlib.import_module(f"benchmarks.{name}").rows():
            print(f"| {' | '.join(_cells(row))} |", flush=True)


def _cells(row: Row) -> list[str]:
    ours = f"{row.ours:,.1f} {row.unit}"
    if row.theirs is None:
        return [row.what, ours, "", "", "", ""]
    ratio = row.ours / row.theirs
    verdict = ""
    if row.goal is not None:
        verdict = f"at most {row.goal:.2f}: {'met' if ratio <= row.goal else 'MISSED'}"
    return [row.what, ours, row.peer, f"{row.theirs:,.1f} {row.unit}", f"{ratio:.2f}", verdict]


if __name__ == "__main__":
    main()
