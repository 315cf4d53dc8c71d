"""The two ways that the designer reaches a browser, each on a port of the test's own."""

import http.client
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from shipsheet._web.server import listen, make_server

_POLL_SECONDS = 0.05  # how soon a server notices that it is to stop


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: object

    @property
    def json(self):
        return json.loads(self.body)


class Server:
    """`shipsheet serve`. It comes back on the same port."""

    def __init__(self, folder):
        self.folder, self.port, self._thread = folder, 0, None
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/"

    def start(self):
        listener = listen(self.port)
        self.port, self._stopping = listener.getsockname()[1], threading.Event()
        self._thread = threading.Thread(
            target=self._serve, args=[make_server(self.folder, listener)]
        )
        self._thread.start()

    def _serve(self, waitress):  # as `waitress.run` does, but with a way to stop
        while not self._stopping.is_set():
            waitress.asyncore.loop(timeout=_POLL_SECONDS, map=waitress._map, count=1)
        waitress.task_dispatcher.shutdown()
        waitress.asyncore.close_all(waitress._map)

    def stop(self):
        self._stopping.set()
        self._thread.join()

    def go_offline(self, _page):
        """It never uses the network, so the nearest thing is a restart."""
        self.stop()
        self.start()

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        try:
            connection.request(method, path, body, {"Content-Type": "application/json", **headers})
            response = connection.getresponse()
            return Answer(response.status, response.read(), response.headers)
        finally:
            connection.close()

    def post(self, route, **body):
        return self.request("POST", f"/_/{route}", json.dumps(body))


class _QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def copyfile(self, source, outputfile):
        cut_off = self.server.host.cut_off
        outputfile.write(source.read(100_000 if cut_off and self.path.endswith(cut_off) else -1))

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # so that only the site's own copy can help
        super().end_headers()


class StaticHost:
    """Plain files, with the site under a sub-path."""

    cut_off = None  # the suffix of the files in whose middle the connection drops

    def __init__(self, root):
        self.folder = root / "our club" / "ships"
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietFiles, directory=root))
        self._server.host = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/our%20club/ships/"
        threading.Thread(target=self._server.serve_forever, args=[_POLL_SECONDS]).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def go_offline(self, page):
        page.locator("#offline", has_text="works offline").wait_for()
        self.stop()
