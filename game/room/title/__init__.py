"""The odds of the title, from the public view alone. `docs/rivals.md` states the model."""
