"""`catmouse serve`, over real HTTP on loopback."""

import gzip
import http.client
import json
import re
import resource
import select
import signal
import socket
import time
import unittest
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from program import ROOT, SANITIZED, ProgramTest

DUEL = {"id": 7, "grid": ["####F", "#C...", "M...."], "catJump": 1, "mouseJump": 2}
HUNT = {"grid": ["M....F", "......", "......", "C....F"]}
# Iterative deepening with no table, forty moves from the mouse: slow, and small in memory.
ENDLESS = {
    "grid": ["C" + "." * 79] + ["." * 80] * 77 + ["." * 79 + "M", "F" + "." * 79],
    "search": "iddfs",
    "tree": True,
}
BODY = json.dumps(DUEL).encode()
WON = '"winner":"mouse"'
MAX_BODY = 4 << 20
POST = b"POST /api/duel/solve HTTP/1.1\r\nHost: localhost\r\n"


class ServerTest(ProgramTest):
    def serve(self, *flags, ulimits=None):
        def limit():
            for kind, most in (ulimits or {}).items():
                resource.setrlimit(kind, (most, most))

        self.server = self.start_program("serve", "--port", 0, *flags, preexec_fn=limit)
        line = self.server.stdout.readline()
        self.port = int(re.search(r"http://127\.0\.0\.1:(\d+)/$", line)[1])

    def send(self, path, body=None, method="POST", **headers):
        """Sends a request, and gives the connection on which its response will come."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        self.addCleanup(connection.close)
        body = json.dumps(body) if isinstance(body, (dict, list)) else body
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, headers)
        return connection

    def connect(self, sent):
        """A client that has sent just these bytes."""
        client = socket.create_connection(("127.0.0.1", self.port), timeout=120)
        self.addCleanup(client.close)
        client.sendall(sent)
        return client

    def statuses_of_many(self, count, path, body):
        with ThreadPoolExecutor(count) as pool:
            return set(pool.map(lambda _: self.request(path, body).status, range(count)))

    def request(self, *arguments, **options):
        response = self.send(*arguments, **options).getresponse()
        response.body = response.read()
        return response

    def post(self, path, body, **headers):
        response = self.request(path, body, **headers)
        self.assertEqual(response.status, 200, response.body)
        return [json.loads(line) for line in response.body.splitlines()]

    def assert_refused(self, status, complaint, *arguments, **options):
        response = self.request(*arguments, **options)
        self.assertEqual(response.status, status, response.body)
        self.assertEqual(response.headers["Content-Type"], "application/json")
        self.assertIn(complaint, json.loads(response.body)["error"]["message"])
        return response

    def assert_serving(self):
        self.assertEqual(self.post("/api/duel/solve", DUEL)[0]["winner"], "mouse")

    def occupy_the_only_slot(self):
        connection = self.send("/api/hunt/solve", ENDLESS)
        for _ in range(200):
            if self.request("/api/duel/solve", DUEL).status == 503:
                return connection
            time.sleep(0.02)
        self.fail("the slot was never taken")


class Routes(ServerTest):
    def test_duel_routes_return_what_the_commands_print(self):
        self.serve()
        boards = [DUEL, {**DUEL, "mouseJump": "1", "turnLimit": 9}]
        for command in ("solve", "analyse", "survey", "minimax"):
            for text in (json.dumps(DUEL), json.dumps(boards), "\n".join(map(json.dumps, boards))):
                printed = self.run_program("duel", command, "--json", stdin=text).stdout
                self.assertEqual(self.request(f"/api/duel/{command}", text).body.decode(), printed)

    def test_a_line_has_the_warnings_of_its_board(self):
        self.serve()
        text = "\n".join(map(json.dumps, [DUEL, {**DUEL, "name": {"search": 1}}]))
        plain, warned = self.post("/api/duel/solve", text)
        [warning] = warned.pop("warnings")
        self.assertEqual((warning["line"], warned), (2, plain))
        self.assertIn("'name'", warning["message"])

    def test_pursuit_routes_return_what_the_commands_print(self):
        self.serve()
        cycle = {"graph": [[1, 3], [0, 2], [1, 3], [0, 2]], "mouse": 0, "cats": [2]}
        text = json.dumps([cycle, {"grid": ["M..", "..C", "C.."], "lazy": True}])
        for command in ("solve", "analyse", "number"):
            printed = self.run_program("pursuit", command, "--json", stdin=text).stdout
            self.assertEqual(self.request(f"/api/pursuit/{command}", text).body.decode(), printed)
        self.assertEqual(
            self.post("/api/pursuit/number", {**cycle, "catCount": 1}),
            self.run_json("pursuit", "number", "--cats", 1, stdin=json.dumps(cycle)),
        )

    def test_each_hunt_is_solved_by_its_own_search(self):
        self.serve()
        cases = [({}, []), ({"search": "astar"}, ["--search", "astar"])]
        cases += [({"search": "bfs", "tree": True}, ["--search", "bfs", "--tree"])]
        answers = self.post("/api/hunt/solve", [{**HUNT, **keys} for keys, _ in cases])
        self.assertEqual(len(answers), len(cases))
        for answer, (_, flags) in zip(answers, cases):
            [printed] = self.run_json("hunt", "solve", *flags, stdin=json.dumps(HUNT))
            self.assertEqual({**answer, "seconds": 0}, {**printed, "seconds": 0})

    def test_a_body_is_read_however_it_is_labelled_or_framed(self):
        self.serve()
        text = json.dumps({**DUEL, "note": "x" * 20000}).encode()
        for label in ("application/x-www-form-urlencoded", "multipart/form-data; boundary=x"):
            self.assertEqual(self.post("/api/duel/solve", text, Content_Type=label)[0]["id"], 7)
        for body in (iter([text[:9], text[9:]]), b"\xef\xbb\xbf" + text + b"\r\n"):
            self.assertEqual(self.post("/api/duel/solve", body)[0]["id"], 7)
        for coding, body in [
            ("gzip", gzip.compress(text)),
            ("gzip", iter([gzip.compress(text[:9]), gzip.compress(text[9:])])),
            ("deflate", zlib.compress(text)),
        ]:
            [answer] = self.post("/api/duel/solve", body, Content_Encoding=coding)
            self.assertEqual(answer["id"], 7)

    def test_the_page_is_built_in_and_may_load_nothing_from_elsewhere(self):
        self.serve()
        for file in filter(lambda path: path.is_file(), (ROOT / "web").rglob("*")):
            response = self.request(f"/{file.relative_to(ROOT / 'web')}", method="GET")
            self.assertEqual(response.body, file.read_bytes(), file)
        page = self.request("/", method="GET")
        self.assertIn(b"<title>catmouse", page.body)
        self.assertIn("default-src 'self'", page.headers["Content-Security-Policy"])
        self.assertEqual(self.request("/", method="GET", Range="bytes=0-9").body, page.body)
        self.write("note.txt", "in the server's folder")
        for path in ("/note.txt", "/js/../note.txt", "/js", "/api/duel"):
            self.assert_refused(404, "no such route", path, method="GET")

    def test_many_requests_at_once_are_all_answered(self):
        self.serve()
        with ThreadPoolExecutor(16) as pool:
            answers = pool.map(lambda n: self.post("/api/duel/solve", {**DUEL, "id": n}), range(64))
            self.assertEqual([answer["id"] for [answer] in answers], list(range(64)))


class Refusals(ServerTest):
    def test_bad_requests(self):
        self.serve()
        for path, body, complaint in [
            ("/api/duel/solve", "", "no board"),
            ("/api/duel/solve", '{"grid": ["M.C.F"', "JSON is broken"),
            ("/api/duel/solve", '["M.C.F"], 1, 2', "must be JSON"),
            ("/api/duel/solve", '{"a":' * 5000, "nested"),
            ("/api/duel/solve", {"grid": ["M.C.F"]}, "mouse-jump"),
            ("/api/duel/solve", [DUEL] * 1001, "at most 1000 boards"),
            ("/api/duel/analyse", {**DUEL, "turnLimt": 5}, "turn-limit"),
            ("/api/hunt/solve", DUEL, "duel"),
            ("/api/hunt/solve", {**HUNT, "search": "bsf"}, "did you mean 'bfs'"),
            ("/api/hunt/solve", {**HUNT, "search": ["bfs"]}, '"search" must be'),
            ("/api/hunt/solve", {**HUNT, "serach": "bfs"}, "did you mean search"),
            ("/api/hunt/solve", {**HUNT, "tree": "yes"}, '"tree" must be'),
        ]:
            with self.subTest(complaint):
                self.assert_refused(400, complaint, path, body)
        response = self.assert_refused(405, "POST", "/api/duel/solve", method="GET")
        self.assertEqual(response.headers["Allow"], "POST")
        self.assert_refused(405, "GET", "/", "x")
        self.assert_serving()

    def test_a_refused_board_is_named_by_its_line(self):
        self.serve()
        text = "\n".join(map(json.dumps, [DUEL, {**DUEL, "id": "b", "grid": ["M.F"]}]))
        refusal = json.loads(self.assert_refused(400, "no cat", "/api/duel/solve", text).body)
        self.assertEqual((refusal["error"]["line"], refusal["id"]), (2, "b"))

    def test_other_hosts_and_origins(self):
        self.serve()
        for host in ("site.test", f"site.test:{self.port}", "localhost.site.test", ""):
            self.assert_refused(403, "Host", "/", method="GET", Host=host)
        for origin in ("http://site.test", "null", f"http://127.0.0.1:{self.port + 1}"):
            self.assert_refused(403, "other sites", "/api/duel/solve", DUEL, Origin=origin)
        host = f"localhost:{self.port}"
        self.post("/api/duel/solve", DUEL, Host=host, Origin=f"http://{host}")

    def test_large_bodies_and_heads(self):
        self.serve()
        fitting = json.dumps(DUEL).encode().ljust(MAX_BODY)
        self.post("/api/duel/solve", fitting)
        for body in (fitting + b" ", iter([fitting, b" " * 100_000])):
            self.assert_refused(413, "at most 4", "/api/duel/solve", body)
        packed = gzip.compress(fitting + b" ")
        self.assert_refused(413, "at most 4", "/api/duel/solve", packed, Content_Encoding="gzip")
        headers = {f"Padding-{number}": "x" * 4000 for number in range(20)}
        self.assert_refused(400, "too long", "/", method="GET", **headers)
        self.assert_refused(414, "too long", "/" + "x" * 9000, method="GET")
        self.assert_refused(400, "too long", "/", method="GET", Padding="x" * 9000)
        self.assert_serving()

    def test_compression_that_cannot_be_undone(self):
        self.serve()
        packed = gzip.compress(BODY)
        for body in (BODY, packed[:-1], packed + b"more"):
            self.assert_refused(400, "broken", "/api/duel/solve", body, Content_Encoding="gzip")
        self.assert_refused(415, "gzip or deflate", "/api/duel/solve", BODY, Content_Encoding="br")

    def test_a_query_is_not_dropped_in_silence(self):
        self.serve()
        self.assert_refused(400, "no query", "/api/duel/solve?mouseJump=1", DUEL)
        self.assertEqual(self.request("/?from=elsewhere", method="GET").status, 200)


class Syntax(ServerTest):
    """RFC 9112. The client keeps its side open, and a time-out has a message of its own."""

    LENGTH = b"Content-Length: %d\r\n\r\n%s" % (len(BODY), BODY)
    CHUNK = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n" % (len(BODY), BODY)

    def assert_answers(self, cases):
        self.serve()
        for request, status, words in cases:
            for step in (len(request), 1):
                with self.subTest(request=request, step=step):
                    client = self.connect(b"")
                    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    for start in range(0, len(request), step):
                        client.sendall(request[start : start + step])
                        time.sleep(0.0001)
                    self.assertRegex(client.makefile().read(), f"(?s)^HTTP/1.1 {status} .*{words}")

    def test_line_ends(self):
        self.assert_answers(
            [
                ((POST + self.LENGTH).replace(b"\r", b""), 200, WON),
                (POST.replace(b"\r", b"", 1) + self.LENGTH, 200, WON),
                (b"\r\n\n" + POST + self.LENGTH, 200, WON),
                (POST + b"Note: a\rb\r\n" + self.LENGTH, 400, "malformed"),
                (POST + self.CHUNK + b"0\n\n", 400, "malformed"),
                (POST + self.CHUNK + b"0\r\n\n", 400, "malformed"),
                ((POST + self.CHUNK + b"0\r\n\r\n").replace(b"\r", b""), 400, "malformed"),
            ]
        )

    def test_chunks_and_trailers(self):
        chunked = POST + b"Transfer-Encoding: chunked\r\n\r\n"
        self.assert_answers(
            [
                (POST + self.CHUNK + b"4;note\r\n\r\n\r\n\r\n0\r\n\r\n", 200, WON),
                (POST + self.CHUNK + b"0\r\nDigest: x\r\nNote: y\r\n\r\n", 200, WON),
                (POST + self.CHUNK + b"0\r\nContent-Encoding: gzip\r\n\r\n", 200, WON),
                (chunked + b"0\r\n\r\n", 400, "no board"),
                (chunked + b"-1\r\n", 400, "malformed"),
                (chunked + b"1\r\nlong\r\n", 400, "malformed"),
            ]
        )

    def test_the_host_of_an_absolute_target_counts(self):
        def post(target, host):
            return b"POST %s/api/duel/solve HTTP/1.1\r\nHost: %s\r\n" % (target, host) + self.LENGTH

        self.assert_answers(
            [
                (post(b"http://localhost:1728", b"localhost:1728"), 200, WON),
                (post(b"HTTP://localhost", b"site.test"), 200, WON),
                (post(b"http://site.test", b"localhost"), 403, "Host"),
                (b"GET http://localhost HTTP/1.1\r\nHost: localhost\r\n\r\n", 200, "<title>"),
                (b"GET / HTTP/1.1\r\n\r\n", 400, "one Host"),
                (POST + b"Host: localhost\r\n" + self.LENGTH, 400, "one Host"),
            ]
        )

    def test_lengths(self):
        bad = [b"-1", b"+5", b"5x", b"", b"5, 6", b"9" * 30, b"5\r\nTransfer-Encoding: chunked"]
        self.assert_answers(
            [
                *((POST + b"Content-Length: %s\r\n\r\n" % text, 400, "malformed") for text in bad),
                (POST + b"Transfer-Encoding: gzip\r\n\r\n", 400, "length"),
                (POST + b"Transfer-Encoding: gzip, chunked\r\n\r\n", 501, "chunked"),
                (POST + b"\r\n", 400, "no board"),
                (POST.replace(b"1.1", b"1.0") + self.LENGTH, 200, WON),
                (b"hello\n", 400, "malformed"),
            ]
        )

    def test_head_gets_the_headers_alone(self):
        self.serve()
        for path in (b"/", b"/missing"):
            get, head = (
                self.connect(b"%s %s HTTP/1.1\r\nHost: localhost\r\n\r\n" % (method, path))
                .makefile("rb")
                .read()
                for method in (b"GET", b"HEAD")
            )
            self.assertEqual(head, get[: get.index(b"\r\n\r\n") + 4])


class SlowClients(ServerTest):
    STALLS = (b"", POST[:20], POST + b"Content-Length: 99\r\n\r\n{")

    def test_those_that_stall_hold_nobody_up(self):
        self.serve("--solves", 1)
        chunked = POST + b"Transfer-Encoding: chunked\r\n\r\n9\r\n{"
        clients = [self.connect(sent) for sent in (*self.STALLS, chunked) * 50]
        self.assert_serving()
        # None has been timed out, so the answer did not have to wait for that.
        self.assertEqual(select.select(clients, [], [], 0)[0], [])
        clients[-1].shutdown(socket.SHUT_WR)
        self.assertRegex(clients[-1].makefile().read(), r"(?s)^HTTP/1.1 400 .*cut short")

    @unittest.skipIf(SANITIZED, "UBSan needs spare descriptors to check a virtual call")
    def test_the_oldest_makes_way_when_sockets_run_out(self):
        self.serve(ulimits={resource.RLIMIT_NOFILE: 40})
        clients = [self.connect(sent) for sent in self.STALLS * 20]
        self.assert_serving()
        self.assertEqual(clients[0].recv(1), b"")
        self.assertEqual(select.select(clients[-10:], [], [], 0)[0], [])

    def test_large_requests_make_way_when_memory_runs_out(self):
        self.serve("--memory-limit", "200M")
        head = POST + b"Content-Length: %d\r\n\r\n" % MAX_BODY
        clients = [self.connect(head) for _ in range(12)]
        self.assert_serving()
        self.assertRegex(clients[0].makefile().read(), r"(?s)^HTTP/1.1 503 .*Retry-After")

    def test_unread_responses_make_way_when_memory_runs_out(self):
        self.serve("--memory-limit", "200M", "--solves", 1)
        # The answer lists every cell as a start for the cat, which is more than a socket buffers.
        walled_in = {**DUEL, "grid": ["M#F#C" + "." * 795, "####" + "." * 796] + ["." * 800] * 798}
        clients = [self.send("/api/duel/analyse", walled_in).getresponse() for _ in range(4)]
        self.assertEqual({client.status for client in clients}, {200})
        self.assert_serving()
        self.assertRaises(http.client.IncompleteRead, clients[0].read)
        self.assertIn("winning_cat_starts", json.loads(clients[-1].read()))

    def test_a_request_that_never_ends_is_timed_out(self):
        self.serve()
        silent, *begun = [self.connect(sent) for sent in self.STALLS]
        self.assertEqual(silent.recv(1), b"")
        for client in begun:
            self.assertRegex(client.makefile().read(), r"(?s)^HTTP/1.1 400 .*too slowly")

    def test_a_client_that_asks_is_told_once_to_go_on(self):
        self.serve()
        client = self.connect(
            POST + b"Expect: 100-continue\r\nContent-Length: %d\r\n\r\n" % len(BODY)
        )
        self.assertEqual(client.recv(99), b"HTTP/1.1 100 Continue\r\n\r\n")
        client.sendall(BODY)
        self.assertRegex(client.makefile().read(), r"^HTTP/1.1 200 ")


class Limits(ServerTest):
    def test_time(self):
        self.serve("--time-limit", 0.1)
        answer = json.loads(self.assert_refused(422, "time", "/api/hunt/solve", ENDLESS).body)
        self.assertEqual((answer["gave_up"], answer["winner"]), ("time", None))

    def test_memory(self):
        self.serve("--memory-limit", "100M")
        large = {**DUEL, "grid": ["MCF" + "." * 297] + ["." * 300] * 299}
        answer = json.loads(self.assert_refused(422, "memory", "/api/duel/analyse", large).body)
        self.assertEqual((answer["gave_up"], answer["id"]), ("memory", 7))
        self.assert_serving()

    @unittest.skipIf(SANITIZED, "sanitizers need address space of their own")
    def test_a_small_address_space_is_enough(self):
        self.serve("--solves", 32, ulimits={resource.RLIMIT_AS: 250_000 << 10})
        board = {**DUEL, "grid": ["MC" + "." * 22] + ["." * 24] * 22 + ["." * 23 + "F"]}
        self.assertEqual(self.statuses_of_many(32, "/api/duel/analyse", board) - {503}, {200})
        self.assert_serving()
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(60), -signal.SIGINT)

    @unittest.skipIf(SANITIZED, "sanitizers need memory of their own")
    def test_reading_stays_within_the_memory_limit(self):
        self.serve("--memory-limit", "200M")
        bulk = [[]] * 1_000_000
        for path, body in [
            ("/api/duel/solve", {**DUEL, "id": bulk}),
            ("/api/duel/solve", {**DUEL, "id": "\x01" * 600_000}),
            ("/api/duel/solve", [{"size": [4096, 4096], "catJump": 1, "mouseJump": 1}] * 1000),
            ("/api/hunt/solve", {**HUNT, "search": bulk}),
            ("/api/hunt/solve", {"size": [9, 9], "cats": bulk[:250_000]}),
            ("/api/workbench/match", {**DUEL, "played": bulk}),
            ("/api/workbench/read", "\n:A" + "?" * 4_000_000),
            ("/api/workbench/read", "form=edges\n" + "a b\n" * 1_000_000),
            ("/api/workbench/check", {**HUNT, "plan": "1,1 " * 500_000}),
            ("/api/pursuit/solve", '{"graph": [[' + "1," * 2_000_000 + "1], [0]]}"),
            ("/api/workbench/read", "\nMCF" + "\n.,,," * 800_000),
        ]:
            body = body if isinstance(body, str) else json.dumps(body)
            self.assertLessEqual(self.statuses_of_many(12, path, body), {200, 400, 422, 503})
            status = Path(f"/proc/{self.server.pid}/status").read_text()
            self.assertLess(int(re.search(r"VmHWM:\s*(\d+)", status)[1]), 200 << 10, body[:60])
        self.assert_serving()

    def test_a_client_that_leaves_frees_its_slot(self):
        self.serve("--solves", 1, "--time-limit", 1000)
        connection = self.occupy_the_only_slot()
        self.assertEqual(self.request("/", method="GET").status, 200)
        connection.close()
        self.assert_serving()


class Command(ServerTest):
    def test_a_port_is_never_shared(self):
        self.serve()
        done = self.run_program("serve", "--port", self.port, code=2)
        self.assertIn(f"port {self.port} is in use", done.stderr)

    def test_an_interrupt_stops_the_work_in_hand(self):
        self.serve("--solves", 1, "--time-limit", 1000)
        connection = self.occupy_the_only_slot()
        self.server.send_signal(signal.SIGINT)
        self.assertEqual(self.server.wait(60), -signal.SIGINT)
        self.assertEqual(connection.getresponse().status, 503)


if __name__ == "__main__":
    unittest.main()
