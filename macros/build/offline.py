"""Lists a built site's files, for the service worker to keep and for `mettle build` to recognise."""

import hashlib
import json
from pathlib import Path

from macros.build.cache import fingerprint

LISTING = "build.json"
WORKER = "service-worker.js"
NOT_FOUND = "404.html"
STAMP = b"__BUILD_STAMP__"
# Files for the host, which it need not serve.
NOT_KEPT = ("sitemap.xml", "sitemap.xml.gz", NOT_FOUND, "CNAME", "_headers", "_redirects", WORKER)


def checksum(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def checksums(site: Path) -> dict[str, str]:
    """Every file but the listing, and dot files at the top, which no build makes or clears."""
    paths = sorted(file.relative_to(site).as_posix() for file in site.rglob("*") if not file.is_dir())
    wanted = [path for path in paths if path != LISTING and not path.startswith(".")]
    return {path: checksum(site / path) for path in wanted}


def write_offline_list(site: Path, *, enabled: bool) -> None:
    """Stamp every page with this build, and tell the service worker its files. Without any, it removes itself."""
    files = {path: digest for path, digest in checksums(site).items() if path not in NOT_KEPT}
    stamp = fingerprint(json.dumps(files), site / WORKER, site / NOT_FOUND)
    for page in site.rglob("*.html"):
        page.write_bytes(page.read_bytes().replace(STAMP, stamp.encode()))
    not_found = (site / NOT_FOUND).read_text("utf-8")
    build = json.dumps({"stamp": stamp, "files": files if enabled else {}, "notFound": not_found})
    worker = site / WORKER
    worker.write_text(worker.read_text("utf-8").replace('JSON.parse("__BUILD__")', build), "utf-8")
    (site / LISTING).write_text(json.dumps({"mettle": stamp, "files": checksums(site)}, indent=1), "utf-8")
