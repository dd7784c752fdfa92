#!/usr/bin/env python3
"""Measures what `vedette serve` costs as it goes on: an action late in a long game, and many large odds."""

import argparse
import http.client
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from instructions import ROOT

EARLY, LATE = 100, 5000
REPEATS = 200
QUESTIONS = 20


@dataclass(frozen=True)
class Server:
    process: int
    port: int

    def post(self, path: str, body: dict[str, Any]) -> bytes:
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request("POST", "/api/" + path, json.dumps(body), {"Content-Type": "application/json"})
        response = connection.getresponse()
        answer = response.read()
        connection.close()
        if response.status != 200:
            raise RuntimeError(f"{path}: {answer.decode()}")
        return answer

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


@contextmanager
def serving(program: str, parent: str | None) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        command = [program, "serve", "--port", "0", "--no-open", "--data", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              text=True) as process:
            assert process.stdout is not None
            try:
                yield Server(process.pid, int(process.stdout.readline().rpartition(":")[2].strip("/\n")))
            finally:
                process.terminate()


class Table:
    def __init__(self, server: Server, position: str) -> None:
        self.server = server
        self.view = json.loads(server.post("tables", {"file": "a.toml", "files": {"a.toml": position}}))

    def actions(self) -> int:
        return int(self.view.get("game", {}).get("actions", 0))

    def change(self, **change: Any) -> float:
        """Returns the seconds that it took. As the page does, it asks only for the new part of the log."""
        path = f"tables/{self.view['id']}/changes?revision={self.view['revision']}&since={self.actions()}"
        start = time.perf_counter()
        answer = self.server.post(path, change)
        seconds = time.perf_counter() - start
        self.view = json.loads(answer)
        return seconds


def stalemate(server: Server, actions: int) -> Table:
    """The house battle between random players, with a lake between them, played for so many actions."""
    battle = (ROOT / "examples/battles/house.toml").read_text()
    lake = '[[terrain]]\nkind = "lake"\noutline = [[0, 300], [1200, 300], [1200, 600], [0, 600]]\n'
    table = Table(server, battle + lake)
    position = table.view["position"]
    position["scenario"] |= {"turns": 1000, "break_point": 1}
    table.change(change="set-up", position=position)
    table.change(change="begin", battle=True, seed=1, players={"red": "random", "blue": "random"})
    while table.actions() < actions:
        table.change(change="advance")
    return table


def long_game(program: str, parent: str | None) -> None:
    """The two tables take turns, so that a busy moment slows both."""
    with serving(program, parent) as server:
        tables = {actions: stalemate(server, actions) for actions in (EARLY, LATE)}
        seconds: dict[int, list[float]] = {actions: [] for actions in tables}
        for _ in range(REPEATS):
            for actions, table in tables.items():
                table.change(change="undo", actions=actions)
                seconds[actions].append(table.change(change="advance"))
        early, late = (statistics.median(seconds[actions]) * 1000 for actions in tables)
        print(f"An action: {early:.2f} ms at {EARLY}, {late:.2f} ms at {LATE}; {late / early:.2f} times. "
              f"Peak memory {server.peak_megabytes():.0f} MB.")


def battle_line(pairs: int) -> str:
    units = []
    for i in range(pairs):
        units.append(f'{{ id = "r{i}", side = "red", type = "spears", at = [{200 + 40 * i}, 300] }}')
        units.append(f'{{ id = "b{i}", side = "blue", type = "blades", against = "r{i}" }}')
    return f'rules = "elements"\nunit = [{", ".join(units)}]'


def peak_after(program: str, questions: int, at_once: int) -> float:
    with serving(program, None) as server, ThreadPoolExecutor(at_once) as clients:
        path = f"tables/{Table(server, battle_line(7)).view['id']}/questions"
        question = {"ask": "preview", "thorough": True}
        exact = clients.map(lambda _: b'"method":"exact"' in server.post(path, question), range(questions))
        if not all(list(exact)):
            raise RuntimeError("the odds were not exact, so they were not the large ones")
        return server.peak_megabytes()


def large_odds(program: str, _parent: str | None) -> None:
    one = peak_after(program, 1, 1)
    print(f"One question: {one:.0f} MB.")
    for manner, at_once in (("in turn", 1), ("at once", QUESTIONS)):
        many = peak_after(program, QUESTIONS, at_once)
        print(f"{QUESTIONS} {manner}: {many:.0f} MB; {many / one:.2f} times.")


def main() -> None:
    measures = {"actions": long_game, "odds": large_odds}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", nargs="?", choices=list(measures), help="only this one")
    parser.add_argument("--program", default=str(ROOT / "build/vedette"))
    parser.add_argument("--folder", help="where to save the long game; /dev/shm leaves out the disk")
    arguments = parser.parse_args()
    for name, measure in measures.items():
        if arguments.measure in (None, name):
            measure(arguments.program, arguments.folder)


if __name__ == "__main__":
    main()
