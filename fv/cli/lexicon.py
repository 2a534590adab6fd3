"""`fv lexicon`: look words up, keep your own entries, and compile the tables."""

import csv
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fv.cli import console
from fv.errors import InputError, require_extra
from fv.render.safe import spreadsheet_cell

if TYPE_CHECKING:
    from fv.lexicon.build import Corpus

app = typer.Typer(no_args_is_help=True, help="Look words up, and teach fv your own synonyms and antonyms.")

CorpusArgument = Annotated[list[Path], typer.Argument(metavar="CORPUS...", help="Files or folders of text.")]
ExcludeOption = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="JSONL whose `document` fields name documents to leave out."),
]
OutputOption = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="DIR", help="Where to write, instead of your own lexicon."),
]


@app.command()
def lookup(
    word: Annotated[str, typer.Argument(help="A word in its dictionary form.")],
    other: Annotated[str | None, typer.Argument(help="A claim's word, to compare it with.")] = None,
) -> None:
    """Show a word's relations, or how it stands to another word."""
    from fv.lexicon import Lexicon

    word = _word(word)
    lexicon = Lexicon.open()
    if other is not None:
        other = _word(other)
        console.echo(f"relation: {lexicon.relate(word, other)}")
        console.echo(f"siblings: {'yes' if lexicon.are_siblings(word, other) else 'no'}")
        console.echo(f"Wu-Palmer: {lexicon.wu_palmer(word, other):.2f}")
        console.echo(f"verb similarity: {lexicon.verb_similarity(word, other):.2f}")
        return
    related = {
        "synonyms": lexicon.synonyms(word),
        "is a kind of": lexicon.hypernyms(word),
        "antonyms": lexicon.antonyms(word),
        "similar verbs": lexicon.similar_verbs(word),
    }
    for name, words in related.items():
        if words:
            console.echo(f"{name}: {'、'.join(sorted(words))}")
    if not any(related.values()):
        console.message(f"The lexicon has no relations for {word}. Give a word in its dictionary form.")


@app.command()
def add(files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="TSV, CSV or xlsx.")]) -> None:
    """Keep a table's entries. Its columns are word, relation (synonym, is-a, antonym, none) and other."""
    from fv.lexicon import user

    facts = [fact for file in files for fact in user.read_entries(file)]
    added, replaced = user.add_entries(user.folder(), facts)
    console.message(f"Entries added: {added}, replaced: {replaced}.")


@app.command("list")
def list_entries() -> None:
    """Print your own entries, as a TSV file that `add` reads."""
    from fv.lexicon import user

    rows = [("word", "relation", "other")]
    rows += [(fact.word, fact.relation, fact.other) for fact in user.load_entries(user.folder())]
    writer = csv.writer(sys.stdout, delimiter="\t", lineterminator="\n")
    writer.writerows(map(spreadsheet_cell, row) for row in rows)


@app.command()
def remove(
    word: Annotated[str, typer.Argument(help="Remove your entries that name this word.")],
    other: Annotated[str | None, typer.Argument(help="Only the entry that names this word too.")] = None,
) -> None:
    """Remove entries of your own."""
    from fv.lexicon import user

    words = [_word(each) for each in (word, other) if each is not None]
    removed = user.remove_entries(user.folder(), *words)
    if not removed:
        raise InputError(f"none of your entries names {' and '.join(words)}: see `fv lexicon list`")
    for fact in removed:
        console.message(f"Removed: {fact.word} {fact.relation} {fact.other}")


@app.command()
def verbs(corpus: CorpusArgument, exclude: ExcludeOption = None, output: OutputOption = None) -> None:
    """Learn which verbs are similar from a large corpus, in addition to the shipped table."""
    from fv.lexicon.build import build_verbs

    require_extra("train", "comparing verbs")
    folder = _writable(output)
    with console.progress_bar("Comparing verbs"):
        count = build_verbs(_corpus(corpus, exclude), folder)
    console.message(f"Wrote the neighbours of {count:,} verbs to {folder}.")


@app.command()
def build(
    corpus: CorpusArgument,
    juman: Annotated[Path, typer.Option(metavar="DIR", help="JUMAN's folder, with dic/ and wikipediadic/.")],
    wordnet: Annotated[Path, typer.Option(metavar="DIR", help="Princeton WordNet 3.0's folder.")],
    japanese_wordnet: Annotated[Path, typer.Option(metavar="FILE", help="wn-data-jpn.tab of OMW 1.4.")],
    exclude: ExcludeOption = None,
    output: OutputOption = None,
) -> None:
    """Compile the whole lexicon from dictionaries and a corpus of encyclopedia articles."""
    from fv.lexicon.build import build_lexicon

    require_extra("train", "compiling the lexicon")
    folder = _writable(output)
    with console.progress_bar("Compiling the lexicon"):
        count = build_lexicon(juman, wordnet, japanese_wordnet, _corpus(corpus, exclude), folder)
    console.message(f"Wrote a lexicon of {count:,} spellings to {folder}.")


def _writable(output: Path | None) -> Path:
    from fv.lexicon import user
    from fv.tasks.outputs import check_folder

    folder = output or user.folder()
    check_folder(folder)
    return folder


def _word(text: str) -> str:
    from fv.language.text import normalize
    from fv.lexicon.user import MAX_WORD

    if len(text) > MAX_WORD or not (word := normalize(text)):
        raise InputError(f"give a word of 1 to {MAX_WORD} characters")
    return word


def _corpus(paths: list[Path], exclude: list[Path] | None) -> "Corpus":
    from fv.corpus import find_files
    from fv.corpus.files import read_jsonl
    from fv.lexicon.build import Corpus

    files = find_files(paths)
    for path in files.passed_over:
        console.message(f"Passed over {path}: not a format that fv reads.")
    excluded = set()
    for path in exclude or ():
        for line, row in read_jsonl(path):
            if "document" not in row:
                raise InputError(f"{path}:{line}: no `document` field")
            excluded.add(str(row["document"]))
    return Corpus(files.readable, excluded)
