"""Reads a deck's own pictures before their cards turn up, since a photo takes several frames."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.content.own_folder import may_be_read
from game.games.purrfect.content.deck_pictures import pictures_of
from game.games.purrfect.rules.cards import Deck
from game.games.purrfect.rules.view import View
from game.shell.playing.moments import Moment
from game.shell.stage import Stage

_SECONDS_TO_READ = 0.25


class ReadingAhead:
    def __init__(self, deck: Deck, stage: Stage) -> None:
        self._deck, self._sprites = deck, stage.kit.sprites
        self.files = [f for f in pictures_of(deck) if may_be_read(f, stage.picture_folders)]
        self._has_begun = False

    def begin(self) -> None:
        """Once the table is painted, which would otherwise wait longer."""
        if not self._has_begun:
            self._has_begun = True
            self._sprites.read_ahead(self.files)

    def paced(self, before: View, moments: Iterable[Moment[View]]) -> list[Moment[View]]:
        """Pictures that these moments bring are read first, and the table waits a little."""
        if not (unread := self._sprites.unread):
            return list(moments)
        paced, soon, seen = [Moment(before)], list[str](), set(self._shown_in(before))
        for moment in moments:
            new = set(self._shown_in(moment.view)).intersection(unread).difference(soon, seen)
            soon += new
            paced[-1] = replace(paced[-1], seconds=paced[-1].seconds + _SECONDS_TO_READ * len(new))
            paced.append(moment)
        self._sprites.read_ahead(dict.fromkeys([*soon, *unread]))
        return paced if paced[0].seconds else paced[1:]

    def _shown_in(self, view: View) -> Iterator[str]:
        cards = [*view.spaces, *(card for player in view.players for card in player.hand or ())]
        cards += [*view.chain, *view.discard[-1:]]
        for snapshot in map(self._deck.snapshot, filter(None, view.row)):
            yield snapshot.picture
            cards += snapshot.needs
        known = self._deck.essentials_by_id
        yield from (known[card].picture for card in cards if card in known)
