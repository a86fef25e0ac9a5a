"""Plays real games by what Follow my game says. `./run follow` starts it.

It needs an X server of its own with a window manager, and takes the program as its argument.
"""

import contextlib
import itertools
import os
import pathlib
import random
import re
import subprocess
import sys
import tempfile
import time
import unittest
import unittest.mock

PROGRAM = sys.argv.pop(1)
SIDE = 5
CELLS = list(itertools.product(range(SIDE), repeat=2))
PLUS = [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]
CROSS = [(0, 0), (-1, -1), (-1, 1), (1, -1), (1, 1)]
MASK = [(0, 0), (-1, -1), (-1, 0), (0, 1), (1, 0)]


def xdotool(*words):
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def wait_for(find, seconds=30):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if found := find():
            return found
        time.sleep(0.02)
    raise AssertionError("It did not happen in time")


def windows_of(process):
    return xdotool("search", "--onlyvisible", "--pid", process.pid).split()


def box_of(window):
    report = subprocess.check_output(["xwininfo", "-id", window], text=True)
    names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
    return [int(re.search(name + r": +(-?\d+)", report)[1]) for name in names]


def processor_seconds(process):
    fields = pathlib.Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def megabytes_of(process):
    status = pathlib.Path(f"/proc/{process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) // 1024


def wiring_of(offsets, wraps=False):
    def reached(row, column):
        cells = {(row + down, column + right) for down, right in offsets}
        return {(r % SIDE, c % SIDE) for r, c in cells} if wraps else cells & set(CELLS)

    return {cell: reached(*cell) for cell in CELLS}


def bits_of(cells):
    return sum(1 << CELLS.index(cell) for cell in cells)


def fewest_presses(wiring, wrong):
    """Meets in the middle: each half of the buttons in every combination."""

    def combinations(buttons):
        fewest = {0: 0}
        for button in buttons:
            effect = bits_of(wiring[button])
            for change, count in list(fewest.items()):
                fewest[change ^ effect] = min(fewest.get(change ^ effect, 99), count + 1)
        return fewest

    first, second = combinations(CELLS[:12]), combinations(CELLS[12:])
    task = bits_of(wrong)
    return min(count + second.get(change ^ task, 99) for change, count in first.items())


def flip_id(wiring, wrong):
    def hexadecimal(bits):
        text = "".join("1" if bit else "0" for bit in bits)
        return "".join(f"{int(text[at:at + 4].ljust(4, '0'), 2):x}"
                       for at in range(0, len(text), 4))

    matrix = hexadecimal(light in wiring[button] for button in CELLS for light in CELLS)
    return f"{SIDE}x{SIDE}:{matrix},{hexadecimal(cell in wrong for cell in CELLS)}"


class Following(unittest.TestCase):
    def start(self, *command):
        home = self.enterContext(tempfile.TemporaryDirectory())
        environment = os.environ | {
            "HOME": home,
            "XDG_CONFIG_HOME": home,
            "XDG_DATA_HOME": home,
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en",
            "QT_QPA_PLATFORM": "xcb",
            "XDG_SESSION_TYPE": "x11",
            "GSETTINGS_BACKEND": "memory",
            "NO_AT_BRIDGE": "1",
        }
        process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def open_game(self, *command):
        self.game = self.start(*command)
        self.game_window = wait_for(lambda: windows_of(self.game))[-1]
        xdotool("windowmove", "--sync", self.game_window, 60, 60, "mousemove", 5, 5)
        time.sleep(1.5)
        return box_of(self.game_window)

    def follow(self, left, top, pitch, *options):
        self.left, self.top, self.pitch = left, top, pitch
        corners = f"{left},{top},{left + SIDE * pitch},{top + SIDE * pitch}"
        self.helper = self.start(PROGRAM, "--follow", "--corners", corners, *options)
        self.strip = wait_for(lambda: xdotool("search", "--all", "--onlyvisible", "--pid",
                                              self.helper.pid, "--name", "^Press"))

    def title(self):
        return xdotool("getwindowname", self.strip)

    def asked(self):
        match = wait_for(lambda: re.search(r"row (\d), column (\d)", self.title()))
        return int(match[1]) - 1, int(match[2]) - 1

    def click(self, cell):
        """Returns the seconds until the next sentence. That may also stay the same."""
        before = self.title()
        x, y = (round(start + (index + 0.5) * self.pitch)
                for start, index in zip((self.left, self.top), reversed(cell)))
        # On the ring itself, which has to let the click through.
        xdotool("mousemove", x + round(0.33 * self.pitch), y, "click", 1)
        clicked = time.monotonic()
        with contextlib.suppress(AssertionError):
            wait_for(lambda: self.title() != before, seconds=4)
        return time.monotonic() - clicked

    def follow_flip(self, wiring, wrong):
        left, top, width, height = self.open_game("/usr/games/sgt-flip", flip_id(wiring, wrong))
        # Flip has a menu bar above its board, and a border of half a tile.
        pitch = width // (SIDE + 1)
        row, column = min(set(CELLS) - wrong)
        self.follow(left + pitch // 2, top + (height - width) // 2 - 5 + pitch // 2, pitch,
                    "--order", f"r{row + 1}c{column + 1}")

    def play_flip(self, wiring, allowed, wrong_click_at=None):
        dice = random.Random(int(os.environ.get("LIGHTSOUT_SEED", "1")))
        wrong = set()
        while not wrong or len(wrong) == len(CELLS):
            for button in dice.sample(CELLS, 9):
                wrong ^= wiring[button]
        par = fewest_presses(wiring, wrong)
        self.follow_flip(wiring, wrong)
        presses = 0
        while wrong and presses < par + allowed:
            cell = self.asked()
            if presses == wrong_click_at:
                cell = ((cell[0] + 2) % SIDE, (cell[1] + 3) % SIDE)
            self.click(cell)
            wrong ^= wiring[cell]
            presses += 1
        print(f"{presses - par} beyond a par of {par} ", end="", file=sys.stderr)
        self.assertFalse(wrong)
        wait_for(lambda: "Solved" in self.title())

    def test_plus(self):
        self.play_flip(wiring_of(PLUS), 2)

    def test_plus_with_a_wrong_click(self):
        self.play_flip(wiring_of(PLUS), 4, wrong_click_at=1)

    def test_cross(self):
        self.play_flip(wiring_of(CROSS), 6)
        self.assertEqual(xdotool("getactivewindow"), self.game_window)
        xdotool("key", "n")
        wait_for(lambda: len(windows_of(self.helper)) == 2)
        self.helper.kill()
        wait_for(lambda: not windows_of(self.helper))

    def test_at_150_percent(self):
        self.enterContext(unittest.mock.patch.dict(os.environ, QT_SCALE_FACTOR="1.5"))
        self.play_flip(wiring_of(CROSS), 6)

    def test_mask(self):
        self.play_flip(wiring_of(MASK), 8)

    def test_wrapped_plus(self):
        self.play_flip(wiring_of(PLUS, wraps=True), 12)

    def test_random_wiring(self):
        dice = random.Random(int(os.environ.get("LIGHTSOUT_SEED", "1")))
        self.play_flip({cell: {cell, *dice.sample(CELLS, 8)} for cell in CELLS}, 45)

    def test_three_levels_of_lightsoff(self):
        left, top, width, height = self.open_game("/usr/games/lightsoff")
        xdotool("key", "Escape")
        # Below its header bar, the board is the largest square that fits.
        header = 47
        side = height - header - 10
        self.follow(left + (width - side) // 2, top + header + 5, side / SIDE, "--order", "black")
        for presses in range(30):
            cell = self.asked()
            if "4" in xdotool("getwindowname", self.game_window):
                print(f"{presses} presses ", end="", file=sys.stderr)
                return
            self.click(cell)
        self.fail("Level 4 was not reached")

    def measure(self):
        """Not a test. It prints the figures of docs/following.md."""
        self.follow_flip(wiring_of(PLUS), wiring_of(PLUS)[0, 0])
        self.asked()
        time.sleep(2)
        used = processor_seconds(self.helper)
        time.sleep(20)
        print(f"\nAt rest: {(processor_seconds(self.helper) - used) / 20:.1%} of a core")

        minutes = int(os.environ.get("LIGHTSOUT_MINUTES", "2"))
        started = time.monotonic()
        waits, memory = [], {}
        while (minute := int(time.monotonic() - started) // 60) < minutes:
            if "Solved" in self.title():
                time.sleep(1)
                xdotool("key", "n")
            waits.append(self.click(self.asked()))
            memory[minute + 1] = megabytes_of(self.helper)
            wait_for(lambda: re.search("row|Solved", self.title()))
        waits.sort()
        print(f"From a click to the next sentence, with Flip's animation, in {len(waits)} presses:"
              f" median {waits[len(waits) // 2]:.3f} s, 99% {waits[len(waits) * 99 // 100]:.3f} s")
        print("Megabytes after each minute:", *memory.values())


unittest.main(verbosity=2)
