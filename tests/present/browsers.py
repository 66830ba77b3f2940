"""Chromium, Firefox and WebKit behind the same few methods. Playwright drives only its own builds of the last two,
so Firefox is spoken to in WebDriver BiDi, and WebKit in classic WebDriver."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

_PATIENCE = 30  # Seconds.


def _program(names, package):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found or not find_spec(package):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"needs {package}, and {names[0]} on PATH")
    return found


class Browser:
    def text(self, selector):
        return " ".join(self.run(f"document.querySelector({json.dumps(selector)}).innerText").split())

    def texts(self, selector):
        found = self.run(f"[...document.querySelectorAll({json.dumps(selector)})].map((found) => found.innerText)")
        return [" ".join(text.split()) for text in found]

    def wait_for(self, expression):
        deadline = time.monotonic() + _PATIENCE
        while not self._holds(expression):
            assert time.monotonic() < deadline and not self.errors, (expression, self.errors)
            time.sleep(0.02)

    def _holds(self, expression):
        try:
            return self.run(f"Boolean({expression})")
        except Exception as error:  # One page may be giving way to the next.
            if not re.search("destroyed|no such frame|realm", str(error)):
                raise
            return False

    def sees(self, selector, text=""):
        """Wait until something that is in view has this text."""
        test = f"found.checkVisibility() && found.innerText.includes({json.dumps(text)})"
        is_there = f"[...document.querySelectorAll({json.dumps(selector)})].some((found) => {test})"
        self.wait_for(f"document.readyState === 'complete' && {is_there}")

    def click(self, selector):
        self.sees(selector)
        self.run(f"document.querySelector({json.dumps(selector)}).click()")

    def type(self, selector, text):
        """In place of what the box has."""
        self.run(f"document.querySelector({json.dumps(selector)}).focus() ?? document.activeElement.select()")
        self.press(text)

    def look_up(self, word):
        self.type("#word", word)
        self.wait_for(f"document.querySelector('#entry bdi')?.textContent === {json.dumps(word.lower())}")
        return self.text("#entry")


class Chromium(Browser):
    def __init__(self, page):
        self.page, self.errors = page, []
        page.on("pageerror", lambda error: self.errors.append(error))

    def open(self, report, width=1200, anchor=""):
        self.page.goto("about:blank")
        self.page.set_viewport_size({"width": width, "height": 800})
        self.page.goto(report.path.resolve().as_uri() + anchor)

    def go(self, url):
        self.page.goto(url)

    def run(self, expression):
        return self.page.evaluate(expression)

    def choose_file(self, selector, path):
        self.page.set_input_files(selector, path)

    def press(self, text):
        self.page.keyboard.type(text)


class Firefox(Browser):
    def __init__(self, connection):
        self._socket, self._sent, self.errors = connection, 0, []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._sent += 1
        self._socket.send(json.dumps({"id": self._sent, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(_PATIENCE))).get("id") != self._sent:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def open(self, report, width=1200, anchor=""):
        self._send("browsingContext.navigate", context=self._tab, url="about:blank", wait="complete")
        self._send("browsingContext.setViewport", context=self._tab, viewport={"width": width, "height": 800})
        url = report.path.resolve().as_uri() + anchor
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def go(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def choose_file(self, selector, path):
        found = self._send("browsingContext.locateNodes", context=self._tab, locator={"type": "css", "value": selector})
        element = {"sharedId": found["nodes"][0]["sharedId"]}
        self._send("input.setFiles", context=self._tab, element=element, files=[str(path)])

    def run(self, expression):
        as_json = f"JSON.stringify(({expression}) ?? null)"
        answer = self._send("script.evaluate", expression=as_json, target={"context": self._tab}, awaitPromise=False)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def press(self, text):
        self._send("input.performActions", context=self._tab, actions=_keystrokes(text))


class WebKit(Browser):
    def __init__(self, port):
        self._address, self.errors = f"http://127.0.0.1:{port}/session", []  # Its driver tells of no errors.
        self._address += "/" + self._send("", capabilities={})["sessionId"]

    def _send(self, path, **body):
        request = Request(self._address + path, json.dumps(body).encode(), {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request, timeout=_PATIENCE) as response:
            return json.load(response)["value"]

    def go(self, url):
        self._send("/url", url=url)

    def choose_file(self, selector, path):
        [element] = self._send("/element", using="css selector", value=selector).values()
        self._send(f"/element/{element}/value", text=str(path))

    def run(self, expression):
        return self._send("/execute/sync", script=f"return ({expression});", args=[])

    def press(self, text):
        self._send("/actions", actions=_keystrokes(text))


def _keystrokes(text):
    keys = [{"type": motion, "value": char} for char in text for motion in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keys", "actions": keys}]


@contextmanager
def chromium():
    program = _program(["chromium", "chromium-browser"], "playwright")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield Chromium(playwright.chromium.launch(executable_path=program).new_page())


@contextmanager
def firefox(folder):
    program = _program(["firefox", "firefox-esr"], "websockets")
    from websockets.sync.client import connect

    log = folder / "log"
    command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0", "about:blank"]
    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | {"HOME": str(folder)})
    try:
        deadline = time.monotonic() + _PATIENCE
        while not (address := re.search(r"listening on (ws://\S+)\n", log.read_text())):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.05)
        with connect(f"{address[1]}/session", proxy=None, open_timeout=_PATIENCE) as connection:
            yield Firefox(connection)
    finally:
        process.terminate()
        process.wait()


@contextmanager
def webkit(folder):
    """Debian has its driver as webkit2gtk-driver. It needs a display, which xvfb gives it."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("needs WebKitWebDriver and xvfb-run on PATH")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    process = subprocess.Popen(command, env=os.environ | {"HOME": str(folder)}, start_new_session=True)
    try:
        deadline, browser = time.monotonic() + _PATIENCE, None
        while not browser:
            assert process.poll() is None and time.monotonic() < deadline
            time.sleep(0.1)
            with suppress(URLError):
                browser = WebKit(port)
        yield browser
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()
