"""Long calls let other threads run, and stop on Ctrl-C. Each runs in a process of its own."""

import subprocess
import sys

import pytest
from support import EMPTY, EXTREME, MINIMAL, SOLUTION

# None of these would end within minutes.
ENDLESS_CALLS = [
    f"sf.count('{EMPTY}', None, threads=threads)",
    f"sf.solve_batch(['{SOLUTION}'] * 5000 + ['{EMPTY}'], None, threads=threads)",
    f"sf.rate_batch(['{EXTREME}'] * 20_000, threads=threads)",
    "sf.generate(10**12, difficulty='hard', threads=threads)",
    "sf.generate(10**6, difficulty='extreme', threads=threads)",
    f"sf.neighbours('{MINIMAL[0]}', minus=3, plus=4, threads=threads)",
]


def run_python(program):
    finished = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60, check=False)
    return finished.returncode, finished.stdout, finished.stderr


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("call", ENDLESS_CALLS)
def test_ctrl_c_from_another_thread(call, threads):
    """The timer's thread can only send the signal if the call has released the GIL."""
    program = f"""
import signal, threading, sudoku_filter as sf
signal.signal(signal.SIGINT, signal.default_int_handler)
threads = {threads}
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print(sf.count('{SOLUTION}'))
"""
    assert run_python(program) == (0, "1\n", "")


def test_python_can_exit_while_a_daemon_thread_is_in_a_call():
    program = f"""
import threading, time, sudoku_filter as sf

class SlowToFinalize:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)

def count_for_ever():
    while True:
        sf.count('{SOLUTION}')

time.keepsake = SlowToFinalize()
threading.Thread(target=sf.count, args=('{EMPTY}', None), daemon=True).start()
threading.Thread(target=count_for_ever, daemon=True).start()
time.sleep(0.1)
"""
    assert run_python(program) == (0, "", "")
