"""The collision lab, apart from its window: experiments, and the check of a `hit_side`."""
