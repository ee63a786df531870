from tests.relay.conftest import relay, start_relay  # noqa: F401
from tests.store.full_disk import disk  # noqa: F401
