"""The picture of the web page that the docs show."""

import sys
from io import BytesIO

from PIL import Image

from tests.web.serving import chromium, served, settle


def take(path):
    with served() as site, chromium() as browser:
        page = browser.new_page(viewport={"width": 1240, "height": 1150})
        page.goto(f"{site}games/gunslinger-knights?seed=sundown&players=4")
        for field in ("Stats", "Calling"):
            page.get_by_role("button", name=f"Lock {field}", exact=True).click()
            settle(page)
        page.mouse.move(0, 0)
        picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(64, dither=Image.Dither.NONE).save(path, "PNG", optimize=True)


if __name__ == "__main__":
    take(sys.argv[1])
