"""HTTP as clients really send it, and as they should not."""

import json
import socket
from contextlib import ExitStack
from http.client import HTTPResponse

import pytest
import requests

from tests.servers import sabot

SCORE = b'POST /v1/baccarat/score HTTP/1.1\r\nHost: x\r\nContent-Length: 15\r\n%b\r\n{"cards":"K 9"}'


@pytest.fixture(scope="module")
def server():
    with sabot() as running:
        yield running


def answer_to(server, request):
    with server.connect(request) as raw:
        response = HTTPResponse(raw)
        response.begin()
        return response.status, response.headers["Content-Type"], json.loads(response.read())


@pytest.mark.parametrize(
    ("request_sent", "status", "code"),
    [
        (b"GET /%b HTTP/1.1\r\n\r\n" % (b"a" * 9000), 414, "line_too_long"),
        (b"GET /" + b"a" * 300_000, 414, "line_too_long"),
        (SCORE % (b"Cookie: %b\r\n" % (b"a" * 9000)), 431, "headers_too_large"),
        (SCORE % (b"A: b\r\n" * 101), 431, "headers_too_large"),
        (b"GET / HTTP/1.1\r\nCookie: " + b"a" * 300_000, 431, "headers_too_large"),
    ],
    ids=["line", "endless line", "header", "headers", "endless header"],
)
def test_a_head_that_is_too_long_keeps_its_own_status(server, request_sent, status, code):
    got, media_type, problem = answer_to(server, request_sent)
    assert (got, media_type, problem["code"]) == (status, "application/problem+json", code)


@pytest.mark.parametrize("hosts", [b"", b"Host: x\r\nHost: y\r\n"], ids=["none", "two"])
def test_a_request_needs_one_host(server, hosts):
    status, _, problem = answer_to(server, b"GET /healthz HTTP/1.1\r\n%b\r\n" % hosts)
    assert (status, problem["code"]) == (400, "malformed_request")


def test_javas_offer_of_http_2_does_not_lose_the_body(server):
    offer = b"Connection: Upgrade, HTTP2-Settings\r\nHTTP2-Settings: AAEAAEAA\r\nUpgrade: h2c\r\n"
    assert answer_to(server, SCORE % offer)[2]["total"] == 9


def test_a_client_that_waits_for_leave_to_send_its_body_gets_it(server):
    head, _, body = (SCORE % b"Expect: 100-continue\r\nConnection: close\r\n").partition(b"\r\n\r\n")
    with server.connect(head + b"\r\n\r\n") as raw:
        assert raw.recv(99) == b"HTTP/1.1 100 Continue\r\n\r\n"
        raw.sendall(body)
        assert b'"total":9' in raw.makefile("rb").read()


def test_pipelined_requests_are_answered_in_order_and_a_head_has_no_body(server):
    head = b"HEAD /v1/baccarat/rules HTTP/1.1\r\nHost: x\r\n\r\n"
    with server.connect(head + SCORE % b"" + SCORE % b"Connection: close\r\n") as raw:
        answers = raw.makefile("rb").read().split(b"HTTP/1.1 200 OK")[1:]
    assert [(b"presets" in each, b'"total":9' in each) for each in answers] == [
        (False, False),
        (False, True),
        (False, True),
    ]


def test_broken_http_gets_a_problem_and_no_token_reaches_the_log():
    with sabot() as server:
        token = server.post("/v1/shoes")["shoe"]
        requests.get(f"{server.url}/{token}?shoe={token}")
        with socket.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(f'{{"shoe": "{token}"}}\r\n\r\n'.encode())
            answer = raw.makefile().read()
        assert "400 Bad Request" in answer
        assert '"code":"malformed_request"' in answer
        server.stop()
        assert '"status":400' in server.output()
        assert token[10:30] not in server.output()


def test_a_client_that_will_not_hang_up_holds_up_no_other():
    with sabot() as server, ExitStack() as lingering:
        for _ in range(20):
            raw = lingering.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            raw.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        assert [requests.get(server.url + "/healthz", timeout=20).status_code for _ in range(20)] == [
            200
        ] * 20


def test_a_body_that_is_cut_off_or_wrongly_chunked_is_never_taken_as_whole():
    log, chunked = (
        b"player,banker,bet,stake,returned\nK 6,K 7,B,100,19",
        b"Transfer-Encoding: chunked\r\n\r\n",
    )
    requests_sent = [
        (b"audit", b"Content-Length: %d\r\n\r\n%b" % (len(log) + 1, log)),
        (b"deal", b"Content-Length: 50\r\n\r\n"),
        *(
            (b"deal", chunked + rest)
            for rest in (b"", b"2\r\n{}\r\n", b"9\r\n{}", b"zz\r\n{}", b"2\r\n{}0\r\n\r\n")
        ),
    ]
    with sabot() as server:
        for path, rest in requests_sent:
            with socket.create_connection(("127.0.0.1", server.port), 20) as raw:
                raw.sendall(b"POST /v1/baccarat/%b HTTP/1.1\r\nHost: x\r\n%b" % (path, rest))
                raw.shutdown(socket.SHUT_WR)
                answer = raw.makefile().read()
            assert (answer[:12], answer.count("HTTP/1.1")) == ("HTTP/1.1 400", 1), rest
            assert '"code":"malformed_request"' in answer
