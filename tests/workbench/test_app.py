"""The workbench from end to end, in Chromium. It skips if the app has not been built."""

import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from brickdsl.source.zips import PackedRuleset
from brickrules._authoring.share_link import SharedRules, decode_link, encode_link
from brickrules._server.loopback import APP

playwright = pytest.importorskip("playwright.sync_api")
expect = playwright.expect
pytestmark = pytest.mark.skipif(not APP.is_dir(), reason="the app is built only with Node.js")

AXE = Path(__file__).parents[2] / "interpreter/workbench/node_modules/axe-core/axe.min.js"
PATIENCE_MS = 60_000
GAME = """\
# A comment that must survive.
title: Tiffs
kinds:
  kid: {section: kids, fields: {aim: 3}}
kids:
  ann:
    aim: 3  # steady
    text: <img src=x onerror=alert(1)>
"""


@pytest.fixture
def launch(browser, tmp_path):
    """Starts the command and opens its page, which must raise no error and ask no other site."""
    servers, complaints, page = [], [], browser.new_page(viewport={"width": 1400, "height": 900})
    page.set_default_timeout(PATIENCE_MS)
    expect.set_options(timeout=PATIENCE_MS)
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("request", lambda to: to.url.startswith("http://127.0.0.1:") or complaints.append(to))

    def start(*arguments, port=0):
        command = [
            sys.executable,
            "-m",
            "brickrules",
            "workbench",
            "--no-browser",
            f"--port={port}",
        ]
        servers.append(
            subprocess.Popen([*command, *arguments], cwd=tmp_path, stdout=subprocess.PIPE)
        )
        page.goto(re.search(r"http\S+", servers[-1].stdout.readline().decode())[0])
        return page, servers[-1]

    yield start
    page.close()
    for server in servers:
        server.kill()
        server.communicate()
    assert not complaints


def assert_accessible(page):
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({iframes: false, resultTypes: ['violations']})")["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []
    assert page.evaluate(
        "[...document.querySelectorAll('html, main')].every(e => e.scrollWidth <= e.clientWidth)"
    )


def wait_until_saved(page):
    expect(page.locator("[data-status=Saved]")).to_be_visible()


def test_from_the_first_screen_to_a_tested_monster_and_its_card(launch, tmp_path, cli):
    page, _ = launch()
    game = page.get_by_role("button", name="Read or change Bricks and Basilisks", exact=True)
    expect(game).to_be_visible()
    assert_accessible(page)
    game.click()
    page.get_by_role("button", name="Make a new creature").click()
    page.get_by_label("What is it called?").fill("Frost Drake")
    page.get_by_label("Which is it most like?").select_option("yeti")
    page.get_by_role("button", name="Make it").click()
    page.get_by_label("Move", exact=True).fill("13")
    expect(page.locator(".card").first).to_contain_text("13")

    photo = page.screenshot(clip={"x": 0, "y": 0, "width": 40, "height": 40})
    page.set_input_files("[type=file]", {"name": "a.png", "mimeType": "image/png", "buffer": photo})
    expect(page.locator(".card .picture-0")).to_be_visible()

    page.get_by_role("button", name="Add a rule or ability").click()
    page.get_by_label("What is it called?").fill("Icy breath")
    page.get_by_label("Which", exact=True).select_option("take-hit")
    page.get_by_role("button", name="Add it").click()
    expect(page.locator(".card", has_text="Icy breath").first).to_be_visible()
    expect(page.get_by_text("to win a duel")).to_be_visible()

    page.get_by_role("link", name="Try it out").click()
    expect(page.locator(".trace").first).to_contain_text(re.compile("icy breath", re.I))
    assert_accessible(page)
    page.get_by_role("button", name="Save as an example").click()
    page.get_by_label("What is it called?").fill("It breathes")
    page.get_by_role("button", name="Save it").click()
    expect(page.get_by_text("1 passed")).to_be_visible()

    page.set_viewport_size({"width": 390, "height": 800})
    page.emulate_media(color_scheme="dark")
    page.get_by_role("link", name="Odds").click()
    expect(page.get_by_text("How it ends")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Print").click()
    expect(page.frame_locator("iframe").locator(".card").first).to_contain_text("Frost Drake")
    assert_accessible(page)
    wait_until_saved(page)
    assert cli("test", tmp_path / "my-bricks-and-basilisks", "it-breathes").status == 0


def test_forms_and_text_are_one_file_and_nothing_is_lost(launch, tmp_path):
    (file := tmp_path / "tiffs.yaml").write_text(GAME)
    page, server = launch("tiffs.yaml")
    page.get_by_role("link", name="Ann").press("Enter")
    aim, card = page.get_by_label("Aim", exact=True), page.locator(".card")
    expect(card).to_contain_text("<img src=x")
    aim.press("ArrowUp")
    expect(card).to_contain_text("4")
    wait_until_saved(page)
    assert file.read_text() == GAME.replace("3  #", "4  #")
    assert_accessible(page)

    page.get_by_role("button", name="Delete ann").click()
    expect(page.get_by_text("Undo that")).to_be_visible()
    page.keyboard.press("Control+z")
    expect(aim).to_have_value("4")
    assert not page.get_by_text("Undo that").count()

    aim.fill("lots")
    expect(page.get_by_text("Out of date")).to_be_visible()
    page.get_by_role("link", name="Rules", exact=True).click()
    editor = page.locator(".cm-content")
    expect(editor).to_contain_text("aim: lots")
    editor.press("Control+z")
    expect(page.get_by_text("No problems")).to_be_visible()
    editor.press("Control+End")
    page.keyboard.insert_text("  bob: {like: anne}")
    page.get_by_role("button", name="Change to ann").click()
    expect(editor).to_contain_text("bob: {like: ann}")
    assert_accessible(page)

    wait_until_saved(page)
    file.write_text(GAME + "# From outside.\n")
    expect(editor).to_contain_text("From outside")

    server.kill()
    expect(page.get_by_text("The workbench has stopped")).to_be_visible()
    editor.press("Control+End")
    page.keyboard.insert_text("# Typed meanwhile.")
    file.write_text(theirs := GAME + "# Changed meanwhile.\n")
    page.on("dialog", lambda leaving: leaving.accept())
    launch("tiffs.yaml", port=page.evaluate("location.port"))
    expect(page.get_by_text("was changed somewhere else")).to_be_visible()
    assert file.read_text() == theirs
    page.get_by_role("button", name="Keep mine").click()
    wait_until_saved(page)
    assert file.read_text().endswith("# From outside.\n# Typed meanwhile.")


def test_a_scenario_is_built_by_taps_on_a_phone(launch, tmp_path):
    file = tmp_path / "ours.yaml"
    file.write_text("extends: b3\n")
    page, _ = launch("ours.yaml")
    page.set_viewport_size({"width": 390, "height": 780})

    def tap(name):
        page.get_by_role("button", name=re.compile(f"^{name}")).first.click()

    def move_to(column, row):
        ground = page.locator(".board-ground").bounding_box()
        square = ground["height"] / 3
        page.mouse.move(ground["x"] + (column - 0.5) * square, ground["y"] + (row - 0.5) * square)

    def drag(*squares):
        move_to(*squares[0])
        page.mouse.down()
        move_to(*squares[-1])
        page.mouse.up()
        expect(page.locator("[aria-busy=true]")).to_have_count(0)

    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_role("link", name="New scenario").click()
    page.get_by_label("What is it called?").fill("The gap")
    tap("Make it")
    tap("Map")
    page.get_by_label("Height", exact=True).fill("3")
    tap("Wall")
    drag((8, 1), (8, 3))
    drag((8, 2))
    drag((15, 1), (15, 3))
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.locator(".scenery")).to_have_count(2)
    assert_accessible(page)

    tap("Armies")
    tap("Add a recruit")
    for name in ("Soldier", "Big gun", "Sword"):
        tap(name)
    build = page.get_by_role("region", name="As it stands")
    expect(build).to_contain_text("Hands filled 3 of 2")
    expect(build).to_contain_text("A unit cannot carry more than it has hands for.")
    assert_accessible(page)
    tap("Take off big gun")
    expect(build).to_contain_text("Hands filled 1 of 2")
    expect(build).not_to_contain_text("cannot carry")
    tap("Done")
    tap("Play it")
    expect(page.get_by_text("Blue has nobody.")).to_be_visible()
    page.get_by_role("region", name="Blue").get_by_role("button", name="Add a recruit").click()
    tap("Hero")
    page.get_by_label("Name", exact=True).fill("Wall")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("could not be changed")
    page.get_by_label("Name", exact=True).fill("Ground")
    page.keyboard.press("Enter")
    expect(page.get_by_text("could not be changed")).to_have_count(0)
    tap("Done")
    tap("Objectives")
    page.get_by_label("Add an objective").select_option("hold-zone")
    # The objective's zone is called ground too, and must not be renamed with the recruit.
    tap("Armies")
    tap("Ground")
    page.get_by_label("Name", exact=True).fill("Rex")
    tap("Done")
    tap("Play it")
    expect(page.get_by_label("Scenario", exact=True)).to_have_value("the-gap")

    wait_until_saved(page)
    assert file.read_text() == textwrap.dedent("""\
        extends: b3

        scenarios:
          the-gap:
            title: The gap
            rounds: 30
            sides:
              red: [soldier + sword]
              blue: [Rex = hero]
            map: |
              .......#..............
              .r........==........b.
              .......#..==..........
            key:
              "#": wall
              r: red
              b: blue
            zones:
              ground: "="
            objectives: hold-zone(ground, 3)
        """)


def test_the_author_opens_a_link_to_their_own_rules_and_shares_it_on(launch, tmp_path, cli):
    (tmp_path / "tiffs.yaml").write_text(GAME)
    files = {"ruleset.yaml": "title: Sharp\nextends: tiffs\nchange: {ann: {aim: 5}}\n"}
    link = "https://club.test/" + encode_link(SharedRules(PackedRuleset("sharp", files), {}))
    page, _ = launch("tiffs.yaml")
    page.get_by_role("button", name="Open other rules").click()
    page.get_by_role("button", name="Open a link").click()
    page.get_by_label("Paste the link").fill(link)
    page.get_by_role("button", name="See what it changes").click()
    expect(page.locator(".change ins")).to_have_text("5")
    assert [path.name for path in tmp_path.iterdir()] == ["tiffs.yaml"]
    page.get_by_role("button", name="Keep a copy").click()
    wait_until_saved(page)
    assert "3 → 5" in cli("diff", tmp_path / "tiffs.yaml", tmp_path / "sharp").out

    page.get_by_role("button", name="Share").click()
    page.get_by_label("Where is your game published?").fill("club.test")
    page.get_by_role("button", name="Make the link").click()
    page.reload()
    page.get_by_role("button", name="Share").click()
    again = page.get_by_label("Link", exact=True).input_value()
    assert again.startswith("https://club.test/#/link/1/")
    assert decode_link(again).packed.texts == files
    assert_accessible(page)

    page.goto(page.url.partition("?")[0] + again.partition("club.test/")[2])
    page.get_by_label("Add to my rules").select_option("tiffs.yaml")
    page.get_by_text("Their changes are now in your rules.").wait_for()
    wait_until_saved(page)
    assert (tmp_path / "tiffs.yaml").read_text() == GAME.replace("aim: 3  #", "aim: 5  #")
