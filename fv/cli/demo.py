"""`fv demo`: three claims against the example textbook, which is in the package."""

from fv import settings
from fv.cli import console, options
from fv.cli.check import check

_CLAIMS = [
    "金閣を建てたのは足利義満である。",
    "源頼朝は1185年に征夷大将軍に任じられた。",
    "織田信長はフランスに使節を送った。",
]


def demo(engine: options.EngineOption = None) -> None:
    """Check three claims against the example textbook."""
    check(_CLAIMS, corpus=[settings.example_dir() / "textbook.md"], engine=engine)
    console.message(f"The textbook and more examples are in {settings.example_dir()}")
