"""A visitor's work stays in their browser, and leaves it by link and by zip."""

import json
import re
from pathlib import Path

import pytest

import brickrules
from brickrules._ruleset.load import bundle_at, declarations_of

expect = pytest.importorskip("playwright.sync_api").expect

FORMATS = Path(__file__).parents[1] / "formats"
GEESE = FORMATS / "1/geese.yaml"
MINE = "Geese at the Pond (my version)"
REFUSE = "Object.defineProperty(window, 'indexedDB', {get() { throw new Error('refused') }})"
FILL = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (record) {
  if (window.isFull) throw new DOMException("full", "QuotaExceededError");
  return put.call(this, record);
}"""
STORE = """([name, format, records]) => new Promise((resolve) => {
  const opening = indexedDB.open(name, format);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("records", {keyPath: "key"});
    for (const one of records) {
      if (one.bytes) one.bytes = new Uint8Array(one.bytes);
      store.put(one);
    }
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


@pytest.fixture(scope="module")
def pond(host):
    expect.set_options(timeout=120_000)
    return host.publish("pond", GEESE)


@pytest.fixture(scope="module")
def visitor(new_phone):
    """One profile for several tests, since a first visit is slow. Each leaves it with no work."""
    return new_phone()


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def set_waddle(page, value):
    page.evaluate("location.hash = '#/bestiary/birds/goose'")
    page.get_by_label("Waddle", exact=True).fill(str(value))


def start_house_rules(page):
    tap(page, "Read or change Geese at the Pond")
    set_waddle(page, 7)
    expect(page.locator(".identity")).to_contain_text(MINE)


def expect_status(page, status):
    expect(page.locator(f"[data-status='{status}']")).to_be_visible()


def downloaded(page, folder):
    with page.expect_download() as coming:
        tap(page, "Download a zip")
    coming.value.save_as(path := folder / coming.value.suggested_filename)
    return path


def waddle(ruleset):
    return declarations_of(brickrules.load(ruleset)).entries["goose"].fields["waddle"]


def delete_all(page):
    tap(page, "Open other rules")
    expect(page.locator(".house-rules")).to_be_visible()
    for left in reversed(range(page.locator(".house-rules li").count())):
        page.get_by_role("button", name=re.compile("^Delete .")).first.tap()
        tap(page, "Delete")
        expect(page.locator(".house-rules li")).to_have_count(left)


def test_a_changed_monster_goes_by_link_to_a_second_phone(visitor, phone, site, pond, host):
    visitor.goto(site)
    tap(visitor, "Read or change Bricks and Basilisks")
    visitor.get_by_role("link", name=re.compile("^Orc")).first.tap()
    visitor.get_by_label("Move", exact=True).fill("13")
    expect(visitor.locator(".identity")).to_contain_text("my version")
    tap(visitor, "Share")
    expect(visitor.get_by_role("img", name="QR code")).to_be_visible()
    tap(visitor, "Copy the link")
    link = visitor.get_by_label("Link", exact=True).input_value()
    tap(visitor, "Close")
    expect_status(visitor, "Saved")

    phone.goto(link)
    expect(phone.locator(".change", has_text="Orc").locator("ins")).to_have_text("13")
    tap(phone, "Open other rules")
    expect(phone.get_by_text("Pick a game")).to_be_visible()
    phone.goto(phone.url.partition("#")[0] + link[link.index("#") : -20])
    expect(phone.get_by_text("This link has been cut short")).to_be_visible()
    assert not any(link[-40:-20] in request for request in host.requests)
    phone.close()

    # The sender has rules of the same name, and has the app open.
    visitor.get_by_label("Move", exact=True).fill("14")
    visitor.evaluate("fragment => location.hash = fragment", link[link.index("#") :])
    tap(visitor, "Keep a copy")
    expect_status(visitor, "Saved")
    tap(visitor, "Open other rules")
    expect(visitor.locator(".house-rules li")).to_have_count(2)
    visitor.locator(".house-rules-name").last.tap()
    visitor.get_by_role("link", name="Changes", exact=True).tap()
    expect(visitor.locator(".change ins")).to_have_text("14")

    # Another publication on the same site has neither that work nor that game.
    visitor.goto(pond + link[link.index("#") :])
    expect(visitor.get_by_text("build on Bricks and Basilisks, which is not")).to_be_visible()
    tap(visitor, "Go to the games")
    expect(visitor.get_by_text("Pick a game")).to_be_visible()


def test_work_reaches_a_second_tab_and_goes_out_and_in_as_a_zip(visitor, pond, tmp_path, cli):
    visitor.goto(pond)
    tap(visitor, "Play Geese at the Pond")
    tap(visitor, "Start the game")
    visitor.wait_for_url(re.compile("#/play/game/"))
    set_waddle(visitor, 7)
    expect(visitor.locator(".identity")).to_contain_text(MINE)
    photo = visitor.screenshot(clip={"x": 0, "y": 0, "width": 9, "height": 9})
    visitor.set_input_files("[type=file]", {"name": "a", "mimeType": "image/png", "buffer": photo})
    expect(visitor.locator(".card .picture-0").first).to_be_attached()
    expect_status(visitor, "Saved")

    second = visitor.context.new_page()
    second.goto(visitor.url)
    expect(second.get_by_label("Waddle", exact=True)).to_have_value("7")
    set_waddle(second, 8)
    expect(visitor.get_by_label("Waddle", exact=True)).to_have_value("8")
    second.get_by_role("link", name="Play", exact=True).tap()
    expect(second.locator(".saved-games li")).to_have_count(1)
    second.close()

    tap(visitor, "Share")
    expect(visitor.get_by_text("It leaves out 1 picture")).to_be_visible()
    zipped = downloaded(visitor, tmp_path)
    assert cli("unpack", zipped, tmp_path / "mine", "--extends", GEESE).status == 0
    assert waddle(tmp_path / "mine") == 8
    assert bundle_at(tmp_path / "mine").parts[-1].pictures[0].media_type == "image/png"

    tap(visitor, "Close")
    delete_all(visitor)
    visitor.set_input_files("[type=file]", zipped)
    expect(visitor.locator(".change ins").first).to_have_text("8")
    visitor.get_by_role("link", name="Goose").tap()
    expect(visitor.locator(".card .picture-0").first).to_be_attached()
    delete_all(visitor)


@pytest.mark.parametrize("fault", ["refused", "full"])
def test_work_that_the_browser_will_not_keep(visitor, pond, tmp_path, cli, fault):
    page = visitor.context.new_page()
    page.add_init_script(REFUSE if fault == "refused" else f"{FILL}; window.isFull = true")
    page.goto(pond)
    start_house_rules(page)
    said = page.get_by_text("does not let the page keep" if fault == "refused" else "is full")
    expect(said).to_be_visible()
    expect_status(page, "Not saved")
    zipped = downloaded(page, tmp_path)
    assert cli("unpack", zipped, tmp_path / "mine", "--extends", GEESE).status == 0
    assert waddle(tmp_path / "mine") == 7

    tap(page, "Open other rules")
    page.locator(".house-rules-name").tap()
    if fault == "full":
        page.evaluate("window.isFull = false")
        set_waddle(page, 9)
        expect_status(page, "Saved")
        page.reload()
        expect(page.get_by_label("Waddle", exact=True)).to_have_value("9")
    delete_all(page)
    page.close()


def with_stored(page, address, format):
    records = json.loads((FORMATS / "browser-1/records.json").read_text("utf-8"))
    page.goto(f"{address}licenses.txt")
    name = "brickrules:/club/pond/"
    page.evaluate("name => new Promise(r => indexedDB.deleteDatabase(name).onsuccess = r)", name)
    page.evaluate(STORE, [name, format, records])
    page.goto(address)


def test_storage_in_format_1_opens_whole_and_a_newer_one_says_so(visitor, pond):
    with_stored(visitor, pond, 2)
    expect(visitor.get_by_text("saved by a newer Brickrules")).to_be_visible()

    with_stored(visitor, pond, 1)
    tap(visitor, f"Play {MINE}")
    visitor.locator(".saved-games li a").tap()
    expect(visitor.get_by_role("application")).to_be_visible()
    visitor.evaluate("location.hash = '#/bestiary/birds/goose'")
    expect(visitor.get_by_label("Waddle", exact=True)).to_have_value("7")
    expect(visitor.locator(".card .picture-0").first).to_be_attached()
    delete_all(visitor)
