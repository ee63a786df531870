"""Moved to ``scenes.fields.text_entry``."""

from scenes.fields.text_entry import TextEntry as TextEntry
