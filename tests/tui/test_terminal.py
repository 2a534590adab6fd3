"""`fv tui` as a process, on a real pseudo-terminal."""

import os
import select
import subprocess
import sys
import time

import pytest

from fv_tui.core.notebook import Notebook

KITTY_MODE = b"\x1b[>"  # then flags and "u"
COMMITS = ["紫式部は", "『源氏物語』という長い物語を", "\u3000", "１１世紀に著した"]


class Terminal:
    def __init__(self, descriptor):
        self.descriptor, self.output = descriptor, b""

    def send(self, text):
        os.write(self.descriptor, text if isinstance(text, bytes) else text.encode())

    def commit(self, text):
        """Send what a terminal sends for an IME's commit, which depends on the mode that was asked for."""
        is_kitty = KITTY_MODE in self.output
        self.send(f"\x1b[0;;{':'.join(str(ord(char)) for char in text)}u" if is_kitty else text)

    def wait_for(self, text):
        deadline = time.monotonic() + 60
        while text.encode() not in self.output:
            assert time.monotonic() < deadline, self.output[-2000:]
            if select.select([self.descriptor], [], [], 0.1)[0]:
                self.output += os.read(self.descriptor, 1 << 16)


@pytest.mark.skipif(os.name != "posix", reason="needs a pty")
def test_japanese_from_an_ime_arrives_whole(textbook):
    ours, theirs = os.openpty()
    # The command must set this itself.
    env = {name: value for name, value in os.environ.items() if name != "TEXTUAL_DISABLE_KITTY_KEY"}
    command = [sys.executable, "-m", "fv", "tui", "--index", textbook, "--engine", "symbolic"]
    process = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=env, start_new_session=True
    )
    terminal = Terminal(ours)
    try:
        terminal.wait_for("engine symbolic")
        terminal.wait_for("Commands")
        for text in COMMITS:
            terminal.commit(text)
        terminal.send("誤".encode()[:1])  # a character may come in two reads
        time.sleep(0.2)
        terminal.send("誤".encode()[1:] + "\x7f。\r".encode())
        terminal.wait_for("Evidence")
        terminal.send("\x11")
        terminal.wait_for("\x1b[?1049l")  # the shell's screen is back
        assert process.wait(30) == 0
    finally:
        process.kill()
        os.close(ours)
        os.close(theirs)
    assert [case.claim for case in Notebook().history()] == ["".join(COMMITS) + "。"]


def test_without_a_terminal_it_says_so():
    done = subprocess.run([sys.executable, "-m", "fv", "tui"], input="", capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr == "fv: the TUI needs a terminal: in a script, use `fv check`\n"
