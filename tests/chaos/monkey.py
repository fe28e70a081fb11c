"""Kills and freezes the processes of a stack that the run itself started."""

import signal
import time
from collections import Counter

SERVICES = ("lobby", "scheduler", "solver", "scorer", "archivist")
COPIES = [*SERVICES, *(f"{service}-2" for service in SERVICES)]
FREEZE_SHARE = 0.25
MOST_DOWN = 3


class Monkey:
    def __init__(self, stack, database, random):
        self.stack, self.database, self.random = stack, database, random
        self.kills, self.freezes = Counter(), Counter()
        self._down = {}  # name: (when it comes back, whether it is frozen)
        self._unharmed = []

    def strike(self):
        if len(self._down) >= MOST_DOWN:
            return
        # Drawn like cards, so that even a short run reaches every process.
        if not self._unharmed:
            self._unharmed = self.random.sample([*COPIES, "redis", "database"], len(COPIES) + 2)
        name = self._unharmed.pop()
        if name in self._down:
            return
        frozen = name != "database" and self.kills[name] > 0 and self.random.random() < FREEZE_SHARE
        if frozen:
            self.stack.signal(name, signal.SIGSTOP)
        elif name == "database":
            self.database.kill()
        else:
            self.stack.kill(name)
        (self.freezes if frozen else self.kills)[name] += 1
        # A freeze may outlast the 2 s that a service waits for Redis.
        self._down[name] = time.monotonic() + self.random.uniform(0, 3.5 if frozen else 1), frozen

    def heal(self, everything=False):
        for name, (back_at, frozen) in list(self._down.items()):
            if everything or time.monotonic() >= back_at:
                del self._down[name]
                if frozen:
                    self.stack.signal(name, signal.SIGCONT)
                else:
                    self.database.start() if name == "database" else self.stack.start(name)
        for process in self.stack.processes.values():
            process.require_running()
