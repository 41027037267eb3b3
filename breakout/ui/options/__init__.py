"""Settings and Help, which open from the title and from a pause alike."""
