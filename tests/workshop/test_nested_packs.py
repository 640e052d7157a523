"""Cards whose effects nest, in every kind of file."""

import pytest

from remiza import RemizaError
from remiza.games.sim_wiocha.packs.export import FORMATS, export
from remiza.games.sim_wiocha.packs.loading import apply_pack, built_in, changes_in

NESTED = """
[cards.zaklad]
type = "special"
name = { pl = "Zakład", en = "A Wager" }
[[cards.zaklad.abilities]]
target = { kind = "player", side = "rival" }
effects = [
  { do = "choose", who = "target", options = [
    { cost = 2 },
    { effects = [{ do = "roll", faces = [
      { on = [1], effects = [{ do = "anger", who = "target", amount = 1 }] },
      { on = [5, 6], effects = [
        { do = "if", test = { count = "anger", at_least = 2 }, effects = [
          { do = "gain", amount = 2, per = { count = "anger" } },
        ], otherwise = [{ do = "draw", amount = 1 }] },
      ] },
    ] }] },
  ] },
  { do = "gain", amount = 1 },
]
"""


@pytest.mark.parametrize("language", ["pl", "en"])
@pytest.mark.parametrize("kind", FORMATS)
def test_a_nested_card_survives_export_and_import(kind, language):
    cards = apply_pack(built_in("first"), NESTED, "pack.toml")
    again = apply_pack(
        built_in("first"), export(changes_in(cards), kind, language), f"again.{kind}"
    )
    assert again == cards
    choice, _ = again.cards["zaklad"].abilities[0].effects
    face = choice.options[1].effects[0].faces[1]
    assert (face.on, face.effects[0].otherwise[0].do) == ((5, 6), "draw")


def inline(depth):
    return '{ effects = [{ do = "if", effects = [' * depth + "] }] }" * depth


def cell(text):
    return 'id,abilities\nzule,"' + text.replace('"', '""') + '"'


def headings(depth):
    return "".join(f"[[cards.zule.abilities{'.effects' * n}]]\n" for n in range(min(depth, 400)))


FILES = {
    "inline.toml": lambda depth: f"cards.zule.abilities = [{inline(depth)}]",
    "headings.toml": headings,
    "dotted.toml": lambda depth: f"cards.zule.like{'.a' * depth} = 1",
    "quoted.toml": lambda depth: "decks.rola.name" + ' . "a"' * depth + " = 1",
    "pack.json": lambda depth: '{"cards": {"zule": {"like": ' + "[" * depth + "]" * depth + "}}}",
    "inline.csv": lambda depth: cell(inline(min(depth, 2500))),
    "dotted.csv": lambda depth: cell("{ a" + ".a" * depth + " = 1 }"),
}


@pytest.mark.parametrize("depth", [50, 900, 40_000])
@pytest.mark.parametrize("file", FILES)
def test_absurd_nesting_is_refused_by_name(file, depth):
    with pytest.raises(RemizaError, match="nested too deeply") as refusal:
        apply_pack(built_in("first"), FILES[file](depth), file)
    assert file in str(refusal.value)
    assert ("line 2" in str(refusal.value)) == file.endswith(".csv")


def test_a_text_full_of_dots_is_not_taken_for_nesting():
    cards = apply_pack(built_in("first"), f'cards.zule.flavour = "{".a" * 100}"', "pack.toml").cards
    assert cards["zule"].flavour.pl == ".a" * 100
