"""From dialling a relay to being in a room, by way of whatever the relay asks or refuses."""

from collections.abc import Callable
from functools import partial

from game.net.protocol import REASONS, Cause
from game.shell.scene import Scene
from scenes.dialogs import Menu, MenuItem
from scenes.online.dialogs import Connecting, Question
from scenes.online.visit import Visit
from scenes.services import Services
from scenes.widgets.button import Callback

TITLES = {
    Cause.UNREACHABLE: "Relay out of reach",
    Cause.VERSION: "Different versions",
    Cause.UNKNOWN_ROOM: "No such room",
    Cause.EXPIRED: "Room expired",
    Cause.CLOSED: "The room has ended",
    Cause.FULL: "The room is full",
    Cause.STARTED: "Already under way",
    Cause.REMOVED: "No seat here",
    Cause.LEFT: "Seat given up",
    Cause.REPLACED: "Playing elsewhere",
    Cause.BANNED: "Account banned",
    Cause.LIMIT: "Try again later",
    Cause.TRY_LATER: "Try again later",
}
PRIVACY = "It sends you a one-time code. No player ever sees your address."
SAME_ADDRESS = "Give the email address with which you took your seat."
CHECK_ADDRESS = "Mend the address if it is wrong, and ask for a new code."

_TROUBLE_WIDTH = 860


class Arrival(Scene):
    """Unseen, beneath one dialog after another. A dialog that closes with no next gives up.

    It closes a new visit that never got in. One that was already in a room is the router's.
    """

    overlay = True

    def __init__(
        self,
        services: Services,
        visit: Visit,
        on_enter: Callback,
        on_give_up: Callback | None = None,
        *,
        forget_seat: Callback | None = None,
    ) -> None:
        super().__init__()
        self._services, self._visit = services, visit
        self._on_enter, self._on_give_up = on_enter, on_give_up
        self._forget_seat = forget_seat
        self._is_returning = visit.view is not None
        self._has_begun = self._has_entered = False
        self._connecting: Connecting | None = None
        self._email = ""

    def enter(self) -> None:
        if self._has_begun:
            return
        self._has_begun = True
        if self._visit.cause:
            self._respond(self._visit.cause)
        else:
            self._wait()

    def update(self, now: float) -> None:
        visit = self._visit
        if not self.covered:
            self._services.app.stack.remove(self)
            if self._on_give_up:
                self._on_give_up()
        elif self._connecting:
            # A room's own screen polls for itself, and must miss nothing.
            if not self._is_returning:
                visit.poll(now)
            if visit.cause and not visit.missed:
                self._connecting.dismiss()
                self._connecting = None
                self._respond(visit.cause)
            elif visit.status is None:
                self._has_entered = True
                self._on_enter()

    def close(self) -> None:
        if not (self._has_entered or self._is_returning):
            self._visit.close()

    def _show(self, dialog: Scene) -> None:
        self._services.app.stack.push(dialog)

    def _wait(self) -> None:
        if self._visit.local_relay:
            text = "Opening the room on this computer."
        else:
            back = f"Going back to your {'room' if self._visit.is_screen else 'seat'} at"
            errand = back if self._forget_seat else "Calling the relay at"
            text = f"{errand}\n{self._visit.dialled.relay}"
        self._connecting = Connecting(self._services, text)
        self._show(self._connecting)

    def _then_wait(self, step: Callable[[], None]) -> Callback:
        def dial() -> None:
            step()
            self._wait()

        return dial

    def _respond(self, cause: Cause) -> None:
        reason = self._visit.ended or REASONS[cause]
        if cause.needs_email:
            self._ask_email(f"{reason} {PRIVACY}" if cause is Cause.SIGN_IN_NEEDED else reason)
        elif cause.needs_code:
            self._ask_code(f"{reason}\nSent to: {self._email}" if self._email else reason)
        else:
            title = TITLES.get(cause, "Something went wrong")
            menu = Menu(self._services, title, self._offers(cause), reason)
            menu.width = _TROUBLE_WIDTH
            self._show(menu)

    def _offers(self, cause: Cause) -> list[MenuItem]:
        visit, offers = self._visit, []
        if cause is Cause.REPLACED:
            offers.append(MenuItem("Play here", self._then_wait(visit.retry)))
        if cause.can_watch and not visit.is_unopened:
            offers.append(MenuItem("Watch", self._then_wait(visit.watch_instead), icon="eye"))
        if visit.may_sign_in and cause in (Cause.FULL, Cause.STARTED):
            sign_in = partial(
                self._ask_email, f"{SAME_ADDRESS} The relay sends a one-time code to it."
            )
            offers.append(MenuItem("I have a seat", sign_in))
        if cause.may_pass:
            offers.append(MenuItem("Try again", self._then_wait(visit.retry)))
        if self._forget_seat and (cause.may_pass or cause is Cause.VERSION):
            forget = [MenuItem("Forget this room", self._forget_seat)]
            return [*offers, MenuItem("Not now"), *forget]
        last = "Back to the lobby" if self._is_returning else "Cancel" if offers else "OK"
        return [*offers, MenuItem(last)]

    def _ask_email(self, text: str) -> None:
        watch = MenuItem("Just watch", self._then_wait(self._visit.watch_instead))
        question = Question(
            self._services,
            "Sign in",
            text,
            field="Email address",
            answer=self._email,
            submit="Send code",
            on_answer=self._request_code,
            other=None if self._visit.is_unopened else watch,
        )
        self._show(question)

    def _ask_code(self, text: str) -> None:
        again = MenuItem("Change or resend", partial(self._ask_email, CHECK_ADDRESS))
        question = Question(
            self._services,
            "Enter the code",
            text,
            field="Code",
            submit="Sign in",
            on_answer=self._submit_code,
            other=again,
        )
        self._show(question)

    def _request_code(self, email: str) -> None:
        self._email = email
        self._visit.request_code(email)
        self._wait()

    def _submit_code(self, code: str) -> None:
        self._visit.submit_code(code)
        self._wait()
