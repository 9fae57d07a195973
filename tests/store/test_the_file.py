"""What can happen to the database file itself, tried on real files and processes."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from random import Random
from tempfile import TemporaryDirectory

import pytest

from draftpoker.engine.rules.stakes import Stakes
from draftpoker.game.session import Session
from draftpoker.store.database.connection import MIGRATIONS, Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.database.playtests import Opinion
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.store.database.season import season_of
from draftpoker.store.database.sqlite_file import sqlite_uri
from tests.store.endless_game import step
from tests.store.test_mishaps import play, posix_only, save_game, start

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def path():
    return Database().path


@pytest.fixture
def crashed_folder(data_home):
    """Written by database 2 and killed. Game 2's hands 4 to 6 are only in the write-ahead log."""
    shutil.unpack_archive(FIXTURES / "data-v2-after-a-crash.zip", data_home)


def resume():
    database = Database()
    return Session.resume(database, list_games(database)[0].key)


def finished_hands():
    """By game, as a new copy of the program finds them."""
    database = Database()
    return {
        game.id: [record.number for record in SavedGame(database, game.key).finished_hands()[0]]
        for game in list_games(database)
    }


def files_in(folder):
    return {each.name: each.read_bytes() for each in folder.glob("games.sqlite3*")}


def command(*arguments, before=""):
    """Run the real program, after some Python that changes what it may do.

    It has a dry run first, since another user may be unable to import what it needs.
    """
    program = f"""
import contextlib, io, os, draftpoker.cli, draftpoker.__main__
os.environ['DRAFTPOKER_HOME'] += '-empty'
with contextlib.redirect_stdout(io.StringIO()):
    draftpoker.cli.app(standalone_mode=False)
{before}
draftpoker.__main__.main()
"""
    return subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True, check=False
    )


@contextmanager
def another_program_reading(path):
    program = (
        "import sqlite3, sys; c = sqlite3.connect(sys.argv[1]); c.execute('BEGIN');"
        "print(c.execute('SELECT count(*) FROM hands').fetchone(), flush=True); sys.stdin.read()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program, path], **pipes) as reader:
        reader.stdout.readline()
        yield


def test_a_game_in_play_is_all_in_one_file(data_home):
    play(start(Database()), 2)
    assert list(files_in(data_home)) == ["games.sqlite3"]


def swap_for_a_copy(path, older):
    Path(shutil.copy(path, path.with_name("copy"))).replace(path)


MISHAPS = {
    "swapped for a copy": swap_for_a_copy,
    "swapped for an older copy": lambda path, older: older.replace(path),
    "overwritten with an older copy": lambda path, older: shutil.copyfile(older, path),
    "moved away": lambda path, older: path.rename(older),
    "its folder deleted": lambda path, older: shutil.rmtree(path.parent),
}


@posix_only
@pytest.mark.parametrize("plays_on", [True, False])
@pytest.mark.parametrize("mishap", MISHAPS)
@pytest.mark.slow
@pytest.mark.sweep(5)
def test_a_file_that_is_moved_or_replaced_gets_the_whole_game(mishap, plays_on, path, tmp_path):
    save_game(1)
    older = Path(shutil.copy(path, tmp_path / "older"))
    with closing(resume()) as session:
        play(session, 3)
        session.rate(Opinion(session.view().rules, 5, "Again"))
    with closing(resume()) as session:
        MISHAPS[mishap](path, older)
        play(session, 5 if plays_on else 3)
    assert (session.warning, session.saved.news) == ("", [])
    assert finished_hands() == {1: [1, 2, 3, 4, 5] if plays_on else [1, 2, 3]}
    again = resume()
    assert again.view() == session.view()
    assert [opinion.note for opinion in again.saved.opinions()] == ["Again"]


@posix_only
def test_a_long_game_is_whole_if_its_file_goes_straight_after_the_resume(path):
    with closing(Database()) as database, closing(start(database)) as session:
        table, rng = session.table, Random(1)
        for _ in range(120):
            table, hand = table.deal(rng)
            while hand.turn is not None:
                hand.play(hand.decision(hand.turn).actions[0])
            table = table.settle(hand)
            session.saved.save(table, hand)
    with closing(resume()):
        path.unlink()
    assert finished_hands() == {1: list(range(1, 121))}


def test_a_replacement_with_hands_of_its_own_keeps_them(path, tmp_path):
    save_game(1)
    before = shutil.copy(path, tmp_path / "before")
    with closing(resume()) as elsewhere:
        play(elsewhere, 4, seed=2)
    played_elsewhere = shutil.copy(path, tmp_path / "elsewhere")
    shutil.copyfile(before, path)
    with closing(resume()) as session:
        play(session, 2, seed=3)
        shutil.copyfile(played_elsewhere, path)
    assert finished_hands() == {1: [1, 2, 3, 4], 2: [1, 2]}
    ours, theirs = (SavedGame(Database(), game.key).summaries() for game in list_games(Database()))
    [ann] = [career for career in season_of(Database()).careers if career.name == "Ann"]
    assert ours[0].nets[0] and (ann.hands, len(ann.games)) == (5, 1)
    assert ann.net == ours[-1].nets[0] + theirs[-1].nets[0] - ours[0].nets[0]


def test_a_replacement_that_has_gone_further_in_the_same_hand_is_kept_too(path, tmp_path):
    save_game(1)
    before = shutil.copy(path, tmp_path / "before")
    with closing(resume()) as elsewhere:
        elsewhere.play(elsewhere.view().decision.check_or_call)
    later = shutil.copy(path, tmp_path / "later")
    shutil.copyfile(before, path)
    with closing(resume()):
        shutil.copyfile(later, path)
    assert finished_hands() == {1: [1], 2: [1]}


def test_saving_starts_again_once_a_damaged_file_is_moved_aside(path):
    with closing(start(Database())) as session:
        play(session, 1)
        path.write_bytes(b"junk" * 999)
        play(session, 2)
        assert "is damaged" in session.warning and path.read_bytes() == b"junk" * 999
        path.rename(path.with_name("damaged"))
    assert not session.warning and finished_hands() == {1: [1, 2]}


@pytest.mark.parametrize("source", ["today", "saved_games", "crashed_folder"])
@pytest.mark.slow
def test_a_reader_holds_up_a_save_or_an_upgrade_and_nothing_is_lost(source, path, request):
    save_game(1) if source == "today" else request.getfixturevalue(source)
    with another_program_reading(path):
        session = resume()
        step(session, Random(1))
        assert f"Another program is using {path}" in session.warning
    session.catch_up_on_saving()
    assert not session.warning
    session.saved.release()
    assert resume().view() == session.view()


@posix_only
def test_a_full_disk_warns_and_catches_up_when_there_is_room():
    import resource

    session, usual = start(Database()), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        play(session, 5)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert "Disk" in session.warning and finished_hands() == {1: []}
    session.close()
    assert not session.warning and finished_hands() == {1: [1, 2, 3, 4, 5]}


NO_ROOM = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
NO_PERMISSION = "os.getuid() or os.setuid(65534)"


@posix_only
@pytest.mark.parametrize("trouble", [NO_ROOM, NO_PERMISSION])
@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.slow
@pytest.mark.sweep(2)
def test_games_can_be_read_where_nothing_can_be_written(version, trouble, path, request):
    if version == 3:
        save_game(3)
    else:
        request.getfixturevalue("saved_games" if version == 1 else "crashed_folder")
    if version == 2:  # As it was left by a clean exit.
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("DELETE FROM settings")
    with TemporaryDirectory() as folder:  # Unlike pytest's folders, any user can reach it.
        copy = Path(shutil.copy(path, folder))
        if trouble == NO_PERMISSION:
            copy.chmod(0o444)
            Path(folder).chmod(0o555)
        done = command("history", before=f"os.environ['DRAFTPOKER_HOME'] = {folder!r}; {trouble}")
        assert f"{5 if version == 2 else 3} hands, unfinished" in done.stdout, done.stderr
        assert copy.read_bytes() == path.read_bytes()


@pytest.mark.parametrize("has_index", [True, False])
def test_a_version_2_folder_opens_whole_after_a_crash(has_index, crashed_folder, data_home):
    if not has_index:
        (data_home / "games.sqlite3-shm").unlink()
    assert finished_hands() == {1: [1, 2], 2: [1, 2, 3, 4, 5]}
    assert list(files_in(data_home)) == ["games.sqlite3"]
    session = resume()
    view = session.view(session.turn)
    assert (view.number, view.stacks, view.pot) == (6, (174, 216, 187, 202), 21)
    assert (view.seat, str(view.cards)) == (1, "(8s, Jh)")
    first = list_games(Database())[1]
    assert first.over and SavedGame(Database(), first.key).opinions()[0].note == "Good"


def test_a_version_2_game_goes_on_from_the_stakes_that_it_had(crashed_folder):
    table = resume().table
    assert Stakes.of(table.next_rules) == (4, (1, 2), 2, None)
    assert Stakes.of(replace(table, hands_played=6).next_rules) == (8, (2, 4), 4, None)
    assert Stakes.of(table.afresh().rules) == (1, (1, 2), 2, None)


def test_a_backup_put_back_beside_a_stale_log_opens_as_it_was(crashed_folder, path, data_home):
    log = (data_home / "games.sqlite3-wal").read_bytes()
    shutil.copyfile(FIXTURES / "games-v1.sqlite3", path)
    assert finished_hands() == {1: [1, 2], 2: [1, 2, 3]}
    assert list_games(Database())[0].names.startswith("Zoë, 山田")
    assert [each.read_bytes() for each in data_home.glob("backups/*/*-wal")] == [log]


def crash_in_a_save(path, has_written_pages):
    """Leave the file and its journal as a flat battery does, in the middle of a commit."""
    journal, before = Path(f"{path}-journal"), path.read_bytes()
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA synchronous = OFF")  # Then the journal is hot from the start.
        connection.execute("BEGIN")
        connection.execute("PRAGMA user_version = 3")
        connection.execute("REPLACE INTO hands SELECT game, number, summary, '', timing FROM hands")
        connection.execute("UPDATE games SET state = 'half written'")
        hot = journal.read_bytes()
        connection.execute("COMMIT")
    if not has_written_pages:
        path.write_bytes(before)
    journal.write_bytes(hot)


@pytest.mark.parametrize("has_written_pages", [True, False])
def test_a_crash_in_a_save_is_undone_and_its_files_are_kept(has_written_pages, path, data_home):
    save_game(3)
    crash_in_a_save(path, has_written_pages)
    before = files_in(data_home)
    assert finished_hands() == {1: [1, 2, 3]}
    assert [files_in(each) for each in data_home.glob("backups/*")] == [before]


def test_the_journal_of_a_file_that_was_moved_away_is_kept(path, data_home):
    save_game(1)
    crash_in_a_save(path, has_written_pages=True)
    path.unlink()
    save_game(2)
    assert finished_hands() == {1: [1, 2]} and list(data_home.glob("backups/*/*-journal"))


@pytest.mark.parametrize("hands_since", [1, 9])
@pytest.mark.parametrize("kind", ["a copy", "version 1"])
@pytest.mark.slow
def test_a_backup_put_back_beside_a_journal_opens_whole(kind, hands_since, path, tmp_path):
    save_game(2)
    backup = shutil.copy(path, tmp_path) if kind == "a copy" else FIXTURES / "games-v1.sqlite3"
    with closing(resume()) as session:
        play(session, 2 + hands_since)
    crash_in_a_save(path, has_written_pages=True)
    shutil.copyfile(backup, path)
    assert finished_hands() == ({1: [1, 2]} if kind == "a copy" else {1: [1, 2], 2: [1, 2, 3]})
    assert resume().view().number == (3 if kind == "a copy" else 4)


def test_a_journal_that_would_fit_a_backup_is_not_mixed_into_it(path, tmp_path):
    with closing(start(Database())) as session:
        backup, then = shutil.copy(path, tmp_path), session.view()
        for _ in range(2):
            session.play(session.view().decision.check_or_call)
    crash_in_a_save(path, has_written_pages=True)
    shutil.copyfile(backup, path)
    assert resume().view() == then


def test_a_version_2_backup_opens_whole_beside_another_files_log(crashed_folder, path, tmp_path):
    backup = shutil.copy(FIXTURES / "games-v1.sqlite3", tmp_path)
    with closing(sqlite3.connect(backup)) as connection:
        connection.executescript(";".join([*MIGRATIONS[1], "PRAGMA user_version = 2; VACUUM"]))
        connection.execute("PRAGMA journal_mode = WAL")
    shutil.copyfile(backup, path)
    assert finished_hands() == {1: [1, 2], 2: [1, 2, 3]}


@pytest.mark.parametrize("source", ["saved_games", "crashed_folder"])
def test_an_upgrade_keeps_the_file_as_it_was(source, data_home, request):
    request.getfixturevalue(source)
    before = {name: each for name, each in files_in(data_home).items() if "shm" not in name}
    finished_hands()
    assert [files_in(each) for each in data_home.glob("backups/*")] == [before]


def test_a_windows_share_is_named_as_sqlite_wants_it():
    assert sqlite_uri(PureWindowsPath(r"\\host\share\a b#.db")) == "file:////host/share/a%20b%23.db"
    assert sqlite_uri(PureWindowsPath(r"C:\games.db")) == "file:///C:/games.db"


@posix_only
def test_a_data_folder_that_others_could_read_is_closed_to_them(saved_games, data_home, path):
    data_home.chmod(0o755)
    path.chmod(0o644)
    list_games(Database())
    assert [each.stat().st_mode & 0o777 for each in (data_home, path)] == [0o700, 0o600]


def test_a_damaged_version_2_folder_is_left_untouched(crashed_folder, path, data_home, run):
    whole = path.read_bytes()
    path.write_bytes(whole[:4096] + b"x" * (len(whole) - 4096))
    before = files_in(data_home)
    status, _, err = run("history")
    assert status == 1 and "is damaged, and is left untouched" in err
    after = files_in(data_home)
    assert all(after[name] == before[name] for name in ("games.sqlite3", "games.sqlite3-wal"))


@pytest.mark.slow
def test_no_bad_byte_in_the_schema_gives_a_traceback(path, run):
    save_game(1)
    whole, refusals = path.read_bytes(), 0
    for at in range(whole.index(b"CREATE TABLE") - 20, 4096, 11):
        damaged = whole[:at] + b"\xff" + whole[at + 1 :]
        path.write_bytes(damaged)
        status, _, err = run("standings")
        if status:
            assert "is damaged, and is left untouched" in err and path.read_bytes() == damaged
            refusals += 1
    assert refusals > 20


@pytest.mark.parametrize("error", [NotImplementedError(), OSError(errno.ENOLCK, "No locks")])
def test_a_file_system_without_locks_still_saves(error, monkeypatch):
    def refuse(*_, **__):
        raise error

    monkeypatch.setattr("filelock.FileLock.acquire", refuse)
    save_game(1)
    with closing(resume()) as session:
        play(session, 2)
    assert finished_hands() == {1: [1, 2]}


@pytest.mark.skipif(os.name != "posix", reason="flock is a POSIX matter")
@pytest.mark.slow
def test_a_game_resumes_after_a_crash_where_flock_is_not_implemented():
    save_game(1)
    program = f"""
import fcntl, os
def flock(*_): raise OSError({errno.ENOSYS}, "Function not implemented")
fcntl.flock = flock
from tests.store.test_the_file import play, resume
session = resume()
play(session, session.view().number)
os._exit(bool(session.warning or session.saved.news))
"""
    for _ in range(2):
        subprocess.run([sys.executable, "-c", program], check=True)
    assert finished_hands() == {1: [1, 2, 3]}
