"""A plain file server, which compresses nothing, with the site in a sub-folder."""

import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

PATH = "/our%20school/maths/"


class Host:
    def __init__(self, folder):
        self.folder = folder  # A test publishes a new version by changing this.
        self.sent = []  # The path of each file that was sent.
        self.refuses = ""  # Files whose names start with this get a sign-in page instead.
        self._server, self._port = None, 0
        self.start()

    @property
    def origin(self):
        return f"http://127.0.0.1:{self._port}"

    @property
    def address(self):
        return self.origin + PATH

    def fetched(self, start):
        return [name for name in self.sent if name.startswith(f"files/{start}")]

    def start(self):
        host = self

        class Files(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                inside = urlsplit(path).path.partition(PATH)[2] or "index.html"
                is_refused = host.refuses and inside.startswith(f"files/{host.refuses}")
                self.inside = "index.html" if is_refused else inside
                return str(host.folder / self.inside) if path.startswith(PATH) else ""

            def copyfile(self, source, output):
                host.sent.append(self.inside)
                with suppress(ConnectionError):
                    super().copyfile(source, output)

            def end_headers(self):
                self.send_header("Cache-Control", "no-cache")  # Then only the site's own cache works offline.
                super().end_headers()

            def log_message(self, *arguments):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), Files)
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


@contextmanager
def hosted(folder):
    host = Host(folder)
    try:
        yield host
    finally:
        host.stop()
