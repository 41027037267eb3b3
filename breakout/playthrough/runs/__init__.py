"""What a run needs outside the rules: its start, its record, unlocks, the daily run, proof."""
