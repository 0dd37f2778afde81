import io
import sys
import threading

from brickrules._cli import busy_sign


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.was_written = threading.Event()

    def isatty(self):
        return True

    def write(self, text):
        self.was_written.set()
        return super().write(text)


def test_the_sign_is_rubbed_out_before_anything_is_printed(monkeypatch):
    screen = Terminal()
    monkeypatch.setattr(busy_sign, "_SILENT_SECONDS", 0)
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setattr(sys, "stderr", screen)
    with busy_sign.busy_sign():
        assert screen.was_written.wait(30)
        print("Done")
        assert sys.stdout is sys.stderr is screen
    assert screen.getvalue().startswith("\rWorking.")
    assert screen.getvalue().endswith(f"\r{' ' * 10}\rDone\n")
