"""Every picture and sound, generated. Nothing here needs a display."""
