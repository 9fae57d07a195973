"""Runs on workers that share nothing with the caller, as on macOS, Windows and a cluster."""

import json
import os
import pickle
import signal
import subprocess
import sys
from _thread import interrupt_main
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context

import pytest

from draftpoker import DraftPokerError, Rules, load_bot, simulate
from draftpoker.bots import cache, learning
from draftpoker.lab.run.workers import own_workers

pytestmark = pytest.mark.slow

HOUSE = Rules(game="own", schedule=["packs 5", "pass 5", "bet"], wild="9")
SHORT = {"players": 2, "hands": 101, "seed": 1}
"""Enough for two batches."""
PREAMBLE = f"""
import json, multiprocessing, os, signal, sys, time
from draftpoker import DraftPokerError, Rules, simulate
from draftpoker.bots import cache, learning

multiprocessing.set_start_method("spawn", force=True)
os.sched_getaffinity = lambda process: {{0, 1}}
learning.MOVES = 60
HOUSE = Rules(game="own", schedule=["packs 5", "pass 5", "bet"], wild="9")
SHORT = {SHORT}
"""
OWN_CODE = """
class Mine:
    def act(self, view, rng):
        return rng.choice(view.decision.actions)

def pot(hand):
    return sum(hand.view().outcome.won)
"""


@pytest.fixture(autouse=True)
def nothing_learned(monkeypatch):
    monkeypatch.setattr(cache, "_in_memory", {})


@pytest.fixture
def script(tmp_path):
    """Gives the command that runs some code from a file."""

    def script(code):
        (tmp_path / "script.py").write_text(PREAMBLE + code)
        return [sys.executable, tmp_path / "script.py"]

    return script


def printed_by(command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_a_script_that_plays_in_one_process_needs_no_guard_to_learn(script):
    code = """
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from draftpoker import load_bot

locked = load_bot("casual")
locked.lock = Lock()
for wild, settings in (
    ("7", {"measures": {"one": lambda hand: 1}}),
    ("8", {"bots": [locked]}),
    ("9", {"executor": ThreadPoolExecutor(1)}),
):
    rules = HOUSE.changed({"wild": wild})
    print(simulate(rules, players=2, hands=5, **settings).to_dict()["hands"])
"""
    assert printed_by(script(code)) == ["5"] * 3


def test_a_notebooks_bot_and_measure_play_or_are_told_what_to_do():
    code = """
settings = {"players": 2, "hands": 5, "seed": 1, "bots": [Mine()]}
print(simulate("yoker", **settings).to_dict() == simulate("yoker", **settings, jobs=1).to_dict())
try:
    simulate("yoker", **SHORT, measures={"mine": pot}, jobs=2)
except DraftPokerError as error:
    print(error)
"""
    is_same, advice = printed_by([sys.executable, "-c", PREAMBLE + OWN_CODE + code])
    assert is_same == "True"
    assert "'pot'" in advice and "jobs=1" in advice and "top level of a file" in advice


def test_own_workers_neither_learn_nor_need_a_cache(script, data_home):
    data_home.write_text("No folder can be made here, even by root.")
    code = """
if __name__ == "__main__":
    cache.learned_for(HOUSE.for_players(2), 2)
    print(json.dumps(simulate(HOUSE, **SHORT, jobs=2).to_dict()))
else:
    del learning.learn
"""
    [found] = printed_by(script(code))
    assert json.loads(found) == simulate(HOUSE, **SHORT, jobs=1).to_dict()


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
@pytest.mark.parametrize("rules", ["'yoker'", "HOUSE"], ids=["to play", "to learn"])
@pytest.mark.sweep(1)
def test_ctrl_c_while_workers_start_is_quiet_and_waits_for_none(script, rules):
    code = f"""
if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job has none.
    try:
        simulate({rules}, jobs=2)
    except KeyboardInterrupt:
        print("stopped")
else:
    os.kill(os.getpid(), signal.SIGINT)  # Ahead of the parent, which might end this one first.
    os.write(1, b"starting\\n")
    time.sleep(600)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(script(code), start_new_session=True, **pipes) as process:
        try:
            process.stdout.readline()
            os.killpg(process.pid, signal.SIGINT)
            out, err = process.communicate(timeout=30)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
    assert err == "" and out.endswith("stopped\n")


@pytest.mark.skipif(os.name != "posix", reason="writes to a file descriptor")
def test_workers_can_be_stopped_in_the_middle_of_sending_a_result(script):
    code = """
def send_half():
    results = sys._getframe(1).f_locals["result_queue"]
    os.write(results._writer.fileno(), (10**6).to_bytes(4) + bytes(200_000))
    os.kill(os.getppid(), signal.SIGUSR1)
    time.sleep(600)

if __name__ == "__main__":
    from draftpoker.lab.run.workers import own_workers

    signal.signal(signal.SIGUSR1, signal.default_int_handler)
    try:
        with own_workers(1) as workers:
            workers.submit(send_half).result()
    except KeyboardInterrupt:
        print("stopped")
"""
    assert printed_by(script(code)) == ["stopped"]


def test_ctrl_c_waits_until_a_worker_has_been_started_whole(monkeypatch):
    steps = []

    def start(pool, task):
        interrupt_main()  # As when the signal reaches another thread, which does not block it.
        steps.append("started")

    monkeypatch.setattr(ProcessPoolExecutor, "submit", start)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job has none.
    try:
        with pytest.raises(KeyboardInterrupt), own_workers(1) as workers:
            workers.submit(print)
    finally:
        signal.signal(signal.SIGINT, handler)
    assert steps == ["started"]


def move_away(folder):
    """Make a worker like another machine's, and one that fails if it tries to learn."""
    os.environ["DRAFTPOKER_HOME"] = str(folder)
    del learning.learn


@pytest.fixture(scope="module")
def far_pool(tmp_path_factory):
    home = tmp_path_factory.mktemp("far")
    with ProcessPoolExecutor(1, get_context("spawn"), move_away, (home,)) as pool:
        yield pool


class AsksCasual:
    def act(self, view, rng):
        return load_bot("casual").act(view, rng)


@pytest.mark.parametrize(("bot", "hands"), [("casual", 101), (AsksCasual(), 9)])
@pytest.mark.sweep(1)
def test_an_executors_workers_are_sent_the_weights(far_pool, bot, hands):
    settings = SHORT | {"bots": [bot], "hands": hands}
    found = simulate(HOUSE, **settings, executor=far_pool).to_dict()
    assert found == simulate(HOUSE, **settings, jobs=1).to_dict()


def test_a_worker_does_not_go_by_an_earlier_runs_weights(far_pool, monkeypatch, tmp_path):
    settings, found = SHORT | {"hands": 20}, []
    for moves in (60, 200):
        monkeypatch.setenv("DRAFTPOKER_HOME", str(tmp_path / str(moves)))
        monkeypatch.setattr(learning, "MOVES", moves)
        cache._in_memory.clear()
        found.append(simulate(HOUSE, **settings, executor=far_pool).to_dict())
        assert found[-1] == simulate(HOUSE, **settings, jobs=1).to_dict()
    assert found[0] != found[1]


def test_batches_that_finished_before_weights_were_needed_count_once():
    class Late:
        def act(self, view, rng):
            return load_bot("casual" if view.number > 4 else "caller").act(view, rng)

    settings = SHORT | {"bots": [Late()], "hands": 12}
    with ThreadPoolExecutor(1) as pool:
        found = simulate(HOUSE, **settings, executor=pool).to_dict()
    assert found == simulate(HOUSE, **settings, jobs=1).to_dict()


def test_a_batch_is_sent_once_and_carries_little():
    sizes = []

    class Measuring(ThreadPoolExecutor):
        def submit(self, *task):
            sizes.append(len(pickle.dumps(task)))
            return super().submit(*task)

    with Measuring(1) as pool:
        for rules in ("yoker", HOUSE):
            simulate(rules, players=2, hands=1, executor=pool)
    preset, house = sizes
    assert preset < 4_000 and house < 20_000


def test_a_worker_that_lacks_a_presets_weights_is_not_asked_for_ever(monkeypatch):
    shipped = cache.shipped
    monkeypatch.setattr(cache, "shipped", lambda d: None if cache._sent.get() == {} else shipped(d))
    with ThreadPoolExecutor(1) as pool, pytest.raises(DraftPokerError, match="this version"):
        simulate("yoker", hands=1, executor=pool)


def test_a_worker_that_lacks_a_bots_file_says_what_to_do(far_pool, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(OWN_CODE)
    spec = f"{tmp_path / 'mine.py'}:Mine"
    submit = far_pool.submit

    def submit_without_the_file(*task):
        (tmp_path / "mine.py").unlink()
        return submit(*task)

    monkeypatch.setattr(far_pool, "submit", submit_without_the_file)
    with pytest.raises(DraftPokerError, match=r"mine\.py: there is no such file.*every worker"):
        simulate("yoker", hands=1, bots=[spec], executor=far_pool)


def test_dasks_workers_need_no_shared_disk(script, tmp_path):
    code = f"""
if __name__ == "__main__":
    from distributed import Client

    def move_away():
        os.environ["DRAFTPOKER_HOME"] = {str(tmp_path / "far")!r}
        del learning.learn

    with Client(n_workers=1, host="127.0.0.1", dashboard_address=None) as client:
        client.run(move_away)
        settings = SHORT | {{"hands": 9, "bots": ["casual", Mine()]}}
        found = simulate(HOUSE, **settings, executor=client.get_executor()).to_dict()
    print(found == simulate(HOUSE, **settings, jobs=1).to_dict())
"""
    assert subprocess.check_output(script(OWN_CODE + code), text=True, timeout=60) == "True\n"


@pytest.mark.slow
def test_the_caller_may_still_choose_how_its_own_processes_start():
    program = (
        "import multiprocessing, draftpoker\n"
        "draftpoker.simulate('yoker', bots=['caller'], hands=8, jobs=2)\n"
        "multiprocessing.set_start_method('spawn')"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
