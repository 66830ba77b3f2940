"""Somebody at a page in Chromium, and the real command that serves it."""

import json
import subprocess
import sys


class Server:
    def __init__(self, *options, verb="review"):
        command = [sys.executable, "-m", "corpusqa", verb, "--json", "--no-browser", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE)
        started = json.loads(self.process.stdout.readline())
        self.url, self.links = started["url"], started.get("links")

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Person:
    def __init__(self, context, url, errors):
        self.context, self.page = context, context.new_page()
        self.page.set_default_timeout(15_000)
        self.page.on("pageerror", lambda error: errors.append(error))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.page.goto(url)

    def sees(self, selector, text=None):
        self.page.locator(selector, has_text=text).first.wait_for()

    def on(self, case, *keys):
        """Wait for a case, then press keys. Text in a list is typed."""
        self.sees("#case:not([hidden]) #place", f"Case {case} ")
        self.sees("#dock:not([aria-busy=true])")
        self.press(*keys)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.type(key[0]) if isinstance(key, list) else self.page.keyboard.press(key)

    def types_on(self, *keys):
        """On another layout: each key is its character and its place, such as ("ž", "Digit6")."""
        keyboard = self.context.new_cdp_session(self.page)
        for character, code, *modifiers in keys:
            event = {"key": character, "code": code, "text": character, "modifiers": sum(modifiers)}
            keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", **event})

    def looks_again(self):
        """As on coming back to the window, which spares the wait for the page's next look at the audit."""
        self.page.evaluate("dispatchEvent(new Event('focus'))")

    def buttons(self):
        return self.page.locator("#verdicts button > span").all_inner_texts()

    def saved(self):
        self.sees("#saving", "✓ Saved")


def said(sample, by=None):
    return {each.case: (each.verdict, *each.accepted) for each in sample.judgements(by)}
