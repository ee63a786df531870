"""Six phones, with nothing installed, play a whole tournament by touch."""

from itertools import cycle

from playwright.sync_api import expect

from game.room.pace import Speed
from rules.record_reader import read_record
from rules.replay import result_of
from tests.watch.guests import own_name, sit_down, tap

ROUNDS = 20
SCREENS = [(320, 568), (568, 320), (390, 844), (667, 375), (360, 640), (375, 553)]
CHIPS = [10, 25, 10, 25, 10, 10]
"""Twenty rounds of these can empty no stack."""
MOST_GLANCES = 20_000

# The controls that a finger could press just now, and where, by their names.
GLANCE = """() => {
  const places = {};
  for (const button of document.querySelectorAll("#dock button:not([aria-disabled], .sent)")) {
    const { x, y, width, height } = button.getBoundingClientRect();
    const name = (button.ariaLabel ?? button.innerText).toLowerCase();
    if (width) places[name] = [x + width / 2, y + height / 2];
  }
  return [places, document.querySelector(".mine .total.active")?.textContent];
}"""
FACES = "(portraits) => portraits.map((portrait) => portrait.dataset.art)"


class Phone:
    def __init__(self, page, chip):
        self.page, self.chip, self.moves, self.is_done = page, chip, [], False

    def glance(self):
        """Makes a move, if one is on offer."""
        names, badge = self.page.evaluate(GLANCE)
        self.is_done = "rematch" in names
        if "sit out" in names:
            self.page.touchscreen.tap(*names[f"add {self.chip}"])
            self.page.touchscreen.tap(*names["sit out"])  # which now reads Ready
        elif "stand" in names:
            total = int(badge.split()[-1])
            wishes = {"split": len(self.moves) < 6, "double": total == 11, "hit": total < 12}
            move = next((each for each in wishes if wishes[each] and each in names), "stand")
            self.page.touchscreen.tap(*names[move])
            self.moves.append(move)


def test_six_phones_open_a_room_play_it_out_save_the_record_and_play_again(guests, relay):
    relay.restart(speed=Speed.INSTANT)
    # Six screens are painted in software, so they are given few pixels.
    cheaply = {"reduced_motion": "reduce", "device_scale_factor": 0.5}
    pages = [guests.phone(*screen, **cheaply) for screen in SCREENS]
    host = pages[0]
    host.goto(relay.origin)
    tap(host, "Open a room")
    names = [own_name(host), *(sit_down(page, host.url) for page in pages[1:])]
    expect(host.locator(".guest .name")).to_have_text(names)
    assert len(set(host.locator(".guest .portrait").evaluate_all(FACES))) == len(pages)
    # Nobody's clock runs out, however slow this machine.
    relay.clock.run_at(0.05)
    tap(host, "Start")

    phones = [Phone(page, chip) for page, chip in zip(pages, CHIPS, strict=True)]
    for _, phone in zip(range(MOST_GLANCES), cycle(phones), strict=False):
        phone.glance()
        if all(each.is_done for each in phones):
            break

    with pages[3].expect_download() as download:
        pages[3].get_by_role("link", name="Save the record").tap()
    record = read_record(download.value.path().read_bytes())
    result_of(record)
    chip_of = dict(zip(names, CHIPS, strict=True))
    bets = [chip_of[seat.name] for seat in record.seats]
    assert [list(played.bets) for played in record.rounds] == [bets] * ROUNDS
    recorded = [move for played in record.rounds for move in played.moves.split()]
    assert sorted(recorded) == sorted(move for phone in phones for move in phone.moves)

    for page in pages:
        tap(page, "Rematch")
    expect(host.locator(".guest .asked")).to_have_count(0)
    expect(host.locator(".guest .titles").first).to_have_text("1 title")
    tap(host, "Start")
    for page in pages:
        expect(page.locator("#brief-round")).to_have_text("Round 1/20")
        expect(page.locator("#status")).to_have_text("Place your bet")
