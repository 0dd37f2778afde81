"""A game of each of the three, played to its end by taps on a phone."""

from pathlib import Path

import pytest

import brickrules

AXE = Path(__file__).parents[2] / "interpreter/workbench/node_modules/axe-core/axe.min.js"
SETTLED = '.playing[aria-busy="false"]'
# The middle of something marked on the board, once the board has stopped moving.
MIDDLE_OF_MARK = """async (selector) => {
  await Promise.allSettled(document.getAnimations().map((one) => one.finished));
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""


@pytest.fixture(scope="module")
def page(new_phone):
    return new_phone(reduced_motion="reduce")


def begin(page, site, game, scenario):
    page.goto(site)
    page.get_by_role("button", name=f"Play {game}", exact=True).tap()
    page.get_by_label("Scenario").select_option(scenario)
    page.get_by_text("Fix the dice").tap()
    page.get_by_label("A seed").fill("1")
    page.get_by_role("button", name="Start the game").tap()
    wait_for_my_turn(page)


def wait_for_my_turn(page):
    page.wait_for_selector(SETTLED)
    if (skip := page.locator("button:text('Skip ahead')")).count():
        skip.evaluate_all("(buttons) => buttons[0]?.click()")
    page.wait_for_selector(f"{SETTLED} :is(.option, .ending)")


def tap_mark(page, selector):
    page.touchscreen.tap(*page.evaluate(MIDDLE_OF_MARK, selector))
    wait_for_my_turn(page)


def play_to_the_end(page, tmp_path):
    """Taps the suggested option each time. The terminal's engine must read the same result."""
    while not page.locator(".ending").count():
        tap_mark(page, ".option.suggested")
    ending = page.locator(".ending h2").inner_text()
    page.get_by_role("button", name="More", exact=True).tap()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the game").tap()
    page.get_by_role("button", name="Close", exact=True).tap()
    download.value.save_as(tmp_path / "game.jsonl")
    replayed = brickrules.replay(tmp_path / "game.jsonl")
    assert ending.startswith(f"Victory for {replayed.winner} in round {replayed.rounds}")


def test_bricks_and_basilisks(page, site, tmp_path):
    begin(page, site, "Bricks and Basilisks", "skirmish")
    tap_mark(page, '.target[data-point="a5"]')
    page.locator(".cards").get_by_text("Dag", exact=True).wait_for()
    page.evaluate(AXE.read_text())
    assert page.evaluate("axe.run().then((found) => found.violations.map((v) => v.id))") == []
    tap_mark(page, '.reachable[data-point="d5"]')
    page.reload()
    page.wait_for_selector('.board-figure[data-point="d5"]')
    page.get_by_role("button", name="Take back").tap()
    page.wait_for_selector('.acting[data-point="a5"]')
    play_to_the_end(page, tmp_path)
    page.get_by_role("button", name="Step through it").tap()
    page.wait_for_selector('.board-figure[data-point="a5"]')


def test_basic_block_battles(page, site, tmp_path):
    begin(page, site, "Basic Block Battles", "skirmish")
    tap_mark(page, '.target[data-point="c2"]')
    tap_mark(page, '.reachable[data-point="f2"]')
    assert page.locator('.board-figure[data-point="f2"]').text_content() == "A"
    play_to_the_end(page, tmp_path)


def test_p3b4_with_a_bot_built_by_tapping_parts(page, site, tmp_path):
    begin(page, site, "P3B4", "lunch-break")
    for step in [*[".pickable"] * 3, ":text('End the allocation')", ":text('part by part')"]:
        page.locator(step).first.tap()
        wait_for_my_turn(page)
    part = page.locator(".pickable").first.inner_text().split("× ")[-1]
    page.locator(".pickable").first.tap()
    page.get_by_role("log").get_by_text(f"{part} goes on the red bot 1").wait_for()
    play_to_the_end(page, tmp_path)
