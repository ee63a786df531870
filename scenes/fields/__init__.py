"""The text field, which stands above the other widgets since it may open a dialog."""
