from tests.store.full_disk import disk  # noqa: F401
