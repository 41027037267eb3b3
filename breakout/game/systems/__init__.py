"""The rules that run around the chain, one file a subject. Each is a function of the state."""
