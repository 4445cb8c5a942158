"""The server, on Windows' sockets."""

import gzip
import http.client
import json
import re
import socket

from wine import WineTest

BOARD = b'{"id": "\xe7\x8c\xab", "grid": ["M.C...F"], "catJump": 1, "mouseJump": 4}'
SLOW = {"size": [40, 40], "cats": [[0, 0]], "mice": [[39, 20]], "cheeses": [[0, 39]]}


class Serve(WineTest):
    def setUp(self):
        super().setUp()
        self.server = self.start("serve", "--port", "0", "--solves", "1", "--time-limit", "100")
        self.port = int(re.search(rb":(\d+)/\n", self.server.stdout.readline())[1])

    def send(self, path, body=None, headers={}):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        self.addCleanup(connection.close)
        connection.request("POST" if body else "GET", path, body, headers)
        return connection

    def ask(self, *request):
        response = self.send(*request).getresponse()
        return response.status, response.read()

    def test_the_page_and_the_routes_are_served_beside_idle_clients(self):
        # More than the 64 that Windows' select() takes by default.
        for _ in range(100):
            self.enterContext(socket.create_connection(("127.0.0.1", self.port)))
        self.assertIn(b"<title>", self.ask("/")[1])
        boards = b"\n".join([BOARD] * 1000)
        expected = self.run_on_linux("duel", "solve", "--json", stdin=boards).encode()
        packed = gzip.compress(boards), {"Content-Encoding": "gzip"}
        self.assertEqual(self.ask("/api/duel/solve", *packed), (200, expected))

    def test_a_client_that_leaves_frees_its_slot(self):
        slow = self.send("/api/hunt/solve", json.dumps({**SLOW, "search": "iddfs", "tree": True}))
        self.wait_until(lambda: self.ask("/api/duel/solve", BOARD)[0] == 503)
        slow.close()
        self.wait_until(lambda: self.ask("/api/duel/solve", BOARD)[0] == 200)

    def test_the_port_is_its_own_until_ctrl_c(self):
        self.assertIn("is in use", self.run_program("serve", "--port", self.port, code=2)[1])
        self.assertEqual(self.ask("/api/duel/solve", BOARD)[0], 200)
        self.interrupt(self.server)
        again = self.start("serve", "--port", self.port)
        self.assertIn(b"The workbench is at", again.stdout.readline())
