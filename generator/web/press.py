"""Deals, prints and photographs through the public names, remembering recent results."""

from dataclasses import dataclass
from hashlib import blake2b

from generator import Cast, Printing, Printout, SavedCast, deal, kit, page_pictures, parse_cast
from generator.game.model import CHARACTER
from generator.web.memo import Memo
from generator.web.shelf import Edition, Listing
from generator.web.state import State, Table

#: Dots per inch, by the name that a picture's address gives its size.
SIZES = {"small": 72, "large": 130}


@dataclass(frozen=True)
class Preview:
    """Printed pages. The digest of their PDF names their pictures."""

    digest: str
    pages: int
    warnings: tuple[str, ...]


class Press:
    """A state may only be given the results of that same state, so each key holds all of it."""

    def __init__(self) -> None:
        self._saved: Memo[SavedCast] = Memo(8)
        self._casts: Memo[Cast] = Memo(64)
        self._printouts: Memo[Printout] = Memo(64)
        self._pdfs: Memo[tuple[bytes, int]] = Memo(256)
        self._pictures: Memo[bytes] = Memo(64)

    def saved(self, table: Table) -> SavedCast | None:
        key = (table.cast, table.cast_name)
        return self._saved.get(key, lambda: parse_cast(*key)) if table.cast else None

    def deal(self, listing: Listing, table: Table) -> Cast:
        edition = listing.current(table.options)
        return self._casts.get(
            (listing.slug, edition.stamp, table), lambda: self._deal(edition, table)
        )

    def _deal(self, edition: Edition, table: Table) -> Cast:
        return deal(
            edition.game,
            seed=table.seed,
            players=table.players,
            edits=table.edits,
            saved=self.saved(table),
        )

    def printout(
        self,
        listing: Listing,
        state: State,
        handouts: tuple[str, ...] | None,
        seat: int | None = None,
    ) -> Printout:
        table, printing = state.table, Printing(state.paper, state.mono)
        edition = listing.current(table.options)

        def work() -> Printout:
            return kit(
                edition.game,
                seed=table.seed,
                players=table.players,
                edits=table.edits,
                saved=self.saved(table),
                printing=printing,
                handouts=handouts,
                seat=seat,
            )

        key = (listing.slug, edition.stamp, table, printing, handouts, seat)
        return self._printouts.get(key, work)

    def preview(self, listing: Listing, state: State, handout: str, seat: int | None) -> Preview:
        printout = self.printout(listing, state, (handout,), seat)
        digest = blake2b(printout.pdf, digest_size=12).hexdigest()
        self._pdfs.keep(digest, (printout.pdf, printout.pages))
        return Preview(digest, printout.pages, printout.warnings)

    def thumbnail(self, listing: Listing, is_cover: bool) -> bytes | None:
        """The kit's first page, or else a character's sheet to lie behind it."""
        game = listing.current().game
        sheets = [name for name in game.kit if game.handouts[name].recipe == CHARACTER]
        handout = game.kit[0] if is_cover else (*sheets, game.kit[-1])[0]
        seat = 1 if handout in sheets else None
        preview = self.preview(listing, State(Table("welcome")), handout, seat)
        return self.picture(preview.digest, 1, "small")

    def picture(self, digest: str, page: int, size: str) -> bytes | None:
        """A page, counted from 1, of a recent preview."""
        pdf, pages = self._pdfs.find(digest) or (b"", 0)
        if not 1 <= page <= pages or size not in SIZES:
            return None
        return self._pictures.get(
            (digest, page, size),
            lambda: b"".join(page_pictures(pdf, dpi=SIZES[size], pages=[page - 1])),
        )
