"""What a person can see and reach on a page, as measured in the browser."""

PHONES = [(320, 568), (375, 553), (390, 844), (568, 320), (640, 360), (667, 375), (844, 390)]
LARGER = [(768, 1024), (820, 1180), (1024, 768), (1100, 600), (1280, 720), (1920, 1080)]

# Cards are sized by a ResizeObserver, which reports a frame late.
_SETTLE = """async () => {
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  for (const motion of document.getAnimations()) motion.finish();
}"""
# Whether each rank is uncovered at its middle and near its corners, and large enough to read.
_UNREADABLE_CARDS = """(cards, mayScroll) => cards.filter((card) => {
  if (mayScroll) card.scrollIntoView({ block: "center" });
  const rank = [...card.querySelectorAll("text")].find((text) => text.getBBox().width);
  if (!rank) return true;
  const size = rank.getAttribute("font-size") * rank.getScreenCTM().a;
  const foot = new DOMPoint(rank.getAttribute("x"), rank.getAttribute("y"))
    .matrixTransform(rank.getScreenCTM());
  const shows = ([x, y]) =>
    card.contains(document.elementFromPoint(foot.x + x * size, foot.y - y * size));
  return size < 12 || ![[0, 0.35], [-0.2, 0.65], [0.2, 0.65], [0.2, 0.08]].every(shows);
}).map((card) => card.dataset.card)"""
_OUT_OF_SIGHT = """(elements, least) => elements.length ? elements.filter((element) => {
  const { x, y, width, height, right, bottom } = element.getBoundingClientRect();
  const isInside = x >= 0 && y >= 0 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
  const isOnTop = [...element.getClientRects()].every((box) =>
    element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)));
  const isCut = element.clientWidth > 0 && element.scrollWidth > element.clientWidth
    && getComputedStyle(element).overflowX !== "visible";
  return !isInside || !isOnTop || isCut || Math.min(width, height) < least;
}).map((element) => element.ariaLabel ?? element.textContent) : ["nothing matches"]"""
_SMALL_TEXT = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), small = [];
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement, words = walker.currentNode.data.trim();
    if (!words || !element.getClientRects().length || element.closest(".card")) continue;
    const scale = element.getScreenCTM?.().a ?? 1;
    if (parseFloat(getComputedStyle(element).fontSize) * scale < 11.99) small.push(words);
  }
  return small;
}"""


def at_sizes(page, sizes):
    """Gives the page each size in turn, and checks what must hold on every screen."""
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(_SETTLE)
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.evaluate(_SMALL_TEXT) == [], (width, height)
        yield width, height


def unreadable_cards(page, within, may_scroll=False):
    faces = page.locator(within).locator('.card:not([data-card=""])')
    return faces.evaluate_all(_UNREADABLE_CARDS, may_scroll)


def out_of_sight(locator, least=1):
    """Those that are off the first screen, covered, cut short, or under `least` pixels across."""
    return locator.evaluate_all(_OUT_OF_SIGHT, least)
