"""One player's computer: a store, its sign-ins, and the channel that it has open."""

import time

from game.channels.remote import RemoteChannel
from game.net.client import Patience
from game.store.sign_ins import SignIns
from game.store.store import Store
from tests.relay.rig import wait_until

EAGER = Patience(first_retry=0.02, longest_retry=0.1)


class Device:
    def __init__(self, folder=None):
        self.store = Store(folder)
        self.sign_ins = SignIns(self.store)
        self.channel = None
        self.messages = []

    def host(self, relay, **options):
        return self._settle(RemoteChannel.host(relay, self.store, self.sign_ins, **options))

    def join(self, link, patience=EAGER, wants_seat=True):
        return self._settle(
            RemoteChannel(link, self.store, self.sign_ins, wants_seat=wants_seat, patience=patience)
        )

    def watch(self, link):
        return self.join(link, wants_seat=False)

    def poll(self):
        messages = self.channel.poll(time.monotonic())
        self.messages += messages
        return messages

    def send(self, command):
        self.channel.send(command, time.monotonic())

    def until(self, condition):
        wait_until(lambda: (self.poll(), condition(self.channel))[1])
        return self.channel

    def settle(self):
        """Until the channel is in its room, or has ended."""
        return self.until(lambda channel: channel.status is None)

    def close(self):
        if self.channel:
            self.channel.close()
        self.store.close()

    def _settle(self, channel):
        if self.channel:
            self.channel.close()
        self.channel = channel
        return self.settle()
