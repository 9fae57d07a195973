import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_home(tmp_path, monkeypatch):
    """No test touches the real data folder, or depends on the terminal it is run from."""
    home = tmp_path / "data"
    monkeypatch.setenv("DRAFTPOKER_HOME", str(home))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr("draftpoker.tui.app.terminal_has_unicode", lambda: True)
    monkeypatch.setenv("COLORTERM", "truecolor")
    return home
