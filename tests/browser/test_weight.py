import pytest

from tests.browser.screens import crowded_yards, ten_seats

BUDGET = 350_000
TRANSFERRED = """async () => {
    await document.fonts.ready;
    const kinds = ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind));
    return kinds.reduce((sum, entry) => sum + entry.transferSize, 0);
}"""


@pytest.mark.parametrize("position", [lambda: crowded_yards(8, week=6), ten_seats])
def test_the_first_load_of_a_table_is_light(position, arranged, visitor):
    (host,) = arranged(match := position(), ["human", *["normal"] * (match.setup.players - 1)])
    newcomer = visitor(locale="pl").visit(f"t/{host.code}")
    newcomer(".bar").wait_for()
    newcomer.page.wait_for_load_state("networkidle")
    weight = newcomer.page.evaluate(TRANSFERRED)
    print(f"{match.setup.game}: {weight / 1000:.0f} KB")
    assert 50_000 < weight < BUDGET
