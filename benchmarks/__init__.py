"""Run `python -m benchmarks` from the project's folder. docs/measurements.md has the figures."""
