"""The lead at her pages, without a browser: she sends what their scripts send."""

import re
import time
from html import unescape

from corpusqa.api.audit import Audit
from corpusqa.web.app import create_app
from corpusqa.web.site import Site


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", re.sub("</?bdi>|[\u2066-\u2069]", "", html))).split())


class Lead:
    def __init__(self, folder, jobs):
        self.site = Site(Audit(folder), "http://localhost")
        app = create_app(self.site)
        app.extensions["jobs"] = jobs
        self.client, self.home = app.test_client(), f"/{self.site.audit.team.new_link('chief', lead=True)}/lead/"

    def get(self, address, **query):
        return self.client.get(self.home + address, query_string=query or None)

    def post(self, address, sent, **query):
        if isinstance(sent, bytes):
            return self.client.post(self.home + address, data=sent, content_type="application/octet-stream")
        return self.client.post(self.home + address, json=sent, query_string=query)

    def follow(self, work):
        while work.get("state") == "running":
            time.sleep(0.03)
            work = self.get(f"jobs/{work['job']}").json
        return work

    def do(self, form, about, /, **values):
        """The last that the page hears of it."""
        return self.follow(self.post(f"do/{form}", values, **about).json)

    def page(self, name, /, **query):
        """With the answer that it waits for, if it does."""
        response = self.get(name, **query)
        assert response.status_code == 200, response.text
        if awaited := re.search(r'id="shown" data-job="(\w+)"', response.text):
            return response.text + self.follow({"state": "running", "job": awaited[1]})["html"]
        return response.text

    def command(self, form, about, /, **values):
        return self.post(f"command/{form}", values, **about).json["command"]

    def upload(self, files):
        announced = [{"name": name, "size": len(content)} for name, content in files.items()]
        begun = self.post("uploads", announced).json
        for number, content in enumerate(files.values()):
            for offset in range(0, len(content), begun["piece"]):
                piece = content[offset : offset + begun["piece"]]
                assert self.post(f"uploads/{begun['upload']}/{number}/{offset}", piece).status_code == 200
        return {"upload": begun["upload"]}

    def download(self, work):
        assert work["state"] == "done", text_of(work["html"])
        with self.get(f"jobs/{work['job']}/file") as response:
            return response.data
