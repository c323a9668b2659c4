"""Who is credited at the foot of a page."""

from macros.handouts.blocks import Page
from rules.core.origins import Origin


def credits(page: Page) -> list[tuple[str, list[str]]]:
    """Each post with its addresses, and then the rulebooks."""
    posts: dict[str, list[str]] = {}
    books: set[str] = set()
    for origin in page.find(Origin):
        if not origin.url:
            books.add(origin.work)
        elif origin.url not in (addresses := posts.setdefault(origin._replace(kind="post").credit, [])):
            addresses.append(origin.url)
    # A table that two rulebooks share names both, which makes either name alone a repeat.
    titles = sorted(book for book in books if not any(book in other for other in books - {book}))
    return [*posts.items(), *([("; ".join(titles), [])] if titles else [])]
