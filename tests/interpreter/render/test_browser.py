"""What only a browser can tell: that scripts work, and that things fit."""

import re

import pytest

import brickrules

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")

CARD_WIDTH, CARD_HEIGHT = 63 / 25.4 * 96, 88 / 25.4 * 96
# The cards that are not poker size, or that anything sticks out of.
MISFITS = f"""cards => cards.filter(card => {{
    const box = card.getBoundingClientRect();
    const sticksOut = part => part.scrollWidth > part.clientWidth + 1
        || part.getBoundingClientRect().bottom > box.bottom;
    return Math.abs(box.width - {CARD_WIDTH}) > 0.5 || Math.abs(box.height - {CARD_HEIGHT}) > 0.5
        || [...card.children].some(sticksOut);
}}).map(card => card.querySelector("h2").textContent)"""


@pytest.fixture
def visit(browser):
    """Opens a file, which must raise no error and ask for nothing else."""
    tabs, complaints = [], []

    def open_tab(path, scripts=True, width=1200):
        tab = browser.new_page(
            java_script_enabled=scripts, viewport={"width": width, "height": 800}
        )
        tabs.append(tab)
        tab.on("pageerror", lambda error: complaints.append(error))
        tab.on("console", lambda message: complaints.append(message.text))
        tab.on("request", lambda asked: asked.url == path.as_uri() or complaints.append(asked.url))
        tab.goto(path.as_uri())
        return tab

    yield open_tab
    for tab in tabs:
        tab.close()
    assert not complaints


@pytest.fixture
def rulebook(joust, page):
    brickrules.rulebook(joust, output=page)
    return page


def pages_printed(tab, paper):
    pdf = tab.pdf(format=paper, prefer_css_page_size=True)
    return len(re.findall(rb"/Type /Page\b", pdf))


def shown(tab):
    return tab.locator(".article:visible").evaluate_all("found => found.map(one => one.id)")


def test_search_narrows_the_rulebook_and_gives_it_back(visit, rulebook):
    tab = visit(rulebook)
    everything = shown(tab)
    tab.fill("#search", "HARDER squire")
    assert shown(tab) == ["is-champion.grudge", "is-champion.plume"]
    assert tab.inner_text("#matches") == "1 match for “HARDER squire”."
    assert tab.locator("h2:visible, h3:visible").all_text_contents() == ["knights", "champion"]
    tab.fill("#search", "unicode")
    assert "Ünïcödé" in tab.inner_text("#is-stranger")
    assert tab.is_visible("#is-stranger")
    tab.fill("#search", "basilisk")
    assert tab.inner_text("#matches") == "No matches for “basilisk”."
    tab.fill("#search", "")
    assert shown(tab) == everything


def test_search_looks_in_the_fine_print(visit, rulebook):
    tab = visit(rulebook)
    tab.fill("#search", "nothing for players")
    assert "is-champion.bookkeeping" in shown(tab)
    tab.fill("#search", "")
    assert "is-champion.bookkeeping" not in shown(tab)


def test_a_link_leads_out_of_a_search(visit, rulebook):
    tab = visit(rulebook)
    tab.fill("#search", "harder")
    tab.click("[id='is-champion.grudge'] summary")
    tab.click("[id='is-champion.grudge'] a[href='#is-aim']")
    playwright.expect(tab.locator("#is-aim")).to_be_in_viewport()
    assert tab.input_value("#search") == ""
    tab.go_back()
    playwright.expect(tab.locator("#search")).to_have_value("harder")
    assert "is-aim" not in shown(tab)


def test_search_forgives_plurals_and_stray_words(visit, rulebook):
    tab = visit(rulebook)
    for query in ("plumes", "how do champions wear plumes?", "plume basilisk"):
        tab.fill("#search", query)
        assert "is-champion.plume" in shown(tab)
        assert "is-aim" not in shown(tab)
    assert tab.inner_text("#matches") == "1 match for some of “plume basilisk”."


def test_the_rulebook_reads_with_no_script(visit, rulebook):
    tab = visit(rulebook, scripts=False)
    assert tab.is_hidden("#search")
    assert tab.get_by_text("A champion tries harder").is_visible()


def test_a_trace_folds(visit, joust, page):
    brickrules.save(brickrules.explain(joust, "tilt", "squire + lance", "squire", dice=[4]), page)
    tab = visit(page)
    rule = tab.get_by_text("A lance adds 1.")
    assert rule.is_visible()
    tab.click("summary:has-text('scores 5')")
    assert rule.is_hidden()
    tab.click("text=Unfold all")
    assert rule.is_visible()
    tab.uncheck("#wording")
    assert rule.is_hidden()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_long_text_stays_on_its_cards(visit, rules, page, scripts):
    fields = ", ".join(f"some-field-{n}: {{type: integer, default: {7**n}}}" for n in range(30))
    game = rules(f"""
        kinds:
          relic: {{section: relics}}
          machine: {{section: engines, fields: {{{fields}}}, state: {{fuel: 60, coal: 60}}}}
        engines: {{engine: {{}}}}
        relics:
          prose: {{text: "{"Many middling words make a mouthful, WHEN SHOUTED. " * 90}"}}
          unbroken: {{text: {"Wm" * 1500}}}
          far-east: {{text: {"龍の巣、" * 500}}}
          greek: {{text: {"Ωμέγα Щука ψωμί " * 200}}}
          titled: {{title: {"Wide Name " * 40}, text: {"and more " * 200}}}
    """)
    brickrules.cards(game, output=page)
    assert visit(page, scripts).locator(".card").evaluate_all(MISFITS) == []


@pytest.mark.parametrize("name", ["bnb", "b3", "p3b4-ideas"])
def test_every_shipped_card_fits_with_no_script(visit, shipped, page, name):
    brickrules.cards(shipped(name), output=page)
    assert visit(page, scripts=False).locator(".card").evaluate_all(MISFITS) == []


def test_a_wider_font_makes_a_card_grow_and_then_shrink_back(visit, wordy, page):
    brickrules.cards(wordy("Many middling words make a mouthful. " * 26), output=page)
    text = page.read_text(encoding="utf-8")
    page.write_text(text.replace("</style>", ".card p { word-spacing: .9em }</style>"), "utf-8")
    card = visit(page, scripts=False).locator(".card")
    text_box, card_box = card.locator(".about").bounding_box(), card.bounding_box()
    assert card_box["height"] > CARD_HEIGHT + 1
    assert text_box["y"] + text_box["height"] < card_box["y"] + card_box["height"]
    assert visit(page).locator(".card").evaluate_all(MISFITS) == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_eighteen_cards_print_on_two_pages(visit, joust, page, paper):
    brickrules.cards(joust, "18 squire", output=page, paper=paper)
    assert pages_printed(visit(page), paper) == 2


@pytest.mark.parametrize("name", ["bnb", "b3", "p3b4-ideas"])
def test_a_rulebook_fits_a_phone_and_its_quick_reference_one_page(visit, shipped_rulebook, name):
    tab = visit(shipped_rulebook(name), width=360)
    assert tab.evaluate("document.documentElement.scrollWidth") == 360
    tab.add_style_tag(content="main > :not(#quick) { display: none }")
    assert [pages_printed(tab, paper) for paper in ("a4", "letter")] == [1, 1]


@pytest.mark.parametrize(("count", "pages"), [(3, 1), (30, 1), (90, 2)])
def test_house_rules_take_a_second_page_before_small_type(visit, rules, page, count, pages):
    text = "Whoever rolls this number on a Tuesday must pass the dice to the left."
    added = ", ".join(f"custom-{n}: {{text: {text}}}" for n in range(count))
    brickrules.save(
        brickrules.diff(rules("name: a"), rules(f"rules: {{{added}}}"), workers=1), page
    )
    tab = visit(page)
    assert pages_printed(tab, "letter") == pages
    tab.emulate_media(media="print")
    pixels = "found => found.map(one => parseFloat(getComputedStyle(one).fontSize))"
    assert min(tab.locator("main *").evaluate_all(pixels)) >= 8 * 96 / 72


# The characters of the text that has "2d6" in it, as they stand from left to right.
AS_DRAWN = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes("2d6"));
    const node = walker.currentNode, range = new Range();
    const boxes = [...node.data].map((character, at) => {
        range.setStart(node, at);
        range.setEnd(node, at + 1);
        return [range.getBoundingClientRect().left, character];
    });
    return boxes.sort((a, b) => a[0] - b[0]).map(box => box[1]).join("");
}"""


@pytest.mark.parametrize("make", [brickrules.cards, brickrules.rulebook])
@pytest.mark.parametrize(("first", "last"), [("מטיל", "ומוסיף"), ("يرمي", "ويضيف")])
def test_right_to_left_text_reads_from_the_right(wordy, page, visit, make, first, last):
    make(wordy(f"{first} 2d6 {last} 3."), output=page)
    drawn = re.sub("[\u2067\u2069]", "", visit(page).evaluate(AS_DRAWN))
    assert drawn.strip() == f".3 {last[::-1]} 2d6 {first[::-1]}"
