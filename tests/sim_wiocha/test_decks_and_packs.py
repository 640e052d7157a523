import pytest

import remiza
from remiza.games.sim_wiocha.abilities.checks import card_faults
from remiza.games.sim_wiocha.model.cards import Card, Deck
from remiza.games.sim_wiocha.model.records import Text
from remiza.games.sim_wiocha.packs.deck_checks import copies_allowed, deck_faults
from remiza.games.sim_wiocha.packs.deck_lists import deck_text, parse_deck
from remiza.games.sim_wiocha.packs.loading import built_in
from tests.support.positions import CARDS

NO_NAME = Text("", "")
LIST = "# Moja talia\n20 Robotnicy\n\n18 Żule\n2 Pole\n"


def faults(yard="village", **cards):
    return [fault.code for fault in deck_faults(Deck("d", NO_NAME, yard, cards), CARDS)]


def test_a_deck_has_40_to_120_cards():
    assert [faults(zule=size) for size in (39, 40, 120, 121)] == [
        ["deck-size"],
        [],
        [],
        ["deck-size"],
    ]


def test_a_village_uses_no_city_card_and_the_reverse():
    assert (
        faults("village", zule=40, blokowisko=1) == faults("city", zule=40, pole=1) == ["deck-yard"]
    )
    assert faults("city", zule=40, blokowisko=1) == faults("village", zule=40, pole=1) == []


@pytest.mark.parametrize(
    ("limit", "size", "allowed"),
    [
        ("1", 120, 1),
        ("1/15", 47, 2),
        ("1/15", 48, 3),
        ("1/20", 41, 1),
        ("1/20", 42, 2),
        ("BO", 40, 40),
    ],
)
def test_copy_limits(limit, size, allowed):
    card = Card("c", "crowd", NO_NAME, limit=limit)
    assert copies_allowed(card, Deck("d", NO_NAME, "city", {"zule": size}), CARDS) == allowed


def test_a_card_can_state_its_own_limit():
    assert faults(zule=40, pseudokibice=2, **{"mecz-ligowy": 2}) == []
    assert faults(zule=40, pseudokibice=2, **{"mecz-ligowy": 3}) == ["deck-copies"]


def test_the_plain_test_cards_are_valid_and_hide_no_real_ones():
    assert [card.id for card in CARDS.values() if any(card_faults(card))] == []
    assert all(CARDS[key] is card for key, card in built_in("first").cards.items())


def test_seats_take_the_ready_made_decks_in_turn():
    ready = list(built_in().decks)
    setup = remiza.new_match("sim-wiocha", len(ready) + 1).setup
    assert [deck.id for deck in setup.decks] == [*ready, ready[0]]


@pytest.mark.parametrize(
    "content",
    [
        LIST.encode(),
        LIST.encode("utf-8-sig"),
        LIST.encode("utf-16"),
        LIST.replace("\n", "\r\n").encode("cp1250"),
        b"Workers x20\n18xWinos // enough\n- 2 Pole\n",
        b"20x workers\n10 ZULE\n8 x  Winos # more\npole\nField",
    ],
)
def test_a_deck_file_reads_the_same_however_it_was_saved(tmp_path, content):
    (file := tmp_path / "talia.txt").write_bytes(content)
    deck = remiza.new_match("sim-wiocha", 2, decks=[file, str(file)]).setup.decks[1]
    assert (deck.yard, deck.cards) == ("village", {"robotnicy": 20, "zule": 18, "pole": 2})


def test_an_unknown_name_gets_its_line_and_the_nearest_card(tmp_path):
    (file := tmp_path / "talia.txt").write_text("40 Zule\n2 Robotnocy")
    with pytest.raises(remiza.RemizaError, match=r"line 2: .*Robotnocy.*Did you mean Robotnicy"):
        remiza.new_match("sim-wiocha", 2, decks=[file, file])


def test_a_pack_overrides_only_what_it_gives_and_a_save_pins_it(tmp_path):
    (pack := tmp_path / "pack.toml").write_text("[cards.zule]\nstrength = 9")
    save = remiza.new_match("sim-wiocha", 2, packs=[pack]).dumps()
    pack.unlink()
    card = remiza.loads(save).setup.cards["zule"]
    assert (card.strength, card.name.pl) == (9, "Żule")
    assert built_in("first").cards["zule"].strength == 1


def test_all_the_faults_of_a_pack_are_listed_at_once(tmp_path):
    (pack := tmp_path / "pack.toml").write_text(
        """
        cards.zule.strenght = 2
        cards.bazar.strength = 1
        cards.iwan.abilities = [
            { timing = "any", target.kind = "self", effects = [{ do = "refresh" }] }
        ]
        cards.strajk.abilities = [{ effects = [{ do = "halt" }] }]
        """
    )
    with pytest.raises(remiza.RemizaError) as caught:
        remiza.new_match("sim-wiocha", 2, packs=[pack])
    first, *lines = str(caught.value).splitlines()
    assert "pack.toml" in first
    expected = [("zule", "strenght"), ("bazar", "strength"), ("iwan", "loop"), ("strajk", "halt")]
    for line, (card, cause) in zip(lines, expected, strict=True):
        assert f"cards.{card}:" in line
        assert cause in line


@pytest.mark.parametrize("language", ["pl", "en"])
def test_a_deck_written_as_text_reads_back_with_its_yard(language):
    city = Deck("d", NO_NAME, "city", {"zule": 40})
    for deck in (*built_in("first").decks.values(), city):
        again = parse_deck(deck_text(deck, built_in("first"), language), "deck.txt", CARDS)
        assert (again.yard, again.cards) == (deck.yard, deck.cards)
