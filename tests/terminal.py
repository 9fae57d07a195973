"""A real program on a real pseudo-terminal, with its screen read back. POSIX only."""

import os
import re
import select
import subprocess
import time
from contextlib import closing

import pyte

from draftpoker.store.database.connection import Database
from draftpoker.store.database.settings import Display, save_display, save_own_name


def turn_off_introductions():
    """In the data folder, so that a game opens straight at the table."""
    with closing(Database()) as database:
        save_display(database, Display(introductions=False))
        save_own_name(database, "Player")


class Terminal:
    def __init__(self, command, size=(80, 24), cwd=None, **environment):
        import pty
        import termios

        self._ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, size[::-1])
        usual = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES")}
        usual |= {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        self.process = subprocess.Popen(command, cwd=cwd, env=usual | environment, **streams)
        os.close(theirs)
        self.output, self._shown = b"", 0
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self._ours is not None:
            os.close(self._ours)
        self._ours = None

    @property
    def text(self):
        self._stream.feed(self.output[self._shown :])
        self._shown = len(self.output)
        return "\n".join(self._screen.display)

    def send(self, keys):
        os.write(self._ours, keys.encode(errors="surrogateescape"))

    def read(self, seconds):
        """Whether anything came within so many seconds."""
        try:
            ready = select.select([self._ours], [], [], seconds)[0]
            chunk = os.read(self._ours, 1 << 16) if ready else b""
        except OSError:  # The program has ended.
            chunk = b""
        self.output += chunk
        return bool(chunk)

    def wait_for(self, *texts, seconds=60):
        """The first of `texts` that is on the screen."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if not self.read(0.02):
                screen = self.text
                if found := next((text for text in texts if text in screen), None):
                    return found
        raise AssertionError(f"None of {texts} came:\n{self.text}")

    def wait_for_bytes(self, text, since=0):
        """Quicker than `wait_for`, for timing."""
        while text.encode() not in self.output[since:]:
            assert self.read(30), f"{text!r} never came:\n{self.text}"

    def open_cards(self, name):
        """Press the key that the table asks that player for."""
        self.wait_for(f"{name}, press ")
        self.send(re.search(f"{name}, press (.)", self.text)[1].lower())

    def check_to_the_showdown(self):
        """Alone against bots: take the first card and call, until the hand is over."""
        # An Enter that comes late may have begun the showdown, which can be skipped at any step.
        states = ("Next hand", "skip to the result", "Enter confirm")
        while (state := self.wait_for(*states)) != "Next hand":
            if state == "skip to the result":
                self.send("\x1b[F")
            else:
                self.send("c\r" if "Fold" in self.text or "Check" in self.text else "\x1b[C\r")
            self.read(0.2)

    def pause(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self.read(min(0.02, seconds))

    def double_click(self, text):
        y, line = next((y, line) for y, line in enumerate(self.text.splitlines()) if text in line)
        place = f"\x1b[<0;{line.index(text) + 1};{y + 1}"
        for _ in range(2):
            self.send(f"{place}M{place}m")
            self.pause(0.1)
