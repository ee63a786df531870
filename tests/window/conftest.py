from tests.desktop import desktop

__all__ = ["desktop"]
