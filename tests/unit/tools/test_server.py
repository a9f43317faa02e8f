import http.client

import pytest

from pocket_arcade.server import AddressError, SiteHandler, SiteServer
from tools.browser.hosting import hosted
from tools.commands import main
from tools.environment import node_program
from tools.project import ToolError


@pytest.fixture
def server(tmp_path):
    (tmp_path / "site/assets").mkdir(parents=True)
    (tmp_path / "site/index.html").write_text("hub")
    (tmp_path / "site/assets/a.wasm").write_bytes(b"\0asm")
    (tmp_path / "outside.txt").write_text("private")
    with hosted(tmp_path / "site", SiteHandler) as server:
        yield server


def get(server, path):
    connection = http.client.HTTPConnection("127.0.0.1", server.server_port)
    connection.request("GET", path)
    response = connection.getresponse()
    connection.close()
    return response.status, response.getheader("Content-Type"), response.getheader("Cache-Control")


def test_types_and_caching(server):
    assert get(server, "/?a=1") == (200, "text/html; charset=utf-8", "no-cache")
    assert get(server, "/assets/a.wasm") == (200, "application/wasm", "max-age=31536000, immutable")


@pytest.mark.parametrize("path", ["/index.html?x=/assets/", "/?/assets/a", "/assets/../index.html"])
def test_the_page_is_never_kept_for_good_however_it_is_asked_for(server, path):
    assert get(server, path) == (200, "text/html; charset=utf-8", "no-cache")


@pytest.mark.parametrize("path", ["/../outside.txt", "/%2e%2e/outside.txt", "/assets", "/%00"])
def test_only_the_site_is_served(server, path):
    assert get(server, path)[0] == 404


def test_a_busy_port_is_named_in_one_line(server, capsys):
    assert main(["serve", "--no-open", "--port", str(server.server_port)]) == 1
    assert (
        capsys.readouterr().err
        == f"error: port {server.server_port} is busy: choose another with --port\n"
    )


def test_an_impossible_port_is_named(tmp_path):
    with pytest.raises(AddressError, match="port 70000"):
        SiteServer(tmp_path, "127.0.0.1", 70000)


def test_a_missing_node_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ToolError, match="node is not on PATH"):
        node_program("node")
