"""Plays the real window through AT-SPI, as a screen reader does. `./run screen-reader` starts it.

It needs an X server and a session bus of its own, and takes the program as its argument.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
import unittest

import pyatspi
from gi.repository import GLib

PROGRAM = sys.argv.pop(1)
# Two presses solve it: the top left and the bottom right.
PUZZLE = "11000\n10000\n00000\n00001\n00011\n"


def wait_for(find):
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.02)
    raise AssertionError("It did not happen within a minute")


def press_key(name):
    subprocess.run(["xdotool", "key", name], check=True)


class ScreenReader(unittest.TestCase):
    def setUp(self):
        self.focused = []
        self.announced = []
        for kind in ("object:state-changed", "object:property-change", "object:announcement"):
            pyatspi.Registry.registerEventListener(self.hear, kind)
            self.addCleanup(pyatspi.Registry.deregisterEventListener, self.hear, kind)

        home = self.enterContext(tempfile.TemporaryDirectory())
        with open(f"{home}/puzzle.txt", "w", encoding="ascii") as file:
            file.write(PUZZLE)
        environment = os.environ | {
            "XDG_CONFIG_HOME": home,
            "XDG_DATA_HOME": home,
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en",
            "QT_QPA_PLATFORM": "xcb",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        }
        self.game = subprocess.Popen([PROGRAM, f"{home}/puzzle.txt"], env=environment)
        self.addCleanup(self.game.wait)
        self.addCleanup(self.game.kill)

        self.table = self.find(pyatspi.ROLE_TABLE, "Board").queryTable()
        # There is no window manager to give it the keyboard.
        subprocess.run(
            ["xdotool", "search", "--sync", "--onlyvisible", "--name", "Lights Out"]
            + ["windowfocus", "--sync"],
            check=True,
        )
        wait_for(lambda: "row 3, column 3: off" in self.focused)

    def hear(self, event):
        if event.type == "object:announcement":
            self.announced.append(event.any_data)
        elif event.type == "object:state-changed:focused" and event.detail1:
            self.focused.append(event.source.name)
        elif event.type == "object:state-changed:showing" and event.detail1:
            # A notification is gone if the next one has replaced it already.
            with contextlib.suppress(GLib.GError):
                if event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
                    self.announced.append(event.source.name)

    def find(self, role, name):
        def search():
            for application in pyatspi.Registry.getDesktop(0):
                if application and application.get_process_id() == self.game.pid:
                    return pyatspi.findDescendant(
                        application, lambda part: (part.getRole(), part.name) == (role, name)
                    )
            return None

        return wait_for(search)

    def wait_to_hear(self, words):
        try:
            wait_for(lambda: any(words in text for text in self.announced))
        except AssertionError:
            self.fail(f"“{words}” is not among {self.announced}")

    def test_a_game_from_hint_to_win(self):
        self.assertEqual((self.table.nRows, self.table.nColumns), (5, 5))
        corner = self.table.getAccessibleAt(0, 0)
        self.assertEqual(corner.getRole(), pyatspi.ROLE_TABLE_CELL)
        self.assertEqual(corner.name, "row 1, column 1: on")

        press_key("Right")
        wait_for(lambda: self.focused[-1] == "row 3, column 4: off")
        press_key("h")
        self.wait_to_hear("Look at the framed lights.")
        press_key("h")
        self.wait_to_hear("One press changes just these lights")
        press_key("h")
        self.wait_to_hear("Press row 1, column 1 (2 presses to go).")
        wait_for(lambda: corner.name == "row 1, column 1: on, hint, framed")

        self.assertEqual(corner.queryAction().getName(0), "Press")
        corner.queryAction().doAction(0)
        wait_for(lambda: corner.name == "row 1, column 1: off, pressed")
        self.table.getAccessibleAt(4, 4).queryAction().doAction(0)
        self.wait_to_hear("Solved at par. 2 moves")

    def test_the_table_follows_a_new_size(self):
        press_key("F3")
        self.wait_to_hear("Free play. Turn every light off.")
        wait_for(lambda: self.table.nColumns == 3)
        wait_for(lambda: self.focused[-1].startswith("row 3, column 2: "))

    def test_a_ring_from_another_game(self):
        press_key("ctrl+3")
        self.find(pyatspi.ROLE_PUSH_BUTTON, "Circle of lights").queryAction().doAction(0)
        wait_for(lambda: self.focused[-1].endswith(": off"))
        for key in ("Return", "Right", "Return", "Right", "Return"):
            press_key(key)
        self.find(pyatspi.ROLE_PUSH_BUTTON, "Show the answer").queryAction().doAction(0)
        self.wait_to_hear("1 press. Goal: All off. Nothing shorter exists.")

        checklist = self.find(pyatspi.ROLE_LIST, "The steps of the answer")
        self.assertRegex(checklist[0].name, "^Press [A-H] once$")
        # Past the three buttons below the board.
        for _ in range(4):
            press_key("Tab")
        wait_for(lambda: self.focused[-1] == checklist[0].name)
        press_key("space")
        self.wait_to_hear("Solved.")

    def test_a_chart_has_a_summary(self):
        chart = self.find(pyatspi.ROLE_CHART, "Full history")
        wait_for(lambda: chart.clearCache() or "the errors ranged from" in chart.description)


if __name__ == "__main__":
    unittest.main()
