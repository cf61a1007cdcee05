"""What a map of Purrfect Pick holds."""

from game.content.map_plan import BUTTON, ONE, Figure, MapPlan, Room, Touching

CARD, SNAPSHOT = (124.0, 156.0), (196.0, 274.0)
CAT = Figure("cat", on="paw", side=104.0, rise=0.16)

MAPS = MapPlan(
    game="purrfect-pick",
    counts={
        "board": ONE,
        "space": (1, 48),
        "paw": (1, 48),
        "deck": ONE,
        "discard": ONE,
        "action": ONE,
        "done": ONE,
        "snapshot": (4, 4),
        "snapshot-deck": ONE,
    },
    room=Room(
        size=(1040, 980),
        least=dict.fromkeys(("space", "deck", "discard", "action"), (48.0, 60.0))
        | dict.fromkeys(("snapshot", "snapshot-deck"), (60.0, 84.0))
        | {"board": (240, 200), "paw": (30, 30), "done": BUTTON},
        rivals=(("space", "deck", "done"), ("snapshot", "done"), ("paw",)),
        shapes=dict.fromkeys(("space", "deck"), CARD[0] / CARD[1])
        | {"snapshot": SNAPSHOT[0] / SNAPSHOT[1]},
        turned=("space", "snapshot"),
        figure=CAT,
    ),
    ours=("house", "garden"),
    picture="boards/house",
    can_turn=("board", "space", "snapshot", "paw"),
    touching=Touching(by="paw", noun="paw print", of="space"),
)
