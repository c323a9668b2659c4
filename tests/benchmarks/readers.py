"""The readers, in Python and in the browser's engine. The first read includes importing the reader."""

import json

from tests.benchmarks.figures import ms
from tests.benchmarks.taps import settled_page
from tests.browser.steps import engine_worker
from tests.server import Host

SCENERY = (
    "The ceiling sags between two cracked pillars, and water has pooled in the north corner to a depth of 2 feet.\n"
    "A search of 1 turn finds 3 rusted keys and a purse with 2d6 sp. Anyone who opens the east door without\n"
    "lifting it first makes enough noise to be heard in the next room, on a roll of 1-3.\n"
)
OCCUPANTS = (
    "Six goblin guards (AC 6, HD 1-1, hp 4, 3, 3, 2, 2, 1, #AT 1, D 1-6, MV 60', Save NM, ML 7) are dic-\n"
    "ing here with their chief, Grash (AC 4, HD 3, hp 15, #AT 1, D 1-8+1, ML 9).\n",
    "2d4 giant rats nest in the straw, and a gray ooze clings to the wall.\n",
    "4 Acolytes: AC 14, Cleric 1, #At 1 mace, Dam 1d8, Mv 30', Ml 8\nHP 5 ☐☐☐☐☐\n3 ☐☐☐\n4 ☐☐☐☐\n2 ☐☐\n",
)

MEASURE = """
import json, time, rules
def timed(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000
def usual(work):
    return sorted(timed(work) for _ in range(5))[2]
figures = {"A key of 300 rooms, the first read": timed(lambda: rules.read_adventure(KEY))}
figures["The same, again"] = usual(lambda: rules.read_adventure(KEY))
from rules.creatures.lookup import find, suggestions
sheet = "Name;HD;ML\\n" + "".join(f"Beast {n};{1 + n % 30};{2 + n % 11}\\n" for n in range(20_000))
bestiary = rules.read_bestiary(sheet).creatures
figures["Finding a name among 20,000, the first time"] = timed(lambda: find("wolves", bestiary))
figures["Finding another"] = usual(lambda: find("giant rats", bestiary))
figures["Suggestions for a letter that all of them hold"] = usual(lambda: suggestions("b", bestiary))
"""


def key(rooms):
    return "".join(f"{n}. VAULT. {SCENERY}{OCCUPANTS[n % 3]}\n" for n in range(1, rooms + 1))


def run(playwright, site):
    program = f"KEY = {key(300)!r}\n{MEASURE}"
    worker = engine_worker(settled_page(playwright, Host(site), "fight/"))
    in_browser = json.loads(worker.evaluate("(code) => pyodide.runPython(code)", program + "json.dumps(figures)"))
    in_python = {}
    exec(program, in_python)
    yield f"The readers (the key has {len(key(300)):,} characters)", "Python", "In the browser"
    for name, time in in_python["figures"].items():
        yield name, ms(time), ms(in_browser[name])
