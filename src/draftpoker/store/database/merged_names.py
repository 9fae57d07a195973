"""Names that the standings count as one person's. The games themselves are never changed."""

from draftpoker.store.database.connection import Database


def merged_names(database: Database) -> dict[str, str]:
    """For each merged name, in lower case, the name that it is counted under."""
    if not database.exists:
        return {}
    with database.transaction() as connection:
        rows = connection.execute("SELECT name, counted_as FROM merged_names")
        return {str(name): str(counted_as) for name, counted_as in rows}


def counted_as(name: str, merged: dict[str, str]) -> str:
    return merged.get(name.casefold(), name)


def merge_names(database: Database, old: str, new: str) -> None:
    """Count both names as `new`, along with any that either is already merged with."""
    merged = merged_names(database)
    both = {counted_as(name, merged).casefold() for name in (old, new)}
    names = both | {name for name, target in merged.items() if target.casefold() in both}
    with database.transaction(writing=True) as connection:
        connection.execute("DELETE FROM merged_names WHERE name = ?", (new.casefold(),))
        connection.executemany(
            "INSERT OR REPLACE INTO merged_names VALUES (?, ?)",
            [(name, new) for name in names - {new.casefold()}],
        )


def separate_name(database: Database, name: str) -> None:
    """Give a name that was merged into another its own record again."""
    with database.transaction(writing=True) as connection:
        connection.execute("DELETE FROM merged_names WHERE name = ?", (name.casefold(),))
