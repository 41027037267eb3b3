"""JSON, XML and source code, all parsed into one kind of tree: that of `tree.py`."""
