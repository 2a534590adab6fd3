"""What can go wrong with a store. Each message is one line, and holds no secret."""


class StoreError(Exception):
    """The store cannot be read or written."""


class MissingError(StoreError):
    """Nothing has been committed there yet."""

    def __init__(self, name: str) -> None:
        super().__init__(f"there is no index at {name}")


class ReadOnlyError(StoreError):
    """This user may not write there."""


class DamagedError(StoreError):
    def __init__(self, name: str, cause: str) -> None:
        remedy = "restore it from a backup, or delete it and index your files again"
        super().__init__(f"the index at {name} is damaged ({cause}): {remedy}")


class BusyError(StoreError):
    def __init__(self, name: str) -> None:
        super().__init__(f"another process is writing to the index at {name}: try again when it has finished")


class ForeignError(StoreError):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} holds something that is not an fv index: choose another place")


class FormatError(StoreError):
    def __init__(self, name: str, found: object, known: int) -> None:
        super().__init__(f"the index at {name} has format {found!r}; upgrade fv, which reads up to {known}")
