"""How long a reroll takes on the web page: from the click's request to the new sheet's picture."""

import re
import time
from itertools import product
from statistics import median
from urllib.parse import urlencode, urljoin
from urllib.request import ProxyHandler, build_opener

from tests.web.serving import served

FIELDS = ("name", "stats", "calling", "weapons", "motivation", "bond")
SEATS = 5
_open = build_opener(ProxyHandler({})).open


def reroll(url, address):
    """The page's new address and its picture, fetched as the page's script would."""
    with _open(url, urlencode({"do": f"reroll:{address}"}).encode(), timeout=60) as page:
        source = re.search(r'<img src="(/pictures/[^"]+)"', page.read().decode())[1]
    with _open(urljoin(url, source), timeout=60) as picture:
        return page.url, picture.read()


def median_reroll_ms():
    with served() as site:
        url = f"{site}games/gunslinger-knights?seed=bench&players={SEATS}"
        url, picture = reroll(url, "character.1.name")
        seen, times = {picture}, []
        for field, seat in product(FIELDS, range(1, SEATS + 1)):
            start = time.perf_counter()
            url, picture = reroll(url, f"character.{seat}.{field}")
            times.append(time.perf_counter() - start)
            assert picture not in seen, f"rerolling {field} gave no new sheet"
            seen.add(picture)
    return median(times) * 1000


if __name__ == "__main__":
    print(f"{median_reroll_ms():.0f} ms")
