"""Loading, going offline, a newer publication, and places where a browser allows less."""

import re
import shutil

import pytest

expect = pytest.importorskip("playwright.sync_api").expect

GAME = """
name: pond
title: The Pond
text: {text}
kinds:
  bird: {{section: birds, fields: {{waddle: 2, beak: {beak}}}}}
birds:
  goose: {{}}
actions:
  dawdle:
    given: {{bird: bird}}
    result: number
    do: |
      let total = 0
      while roll d100 > 1: total += sum(range(roll d1000)) + bird.waddle
      return total
"""
KEPT = "async () => (await caches.keys()).filter((name) => name.includes('/ours/'))"


@pytest.fixture(scope="module")
def publish(host, tmp_path_factory):
    expect.set_options(timeout=120_000)
    path = tmp_path_factory.mktemp("rules") / "pond.yaml"

    def publish_with(beak, folder="ours"):
        path.write_text(GAME.format(text=f"Beaks are {beak} long.", beak=beak), encoding="utf-8")
        return host.publish(folder, path)

    return publish_with


@pytest.fixture(scope="module")
def address(publish):
    return publish(1)


@pytest.fixture(scope="module")
def visitor(new_phone):
    """One profile for several tests, since a first visit is slow."""
    return new_phone()


def wait_until(page, script):
    while not page.evaluate(script):
        page.wait_for_timeout(100)


def open_goose(page):
    page.get_by_role("button", name="Read or change The Pond").tap()
    page.get_by_role("link", name="Goose").tap()


def test_the_rulebook_and_cards_show_before_the_engine_has_come(visitor, address):
    held = []
    visitor.route("**/engine/pyodide-asm-wasm-*", lambda route: held.append(route))
    visitor.goto(address)
    page = visitor.frame_locator("iframe")
    expect(page.get_by_text("Beaks are 1 long.")).to_be_visible()
    # The search box is shown by the rulebook's own script.
    page.get_by_placeholder("Search the rules").fill("dawdle")
    visitor.get_by_text("Cards", exact=True).tap()
    expect(page.locator(".card", has_text="Goose")).to_be_visible()
    assert 0 < visitor.locator("progress").evaluate("bar => bar.value") < 0.4

    held[0].fulfill(status=404)
    expect(visitor.get_by_text("The game could not start")).to_be_visible()
    expect(page.locator(".card")).to_be_visible()
    visitor.unroute_all()
    visitor.get_by_role("button", name="Try again").tap()
    page.get_by_text("Beaks are 1 long.").tap()
    # A reader is not interrupted.
    visitor.get_by_role("button", name="Open the game").tap()
    open_goose(visitor)
    expect(visitor.get_by_label("Waddle", exact=True)).to_have_value("2")


def test_it_can_go_on_a_home_screen(visitor, address):
    visitor.goto(address)
    session = visitor.context.new_cdp_session(visitor)
    assert session.send("Page.getAppManifest")["errors"] == []
    faults = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [fault for fault in faults if fault["errorId"] != "in-incognito"] == []


def test_a_long_job_leaves_the_page_working_and_can_be_cancelled(visitor, address):
    page = visitor.context.new_page()
    page.goto(f"{address}?game=pond#/bestiary")
    page.get_by_role("link", name="Odds").wait_for()
    assert len(page.workers) == 1
    with page.expect_worker() as second:
        page.get_by_role("link", name="Odds").tap()
    with second.value.expect_event("close"):
        page.get_by_role("button", name="Cancel").tap()
    page.evaluate("location.hash = '#/bestiary/birds/goose'")
    expect(page.get_by_label("Waddle", exact=True)).to_have_value("2")
    page.close()


def test_offline_and_then_a_newer_publication(visitor, address, publish, host):
    visitor.goto(address)
    open_goose(visitor)
    visitor.get_by_label("Waddle", exact=True).fill("7")
    visitor.wait_for_url(re.compile(r"\?open="))
    expect(visitor.locator("[data-status='Saved']")).to_be_visible()
    wait_until(visitor, "!!navigator.serviceWorker.controller")
    (older,) = visitor.evaluate(KEPT)

    def reload_and_expect(beak):
        visitor.reload()
        expect(visitor.get_by_label("Waddle", exact=True)).to_have_value("7")
        expect(visitor.get_by_label("Beak", exact=True)).to_have_value(beak)

    def offline(beak):
        host.stop()
        try:
            reload_and_expect(beak)
            visitor.get_by_role("link", name="Rules", exact=True).tap()
            expect(visitor.locator(".cm-content")).to_contain_text("waddle: 7")
            visitor.go_back()
        finally:
            host.start()

    offline("1")
    publish(5)
    host.requests.clear()
    reload_and_expect("5")
    assert not [path for path in host.requests if "pyodide" in path]
    while older in (kept := visitor.evaluate(KEPT)):
        visitor.wait_for_timeout(100)
    assert len(kept) == 1
    offline("5")


def test_a_damaged_snapshot_is_made_again(visitor, address):
    visitor.goto(f"{address}licenses.txt")
    (name,) = visitor.evaluate(KEPT)
    damage = "async name => (await caches.open(name)).put('engine/snapshot', new Response('bent'))"
    visitor.evaluate(damage, name)
    visitor.goto(f"{address}?game=pond#/bestiary/birds/goose")
    expect(visitor.get_by_label("Waddle", exact=True)).to_have_value("2")
    size = "async () => (await (await caches.match('engine/snapshot'))?.blob())?.size > 1e6"
    wait_until(visitor, size)


def test_in_another_sites_frame_over_plain_http(browser, publish, host):
    """No service worker, cache or `crypto.subtle` is there. Both names lead to our own server."""
    framed = publish(3, "framed").replace("127.0.0.1", "games.test")
    portal = f'<iframe src="{framed}index.html" width=380 height=800></iframe>'
    (host.root / "portal.html").write_text(portal, encoding="utf-8")
    chromium = shutil.which("chromium") or browser.browser_type.executable_path
    options = ["--host-resolver-rules=MAP * 127.0.0.1", "--no-proxy-server"]
    with browser.browser_type.launch(executable_path=chromium, args=options) as other:
        page = other.new_page(has_touch=True)
        page.set_default_timeout(120_000)
        page.goto(f"http://portal.test:{host.port}/portal.html")
        frame = page.frames[1]
        assert frame.evaluate("[isSecureContext, !!crypto.subtle]") == [False, False]
        frame.get_by_role("button", name="Play The Pond").wait_for()
        open_goose(frame)
        frame.get_by_label("Waddle", exact=True).fill("9")
        expect(frame.locator(".identity")).to_contain_text("my version")
