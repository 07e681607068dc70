"""Watches an editor from outside, in the same way for Hexwright and Tiled."""

import ctypes
import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from bench import BenchmarkError, Command, run

WIDTH, HEIGHT = 1920, 1080
PATCH = 96  # pixels a side, in the middle of the screen
POLL_SECONDS = 0.002
QUIET_SECONDS = 0.3
BUSY_SECONDS = 0.0005  # of CPU between two polls: less is a stray timer
PATIENCE_SECONDS = 60

# Tiled with no GL and no network. All else is as at a first start.
TILED_SETTINGS = """[Install]
CheckForUpdates=false
DisplayNews=false
[Interface]
OpenGL=false
"""


class XImage(ctypes.Structure):
    """The start of Xlib's structure."""

    _fields_ = [("width_to_format", ctypes.c_int * 4), ("data", ctypes.c_void_p)]


class Screen:
    def __init__(self) -> None:
        self.xlib = ctypes.CDLL("libX11.so.6")
        self.xlib.XOpenDisplay.restype = ctypes.c_void_p
        self.xlib.XDefaultRootWindow.restype = ctypes.c_ulong
        self.xlib.XGetImage.restype = ctypes.POINTER(XImage)
        self.display = ctypes.c_void_p(self.xlib.XOpenDisplay(None))
        self.root = ctypes.c_ulong(self.xlib.XDefaultRootWindow(self.display))

    def patch(self) -> bytes:
        all_planes, z_pixmap = ctypes.c_ulong(-1), 2
        left, top = (WIDTH - PATCH) // 2, (HEIGHT - PATCH) // 2
        image = self.xlib.XGetImage(self.display, self.root, left, top, PATCH, PATCH, all_planes, z_pixmap)
        pixels = ctypes.string_at(image.contents.data, PATCH * PATCH * 4)
        self.xlib.XDestroyImage(image)
        return pixels


@cache
def screen() -> Screen:
    return Screen()


def shows_map(patch: bytes) -> bool:
    """Whether most pixels have a hue. Those of an empty window or a dialog are gray."""
    pixels = zip(patch[0::4], patch[1::4], patch[2::4])
    return sum(max(pixel) - min(pixel) > 8 for pixel in pixels) > PATCH * PATCH / 2


class Editor:
    def __init__(self, process: subprocess.Popen[bytes], started: float) -> None:
        self.process = process
        self.started = started
        clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(process.pid, ctypes.byref(clock))
        self.clock = clock.value

    def cpu_seconds(self) -> float:
        return time.clock_gettime(self.clock)

    def settle(self) -> float:
        """Wait until a map is shown and the program rests. Return when the picture last changed."""
        patch, cpu = screen().patch(), self.cpu_seconds()
        begun = changed = active = time.perf_counter()
        while time.perf_counter() - begun < PATIENCE_SECONDS and self.process.poll() is None:
            time.sleep(POLL_SECONDS)
            new_patch, new_cpu, now = screen().patch(), self.cpu_seconds(), time.perf_counter()
            if new_patch != patch:
                changed = active = now
            elif new_cpu - cpu > BUSY_SECONDS:
                active = now
            patch, cpu = new_patch, new_cpu
            if now - active > QUIET_SECONDS:
                if shows_map(patch):
                    return changed
                active = now
        raise BenchmarkError(f"{self.process.args!r} showed no map")

    def press(self, keys: str) -> float:
        """Return the CPU seconds of all that follows from the keys, which must change the picture."""
        patch, cpu = screen().patch(), self.cpu_seconds()
        run(["xdotool", "key", keys])
        self.settle()
        if screen().patch() == patch:
            raise BenchmarkError(f"{keys} changed nothing in {self.process.args!r}")
        return self.cpu_seconds() - cpu

    def fill_screen(self) -> None:
        """Give the canvas what it can have of the screen. The side panels stay."""
        run(["wmctrl", "-r", ":ACTIVE:", "-b", "add,fullscreen"])
        self.settle()


@contextmanager
def launch(command: Command, folder: Path) -> Iterator[Editor]:
    """Start an editor that remembers nothing of earlier runs."""
    home = folder / "home"
    shutil.rmtree(home, ignore_errors=True)
    (home / "mapeditor.org").mkdir(parents=True)
    (home / "mapeditor.org/tiled.conf").write_text(TILED_SETTINGS, encoding="ascii")
    homes = {f"XDG_{kind}_HOME": str(home) for kind in ("CONFIG", "DATA", "STATE")}
    environment = os.environ | homes | {"QT_QPA_PLATFORM": "xcb", "QT_XCB_GL_INTEGRATION": "none"}

    screen()
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield Editor(process, started)
        finally:
            process.kill()
