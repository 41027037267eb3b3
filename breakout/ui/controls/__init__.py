"""Keyboard, mouse and controllers, turned into menu commands and intents."""
