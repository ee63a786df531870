"""Works out what a seated browser can do, from the public view and the rules of legality."""

from game import captions
from game.net.protocol import DrawName
from game.relay.watch.frame import Badge
from game.relay.watch.own_frame import BetRange, Betting, Control, Own, Result, Seating
from game.room import messages, seating
from game.room.bots.characters import CHARACTERS
from game.room.bots.policy import Level
from game.room.members import AVATARS, Member
from game.room.view import RoomView
from rules.chips import DENOMINATIONS, Chips, make_change
from rules.formats import ONLINE_CLOCKS, ROUND_CHOICES, Clocks, tournament_rules
from rules.hands import Action, Outcome
from rules.legality import largest_bet, why_not_act, why_not_bet, why_not_offer
from rules.strategy import HandKind, current_cell
from rules.view import Phase, TableView

_RESULT_SOUNDS = {captions.Tone.GAIN: "win", captions.Tone.LOSS: "loss"}


def own_frame(view: RoomView, member: Member, heard: int = 0) -> Own:
    table, seat = view.table, view.seat_of(member.id)
    assert seat is not None
    headline, detail = captions.status(view, member.id)
    rematch = None
    if member.is_asked or view.is_over:
        rematch = Control("Rematch", messages.Rematch(view.game - member.is_asked))
    can_skip = view.can_skip(member.id)
    turn = table.turn if table and table.turn and table.turn.seat == seat else None
    return Own(
        member.id,
        heard,
        member.name,
        headline,
        detail,
        spoken=captions.spoken_prompt(view, seat),
        balance=str(table.seats[seat].stack) if table else "",
        prompt=turn.prompt if turn else None,
        total=_pair_words(table) if table and turn else "",
        betting=_betting(view, table, seat) if table else None,
        actions=_actions(table, seat) if table else [],
        result=_result(table, seat) if table else None,
        skip=Control("Skip to the end", messages.SkipToEnd()) if can_skip else None,
        seating=None if table else _seating(view, member),
        rematch=rematch,
        question=captions.rematch_question(view) if member.is_asked else "",
    )


def _pair_words(table: TableView) -> str:
    return captions.decision_total(table) if current_cell(table).kind is HandKind.PAIR else ""


def _betting(view: RoomView, table: TableView, seat: int) -> Betting | None:
    if table.phase is not Phase.BETTING or not table.can_afford_bet(seat):
        return None
    rules, bet, most = table.rules, view.offers[seat], largest_bet(table, seat)
    # The only amounts at which an answer can change.
    starts = sorted({0, 1, rules.min_bet.whole, most.whole + 1, rules.max_bet.whole + 1})
    return Betting(
        table.round,
        bet.whole,
        pile=list(make_change(bet)),
        chips=[value for value in DENOMINATIONS if value % rules.bet_step.whole == 0],
        ranges=[_range(table, seat, Chips.of(start)) for start in starts],
        repeat=list(make_change(view.last_bet(seat))),
        most=list(make_change(most)),
        reasons=captions.BET_REASONS,
        is_ready=view.ready[seat],
    )


def _range(table: TableView, seat: int, bet: Chips) -> BetRange:
    if reason := why_not_offer(table, seat, bet):
        return BetRange(bet.whole, reason)
    label = captions.confirm_label(table.rules, bet)
    return BetRange(bet.whole, "", label, why_not_bet(table, seat, bet) or "")


def _actions(table: TableView, seat: int) -> list[Control]:
    if table.phase in (Phase.BETTING, Phase.OVER):
        return []
    controls = []
    for action in Action:
        reason = why_not_act(table, seat, action) or ""
        command = messages.Act(table.turn.prompt, action) if table.turn and not reason else None
        controls.append(Control(action.title(), command, reason, key=action))
    return controls


def _result(table: TableView, seat: int) -> Result | None:
    if not (results := captions.result_words(table, seat)):
        return None
    player = table.seats[seat]
    tone = captions.net_tone(player.net)
    is_natural = player.hands[0].outcome is Outcome.BLACKJACK
    sound = "natural" if is_natural else _RESULT_SOUNDS.get(tone, "push")
    played = table.round - (table.phase is Phase.BETTING)
    return Result(played, Badge(" · ".join(results), tone), sound)


def _seating(view: RoomView, member: Member) -> Seating:
    is_host = view.host == member.id
    if is_host:
        start = Control("Start", messages.Start(), warning=captions.start_warning(view))
    else:
        start = Control("Start", why_not=seating.HOST_ONLY)
    rounds, clocks = view.rules.round_limit or 0, Clocks.of(view.rules)
    unseated = (one for one in CHARACTERS if not seating.wearer_of(view, one))
    return Seating(
        start,
        Control("Draw another name", DrawName(member.name)),
        Control("Leave", messages.GiveUpSeat(), warning=captions.SEAT_GOES),
        avatars=[_avatar(view, member, avatar) for avatar in AVATARS],
        levels=[_level(view, level) for level in Level if is_host],
        bots=[_bot(view, character) for character in unseated if is_host],
        removals=[_removal(other) for other in view.members if is_host and other is not member],
        lengths=[_format(view, f"{n} rounds", n, clocks) for n in ROUND_CHOICES if is_host],
        clocks=[_format(view, one.title(), rounds, one) for one in ONLINE_CLOCKS if is_host],
    )


def _avatar(view: RoomView, member: Member, avatar: str) -> Control:
    reason = seating.why_not_wear(view, member, avatar) or ""
    is_worn = avatar == member.portrait
    command = messages.ChangeAvatar(avatar)
    return Control(avatar.title(), command, reason, key=avatar, is_chosen=is_worn)


def _level(view: RoomView, level: Level) -> Control:
    command, detail = messages.SetLevel(level), captions.LEVELS[level]
    return Control(level.title(), command, key=level, detail=detail, is_chosen=level is view.level)


def _format(view: RoomView, label: str, rounds: int, clocks: Clocks) -> Control:
    is_chosen = tournament_rules(rounds, clocks) == view.rules
    return Control(label, messages.SetFormat(rounds, clocks), key=label, is_chosen=is_chosen)


def _bot(view: RoomView, key: str) -> Control:
    character, reason = CHARACTERS[key], seating.why_no_seat(view) or ""
    style = character.style_at(view.level)
    return Control(character.name, messages.AddBot(key), reason, key=key, detail=style)


def _removal(other: Member) -> Control:
    command, warning = messages.RemoveMember(other.id), captions.removal_warning(other)
    return Control(f"Remove {other.name}", command, warning=warning, key=str(other.id))
