"""The reference sheet in Typst: one compile, untagged like dicecup's output."""

import json
from pathlib import Path

import typst
from peer_data import FONTS, request

if __name__ == "__main__":
    words, sheets, output = request()
    typst.compile(
        Path(__file__).with_name("reference.typ"),
        output=output,
        sys_inputs={"words": json.dumps(words), "sheets": json.dumps(sheets)},
        font_paths=[FONTS],
        ignore_system_fonts=True,
        pdf_tags=False,
    )
