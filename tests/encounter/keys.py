"""Adventure keys for the tracker's tests."""

THE_MILL = """THE DROWNED MILL

Wandering monsters (d6)
1-2 1d6 giant rats
3-5 2d4 kobolds
6 The wheel creaks

1. Loading bay. 6 goblin guards (HD 1-1, ML 7) doze on sacks of flour.

2. Stair. Empty, with 30 sp under the third step.

3. Guard room. 8 orcs (HD 1, ML 8 (10 with their captain)) and their captain (F3, hp 15).

4. Flooded cellar. Three ghouls wait under the water.
"""


def long_key(rooms):
    """The mill, with more rooms below it."""
    kinds = ("2d4 skeletons stand guard", "12 orcs and 6 hobgoblins feast", "An ogre (hp 21) sleeps", "Dust lies thick")
    text = "A low hall of wet stone, 20 feet by 30, with a door in the far wall and 40 gp under a flagstone."
    return THE_MILL + "".join(f"\n{n}. Hall. {text} {kinds[n % 4]} here.\n" for n in range(5, rooms + 1))
