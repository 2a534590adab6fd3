"""`fv tui`: the interactive interface."""

from fv.cli import options


def tui(
    index: options.IndexOption = None,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    reader: options.ReaderOption = None,
) -> None:
    """Check claims interactively."""
    import fv_tui

    fv_tui.run(index, engine, model, reader)
