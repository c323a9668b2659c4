"""The tracker's side of the conversation with the page.

A request may hold `reset`, `rows`, and either an `event` or a `query`. The reply is `need` (rows to send with the
same request again), or `error`, or an `answer`, or the `writes` to store and the `view` to draw once they are stored.
"""

from random import Random

from rules.core.errors import RuleError, quoted
from rules.encounter import history
from rules.encounter.events import EVENTS
from rules.encounter.records import Entry
from rules.encounter.scene import scene_of
from rules.encounter.store import NeedRows, Rows, Store
from rules.encounter.table import Table
from rules.encounter.upkeep import upkeep
from rules.encounter.views.page import Page
from rules.encounter.views.parts import Json
from rules.encounter.views.queries import QUERIES


class Session:
    def __init__(self, rng: Random | None = None) -> None:
        self._rng = rng
        self._reset()

    def _reset(self) -> None:
        self._store = Store()
        self._page = Page()
        self._undelivered: Json = {}

    def answer(self, request: Json) -> Json:
        if request.get("reset"):
            self._reset()
        self._store.load(request.get("rows", {}))
        table = Table(self._store, self._rng)
        try:
            seen = history.head(self._store).events
            if query := request.get("query"):
                return {"answer": QUERIES[query](table, request.get("inputs", {}))}
            if (event := request.get("event")) and request["id"] not in seen:
                # Kept, because drawing the result may need more rows, and the event must not run twice.
                self._undelivered = self._apply(table, request["id"], event, request.get("inputs", {}))
            view = self._page.changes(table)
        except NeedRows as need:
            return {"need": need.keys}
        except RuleError as error:
            if self._undelivered:
                self._reset()  # its result cannot be drawn, so the event is dropped whole
            entry = EVENTS.get(request.get("event", ""))
            named = entry and error.field
            return {
                "error": entry.signature.in_form_words(error) if entry and named else str(error),
                "field": error.field,
            }
        finally:
            self._store.discard()
        reply, self._undelivered = self._undelivered, {}
        return {"writes": {}, "said": "", "details": [], **reply, "view": view}

    def _apply(self, table: Table, id: str, name: str, inputs: Json) -> Json:
        writes: Rows
        if name in ("undo", "redo"):
            writes, said = history.travel(self._store, id, back=name == "undo")
            return {"writes": writes, "said": said}
        if name not in EVENTS:
            raise RuleError(f"{quoted(name)} is not an event.")
        event = EVENTS[name]
        arguments = event.signature.read(inputs)
        fight = table.desk.current
        before = scene_of(table) if fight else None
        event.action(table, **arguments)
        if table.desk.current and event.logged:
            upkeep(table, before if table.desk.current == fight else None)
            table.write_log(Entry(table.fight.round, " ".join(table.said)))
        said = " ".join(table.briefly)
        return {"writes": history.record(self._store, id, table.briefly[0]), "said": said, "details": table.details}


SESSION = Session()
