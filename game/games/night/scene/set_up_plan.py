"""Where the things of Night Sight's set-up lie, on a wide table and on an upright one."""

from typing import NamedTuple

from game.table.geometry import Box, Frame


class Plan(NamedTuple):
    stores: Box
    nights: Box
    ladder: Box
    seats: Box
    masks: Box
    test_card: Box
    bubble: Box
    cat: Box
    play: Box


_WIDE = Plan(
    stores=Box.between(24, 104, 1230, 560),
    nights=Box.between(1256, 106, 1892, 314),
    ladder=Box.between(1256, 328, 1892, 566),
    seats=Box.between(36, 610, 968, 1030),
    masks=Box.between(1004, 630, 1404, 880),
    test_card=Box.between(1034, 900, 1374, 1014),
    bubble=Box.between(1446, 596, 1886, 766),
    cat=Box.between(1420, 770, 1616, 966),
    play=Box.between(1630, 784, 1880, 1034),
)
_UPRIGHT = Plan(
    stores=Box.between(10, 104, 1070, 510),
    nights=Box.between(200, 522, 880, 744),
    ladder=Box.between(180, 756, 900, 996),
    seats=Box.between(60, 1016, 1020, 1426),
    masks=Box.between(70, 1476, 490, 1726),
    test_card=Box.between(110, 1746, 450, 1860),
    bubble=Box.between(570, 1440, 1010, 1610),
    cat=Box.between(550, 1614, 750, 1814),
    play=Box.between(760, 1622, 1016, 1878),
)


def plan_for(area: Box) -> Plan:
    plan, size = (_WIDE, (1920, 1080)) if area.width > area.height else (_UPRIGHT, (1080, 1920))
    frame = Frame.fitting(*size, area)
    return Plan(*(frame(*box.centre, *box.size) for box in plan))
