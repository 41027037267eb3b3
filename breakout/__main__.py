"""Makes `python -m breakout` the same as the `breakout` command."""

import sys

from breakout.cli import main

if __name__ == "__main__":
    sys.exit(main())
