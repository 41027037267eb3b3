"""Run `python -m benchmarks` from the project's folder. docs/performance.md has the figures."""
