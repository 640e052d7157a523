import json
import subprocess
import sys
from datetime import datetime, timedelta

import pytest

from remiza.core.assets import STATIC
from tests.support.tables import refusal


def test_an_asset_is_cached_for_good_and_not_sent_again_to_one_who_has_it(club):
    file = next(STATIC.glob("assets/*.css"))
    first = club.http.get(f"/assets/{file.name}")
    again = club.http.get(f"/assets/{file.name}", headers={"If-None-Match": first.headers["ETag"]})
    assert (first.content, again.status_code) == (file.read_bytes(), 304)
    assert first.headers["Content-Type"].startswith("text/css")
    for reply in (first, again):
        assert reply.headers["Cache-Control"] == "public, max-age=31536000, immutable"


@pytest.mark.parametrize("name", ["gone.js", "%2e%2e", "..%2Findex.html", "%00", "x" * 300])
def test_a_missing_asset_is_a_json_error_that_is_not_cached(club, name):
    reply = club.http.get(f"/assets/{name}")
    assert refusal(reply) == (404, "no-such-route")
    assert reply.headers["Cache-Control"] == "no-store"


def test_only_a_person_at_an_unknown_address_gets_the_page(club):
    browser = {"Accept": "text/html,*/*;q=0.8"}
    page = club.http.get("/no/such%2Fpage/here", headers=browser)
    assert page.status_code == 404
    assert '<base href="../../"' in page.text
    assert refusal(club.http.get("/no/such/page")) == (404, "no-such-route")
    assert refusal(club.http.get("/api/nothing", headers=browser)) == (404, "no-such-route")


LOGGING = """
import logging
from remiza.server.logs import log_as_json
log_as_json(logging.INFO)
logging.getLogger("uvicorn").info("Too slight")
logging.getLogger("remiza.x").info("Stół %s", 1, extra={"table": "ABC", "color_message": "?"})
logging.getLogger("uvicorn").error("Failed", exc_info=ValueError("two\\nlines"))
"""


def test_each_record_is_a_line_of_json():
    log = subprocess.run([sys.executable, "-c", LOGGING], capture_output=True, check=True).stderr
    lines = [json.loads(line) for line in log.splitlines()]
    assert {datetime.fromisoformat(line.pop("time")).utcoffset() for line in lines} == {timedelta()}
    assert lines == [
        {"level": "info", "event": "Stół 1", "table": "ABC"},
        {"level": "error", "event": "Failed", "traceback": "ValueError: two\nlines"},
    ]
