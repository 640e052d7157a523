"""Decks that bring their cards to a lobby, and what becomes of decks when the cards change."""

import io

from pypdf import PdfReader

from tests.server.test_workshop import load
from tests.support.tables import Seat, refusal

GOATS = {"type": "crowd", "name": "Kozy", "cost": 1, "strength": 2}
NAME = {"pl": "Stado", "en": "Herd"}
HERD = {"id": "herd", "name": NAME, "yard": "village", "cards": {"kozy": 40}, "edition": "second"}


def post(seat, route, **body):
    url = f"/api/workshop/tables/{seat.code}/{route}"
    return seat.club.http.post(url, json=body, headers=seat.headers)


def bring(seat, target=None, deck=HERD, **changes):
    target = seat.seat if target is None else target
    return post(seat, "bring", target=target, deck=deck, cards={"kozy": GOATS | changes}, stamp="s")


def answer(seat, allow, target=1):
    digest = seat.state["seats"][target]["brought"]["digest"]
    return seat.send("consent", target=target, digest=digest, allow=allow)


def has_goats(seat):
    return "kozy" in [face["id"] for face in seat.get("/cards").json()]


def test_the_hosts_deck_brings_its_cards_to_the_game_and_its_rematch(club):
    host, _ = club.lobby("sim-wiocha")
    assert bring(host).json()["seats"][0]["brought"]["is_allowed"]
    bring(host, strength=7)
    club.restart()
    host.do("start")
    assert host.get("/setup").json()["cards"]["kozy"]["strength"] == 7
    host.do("resign")
    assert has_goats(Seat(club, host.do("rematch")["rematch"], 0, host.token))


def test_a_guests_cards_need_the_hosts_consent_each_time_that_they_change(club):
    host, guest = club.lobby("sim-wiocha")
    shown = bring(guest).json()["seats"][1]["brought"]
    assert (shown["is_mine"], host.state["seats"][1]["brought"]["is_mine"]) == (True, False)
    assert not has_goats(host)
    assert refusal(host.send("start")) == (400, "cards-await-consent")
    assert refusal(answer(guest, True)) == (403, "host-only")
    answer(host, True)
    assert has_goats(host)
    assert bring(guest, deck=HERD | {"cards": {"kozy": 41}}).json()["seats"][1]["brought"][
        "is_allowed"
    ]
    bring(guest, strength=99)
    assert not has_goats(host)
    stale = host.send("consent", target=1, digest=shown["digest"], allow=True)
    assert refusal(stale) == (400, "offer-changed")
    seat = answer(host, False).json()["seats"][1]
    assert (seat["own_deck"], seat["lost_deck"]) == (None, {"name": NAME, "why": "declined"})
    host.do("start")
    assert "kozy" not in host.get("/setup").json()["cards"]


def test_what_cannot_be_brought_is_refused_and_nothing_changes(club):
    host, guest = club.lobby("sim-wiocha")
    bring(host)
    before = host.state
    assert refusal(bring(guest, strength=9)) == (400, "cards-clash")
    assert refusal(bring(guest, target=0)) == (403, "host-only")
    assert refusal(bring(guest, strength="many")) == (400, "file-faults")
    assert refusal(bring(guest, deck=HERD | {"cards": {"kozy": 39}})) == (400, "file-faults")
    assert refusal(post(guest, "withdraw?target=0")) == (403, "not-your-seat")
    assert refusal(bring(club.lobby("wykoppp")[0])) == (400, "no-cards")
    assert host.state == before


def test_a_deck_that_needs_anothers_cards_is_replaced_when_they_go(club):
    host, guest = club.lobby("sim-wiocha")
    bring(guest)
    answer(host, True)
    host.do("deck", target=0, deck=HERD)
    [seat] = host.do("remove-seat", target=1)["seats"]
    assert seat["lost_deck"] == {"name": NAME, "why": "cards-changed"}
    assert host.do("deck", target=0, deck="rola")["seats"][0]["lost_deck"] is None


def test_a_seat_says_which_deck_went_with_the_pack_or_the_edition(club):
    host, guest = club.lobby("sim-wiocha")
    load(host, b"edition,name,type,deck: z\nsecond,Geese,crowd,40")
    guest.do("deck", target=1, deck="z")
    assert load(host, b"").json()["seats"][1]["lost_deck"]["name"]["en"] == "z"
    bring(host)
    seat = host.do("configure", options={"edition": "first"})["seats"][0]
    assert (seat["lost_deck"]["name"], seat["brought"]) == (NAME, None)


def test_a_table_prints_its_own_cards_before_the_game_and_in_it(club):
    host, _ = club.lobby("sim-wiocha")
    load(host, b'format = 2\ncards.zule.name = "Smakosze"', "z.toml")
    bring(host)
    deck = HERD | {"cards": {"zule": 1, "kozy": 39}}
    for _ in range(2):
        pdf = post(host, "print", deck=deck, order={"extras": False}).content
        text = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
        assert ("Smakosze" in text, "Kozy" in text) == (True, True)
        host.send("start")
