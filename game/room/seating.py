"""The waiting room: who has a seat, who is host, and the start."""

import re
from collections.abc import Collection

from game.room.bots.characters import CHARACTERS
from game.room.errors import AlreadyStartedError, RemovedError, RoomFullError, StaleError
from game.room.events import (
    Event,
    FormatChanged,
    GameStarted,
    HostChanged,
    MemberChanged,
    MemberLeft,
    Offered,
    Reopened,
)
from game.room.members import AVATARS, DEALER, Member
from game.room.state import RoomState
from game.room.view import RoomView
from rules.formats import ROUND_CHOICES, Clocks, tournament_rules
from rules.legality import RefusedError
from rules.rulesets import STARTING_STACK
from rules.view import Phase

HOST_PATIENCE = 30.0
"""Seconds that a waiting room keeps an absent host."""
HOST_ONLY = "Only the host can do that."


def seat_player(state: RoomState, account: str, name: str, avatar: str) -> list[Event]:
    """The first player to sit down is the host, unless a shared screen is."""
    if account in state.removed:
        raise RemovedError("The host has removed you from this room.")
    _check_avatar(avatar)
    is_first = not state.view.players and state.members_seen == len(state.view.members)
    free = next(one for one in (avatar, *AVATARS) if not wearer_of(state.view, one))
    member = _next_member(state, account, name, free, is_ai=False)
    state.accounts[account] = member.id
    hosts = is_first and state.screen is None
    return state.tell(MemberChanged(member), *([HostChanged(member.id)] if hosts else []))


def seat_bot(state: RoomState, character: str) -> list[Event]:
    if character not in CHARACTERS:
        raise RefusedError(f"The AI characters are {', '.join(CHARACTERS)}.")
    name = CHARACTERS[character].name
    if wearer_of(state.view, character):
        raise StaleError(f"{name} already has a seat.")
    return state.tell(MemberChanged(_next_member(state, character, name, character, is_ai=True)))


def unseat(state: RoomState, member_id: int, for_good: bool) -> list[Event]:
    check_waiting(state.view)
    if (member := state.view.member(member_id)) is None:
        raise StaleError("That seat is already empty.")
    for account in [account for account, own in state.accounts.items() if own == member_id]:
        del state.accounts[account]
        if for_good and is_barred_if_removed(member):
            state.removed.append(account)
    return state.tell(MemberLeft(member_id))


def is_barred_if_removed(member: Member) -> bool:
    """Not if they may only have lost their line, or be reading the last game's results."""
    return member.is_present and not (member.is_asked or member.is_ai)


def wearer_of(view: RoomView, portrait: str) -> Member | None:
    return next((member for member in view.members if member.portrait == portrait), None)


def why_not_wear(view: RoomView, member: Member, avatar: str) -> str | None:
    wearer = wearer_of(view, avatar)
    return f"{wearer.name} has that avatar." if wearer and avatar != member.portrait else None


def change_avatar(state: RoomState, member: Member, avatar: str) -> list[Event]:
    _check_avatar(avatar)
    if reason := why_not_wear(state.view, member, avatar):
        raise RefusedError(reason)
    return state.change(member, portrait=avatar)


def rename(state: RoomState, member: Member, old_name: str, name: str) -> list[Event]:
    if state.view.table is not None:
        raise RefusedError("A name can be drawn only before the start.")
    if member.name != old_name:
        raise StaleError("You already have another name.")
    return state.change(member, name=name)


def mark_presence(state: RoomState, member: Member, is_present: bool) -> list[Event]:
    """A player who drops keeps the seat and any bet, but is no longer ready."""
    if member.is_present == is_present:
        return []
    view = state.view
    state.waited_for = [other for other in state.waited_for if other != member.id]
    # Only a lifted ban lets a banned player back. The results, once shown, stay as they are.
    is_banned = member.is_banned and (view.is_over or not is_present)
    events = state.change(member, is_present=is_present, is_banned=is_banned)
    seat = view.seat_of(member.id)
    assert seat is not None
    if view.table and view.table.phase is Phase.BETTING and view.ready[seat]:
        events += state.tell(Offered(seat, view.offers[seat], is_ready=False))
    return events


def set_format(state: RoomState, rounds: int, clocks: Clocks) -> list[Event]:
    check_waiting(state.view)
    if rounds not in ROUND_CHOICES or not state.view.rules.has_title:
        raise RefusedError("A tournament has {}, {} or {} rounds.".format(*ROUND_CHOICES))
    rules = tournament_rules(rounds, clocks)
    return [] if rules == state.view.rules else state.tell(FormatChanged(rules))


def lacks_host(view: RoomView) -> bool:
    if view.table or view.has_screen:
        return False
    host = view.member(view.host)
    return not (host and host.is_present)


def heir_to_host(view: RoomView) -> Member | None:
    """The longest-seated player who is here."""
    return next((member for member in view.players if member.is_present), None)


def start(state: RoomState) -> list[Event]:
    """A title game draws its seat order; any other keeps the order of arrival."""
    view = state.view
    check_waiting(view)
    order = [member.id for member in view.members]
    if view.rules.draws_seat_order:
        order = state.chance("seat order").shuffled(order)
    stacks = tuple(state.stacks.get(member, STARTING_STACK) for member in order)
    return state.tell(GameStarted(tuple(order), stacks))


def close_game(state: RoomState) -> list[Event]:
    """Count the title, for each who shares it."""
    table, events = state.view.table, []
    assert table is not None
    for seat, member in enumerate(list(state.view.members)):
        titles = member.titles + (seat in table.winners)
        if titles:
            state.titles[state.account_of(member) or member.portrait] = titles
        events += state.change(member, titles=titles, is_asked=False)
    return events


def reopen(
    state: RoomState, asker: Member | None, game: int, can_answer: Collection[str] = ()
) -> list[Event]:
    """Whoever asks first hosts the rematch, unless a shared screen does, which asks as None.

    Players who have gone lose their seats. Of the rest, the accounts that `can_answer` are asked.
    """
    view = state.view
    if game != view.game:
        raise StaleError("The rematch is already open.")
    if not view.is_over:
        raise RefusedError("The game is not over yet.")
    state.keys = state.keys.following("rematch")
    state.waited_for = []
    events = state.tell(Reopened())
    if asker and not view.has_screen:
        events += state.tell(HostChanged(asker.id))
    for member in view.players:
        if not member.is_present:
            events += unseat(state, member.id, for_good=False)
        else:
            is_asked = member is not asker and state.account_of(member) in can_answer
            events += state.change(member, is_asked=is_asked, is_banned=False)
    return events


def check_waiting(view: RoomView) -> None:
    if view.table is not None:
        raise AlreadyStartedError("The game has already started.")


def check_host(view: RoomView, member: Member) -> None:
    check_waiting(view)
    if view.host != member.id:
        raise RefusedError(HOST_ONLY)


def why_no_seat(view: RoomView) -> str | None:
    seats = view.rules.max_seats
    return f"All {seats} seats are taken." if len(view.members) >= seats else None


def _next_member(state: RoomState, holder: str, name: str, portrait: str, is_ai: bool) -> Member:
    check_waiting(state.view)
    if reason := why_no_seat(state.view):
        raise RoomFullError(reason)
    state.members_seen += 1
    return Member(state.members_seen, name, portrait, is_ai, titles=state.titles.get(holder, 0))


def is_avatar(name: str) -> bool:
    """Unknown names pass, so that a newer game can bring new avatars to an older relay."""
    return bool(re.fullmatch(r"[a-z]{1,16}", name)) and name not in (*CHARACTERS, DEALER)


def _check_avatar(avatar: str) -> None:
    if not is_avatar(avatar):
        raise RefusedError("That is not an avatar that a player can wear.")
