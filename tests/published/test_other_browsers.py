"""A short pass in Firefox, and in WebKit, which is close to an iPhone's browser."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

webdriver = pytest.importorskip("selenium.webdriver")
waiting = pytest.importorskip("selenium.webdriver.support.wait")

GEESE = Path(__file__).parents[1] / "formats/1/geese.yaml"
WADDLE = "//input[@id=//label[normalize-space()='Waddle']/@for]"


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        pytest.skip(f"put {names[0]} on the PATH")
    return found


def firefox(request):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(request):
    driver = program("WebKitWebDriver")
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    screen = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    request.addfinalizer(lambda: (screen.terminate(), screen.communicate()))
    environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver, env=environment)
    )


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param(request) as started:
        started.set_window_size(500, 900)
        yield started


def test_play_change_a_number_and_come_back_offline(driver, host):
    # WebKit is slow to start the engine on a first visit, and very slow on a busy machine.
    wait = waiting.WebDriverWait(driver, 300, poll_frequency=0.1)

    def find(path):
        return wait.until(
            lambda _: driver.find_element("xpath", f"//*[@id='app'][not(@inert)]{path}")
        )

    def press(path):
        driver.execute_script("arguments[0].click()", find(path))

    driver.get(host.publish("geese", GEESE))
    press("//button[@aria-label='Play Geese at the Pond']")
    press("//button[normalize-space()='Start the game']")
    press("//button[contains(@class, 'suggested')]")
    find("//button[@aria-label='Take back'][not(@disabled)]")

    driver.execute_script("location.hash = '#/bestiary/birds/goose'")
    find(WADDLE).send_keys("1")
    value = find(WADDLE).get_property("value")
    assert value in ("12", "21")
    wait.until(lambda _: "?open=" in driver.current_url)
    find("//*[@data-status='Saved']")
    # The second worker works these out.
    driver.execute_script("location.hash = '#/odds'")
    find("//h2[.='How it ends']")

    wait.until(lambda _: driver.execute_script("return !!navigator.serviceWorker.controller"))
    driver.execute_script("location.hash = '#/bestiary/birds/goose'")
    address = driver.current_url
    # Firefox's driver would pass the service worker by on a refresh.
    driver.get("about:blank")
    host.stop()
    try:
        driver.get(address)
        assert find(WADDLE).get_property("value") == value
    finally:
        host.start()
