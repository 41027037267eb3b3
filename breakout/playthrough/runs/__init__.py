"""What a run needs outside the rules: its start, its record, the daily run, proof."""
