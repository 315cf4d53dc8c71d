"""Timing a process by the wall clock, and serving the designer."""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from typing import NamedTuple

_MEGABYTE = 1e6 if sys.platform == "darwin" else 1e6 / 1024  # in the units of `ru_maxrss`


class Timing(NamedTuple):
    seconds: float
    megabytes: float = 0  # at its peak


def time_process(command, expected_status=0):
    with tempfile.TemporaryFile() as said:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=said, stderr=said)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != expected_status:
            said.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{said.read().decode()}")
    return Timing(seconds, usage.ru_maxrss / _MEGABYTE)


@contextmanager
def designer(shipsheet, folder):
    """Serves the folder, and gives the address."""
    command = [shipsheet, "serve", folder, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield server.stdout.readline().decode().strip()
        finally:
            server.terminate()


@contextmanager
def static_host(folder):
    """Serves plain files, and gives the address."""
    command = [sys.executable, "-u", "-m", "http.server", "0", "-b", "127.0.0.1", "-d", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield re.search(r"http://\S+/", server.stdout.readline().decode())[0]
        finally:
            server.terminate()
