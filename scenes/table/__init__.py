"""The parts of the table, which `scenes/table_scene.py` puts together."""
