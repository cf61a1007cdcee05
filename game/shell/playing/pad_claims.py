"""With several pads, the first move that one makes for a seat claims that seat."""

from game.table.input.inputs import Pointer
from game.table.input.pads import Pads


class PadClaims:
    def __init__(self, pads: Pads) -> None:
        self._pads = pads
        self._owners: dict[int, int] = {}

    @property
    def owners(self) -> dict[int, int]:
        """Each claimed seat's pad. A lone pad is passed round, and claims nothing."""
        present = self._pads.present
        if len(present) < 2:
            return {}
        return {seat: pad for seat, pad in self._owners.items() if pad in present}

    def allows(self, pointer: Pointer, seat: int) -> bool:
        return pointer.kind != "pad" or self.owners.get(seat, pointer.number) == pointer.number

    def claim(self, pointer: Pointer | None, seat: int) -> None:
        """A pad that has a seat claims no second one, but may be lent to a seat without a pad."""
        if pointer and pointer.kind == "pad" and pointer.number not in self.owners.values():
            self._owners = {**self.owners, seat: pointer.number}
