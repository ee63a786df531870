import re

import pytest

from game.chart_sheet import chart_sheet
from rules.houses import parse_house
from tests.watch.conftest import browser as browser

OVERLAP = """() => {
  const bottom = (name) => document.querySelector(name).getBoundingClientRect().bottom;
  const footer = document.querySelector("footer").getBoundingClientRect().top;
  return Math.max(bottom("table"), bottom("section:last-child")) - footer;
}"""


@pytest.mark.parametrize("house", ["6D H17 LS RSA", "6D ENHC D9 NDAS SP2"])
def test_the_sheet_fits_one_page_of_either_size(browser, house):
    page = browser.new_page()
    page.set_content(chart_sheet(parse_house(house)))
    assert page.evaluate(OVERLAP) < 0
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.close()
