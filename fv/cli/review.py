"""`fv review`: a resident process that answers each line of JSON with the review of its text."""

import sys
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any

import typer

from fv.cli import console, options, stdin
from fv.cli.shared import choose_index, finish
from fv.errors import IndexAccessError, InputError
from fv.result import Verdict

# Without this check, a request that calls its sources `passages` would be answered from the index.
_FIELDS = ("id", "text", "sources", "question")


def review(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="[FILE]",
            help="JSONL: `text`, and perhaps `sources`, `question` and `id`. The default is stdin.",
            show_default=False,
        ),
    ] = stdin.DASH,
    index: options.IndexOption = None,
    corpus: options.CorpusOption = None,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    reader: options.ReaderOption = None,
    fail_on_contradicted: options.FailOption = False,
    fail_on_unknown: options.FailOnUnknownOption = False,
) -> None:
    """Check texts, such as a chatbot's answers, against their sources: JSONL in and out, line by line."""
    from fv.render.records import review_record
    from fv.tasks.judging import one_commit
    from fv.validation.validator import Validator

    verdicts: Counter[Verdict] = Counter()
    bad_rows = is_pinned = False
    with ExitStack() as stack:
        stream = sys.stdin.buffer if file == stdin.DASH else stack.enter_context(file.open("rb"))
        validator = Validator(choose_index(index, corpus, file), engine, model=model, reader=reader)
        validator.load()
        for number, line in stdin.lines(stream):
            request: dict[str, Any] = {}
            try:
                request = stdin.object_of(stdin.text_of(line))
                _check_fields(request)
                if request.get("sources") is None and not is_pinned:  # until then, there need be no index
                    stack.enter_context(one_commit(validator, without=None if file == stdin.DASH else file))
                    is_pinned = True
                found = validator.review(request["text"], request.get("sources"), request.get("question"))
            except (InputError, IndexAccessError) as error:
                answer, bad_rows = {"verdict": None, "error": str(error)}, True
                console.message(f"fv: {stdin.NAME if file == stdin.DASH else file}:{number}: {error}")
            else:
                answer = review_record(found)
                verdicts.update([found.verdict] if found.verdict else [])
                bad_rows |= any(one.problem for one in found.sentences)
            console.echo_json({"id": request.get("id", str(number)), **answer})
    finish(verdicts, bad_rows=bad_rows, on_contradicted=fail_on_contradicted, on_unknown=fail_on_unknown)


def _check_fields(request: dict[str, Any]) -> None:
    if unknown := [name for name in request if name not in _FIELDS]:
        raise InputError(f"no field is called {unknown[0]!r}: choose from {', '.join(_FIELDS)}")
    if "text" not in request:
        raise InputError('no "text" field')
