import os
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from shipsheet._web.server import listen
from support.ships import ROOT, run

ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT / "generator")}


@pytest.mark.skipif(os.name == "nt", reason="Ctrl+C cannot be sent to one process")
def test_it_prints_its_address_serves_the_page_and_stops_quietly(tmp_path):
    command = [sys.executable, "-m", "shipsheet", "serve", tmp_path, "--port", "0", "--no-browser"]
    with subprocess.Popen(
        command,
        env=ENVIRONMENT,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a runner may ignore it
    ) as server:
        try:
            url = server.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            with build_opener(ProxyHandler({})).open(url, timeout=60) as response:
                assert b"<title>shipsheet</title>" in response.read()
            server.send_signal(signal.SIGINT)
            assert "Traceback" not in server.communicate(timeout=60)[1]
            assert server.returncode == 0
        finally:
            server.kill()


def test_a_port_that_is_taken_is_one_message(capsys, tmp_path):
    with listen(0) as taken:
        result = run(capsys, "serve", tmp_path, "--port", taken.getsockname()[1], "--no-browser")

    assert result.status == 1
    assert "try another --port" in result.err


@pytest.mark.parametrize("argv", [["no-such-folder"], ["--port", "65536"]])
def test_wrong_usage(capsys, argv):
    assert run(capsys, "serve", "--no-browser", *argv).status == 2


def test_other_commands_do_not_load_the_server():
    script = (
        "import sys; from shipsheet._cli.main import main; main(['check', 'expanse/donnager']);"
        "assert not {'flask', 'waitress', 'shipsheet._web'} & set(sys.modules)"
    )

    subprocess.run([sys.executable, "-c", script], env=ENVIRONMENT, check=True)
