"""The commit that follows a deletion: engines only hide what is deleted, and its text must leave the disk."""

from collections.abc import Iterator
from itertools import groupby

from fv.indexing import records
from fv.indexing.analysis import Stretch, analysed
from fv.indexing.records import StoredSentence
from fv.indexing.snapshot import Snapshot
from fv_index import Record, Writer


def purge(writer: Writer, before: Snapshot) -> None:
    others: list[Record] = []

    def sentences() -> Iterator[StoredSentence]:
        for record in map(records.read, writer.purge()):
            if isinstance(record, StoredSentence):
                yield record
            elif record != records.PURGE_DUE:
                others.append(record)

    def stretches() -> Iterator[Stretch]:
        runs = groupby(enumerate(sentences()), lambda pair: (pair[1].document, pair[1].position - pair[0]))
        for (document, _), numbered in runs:
            run = [stored for _, stored in numbered]
            start = run[0].position
            keys = [records.sentence_key(document.key, stored.position) for stored in run]
            writer.delete([document.key] if len(run) == document.sentences else keys)
            previous = before.sentences([(document.key, start - 1, start)])[0][0].statement if start else ""
            yield Stretch(document, [stored.sentence for stored in run], start, previous)

    for batch in analysed(stretches()):
        writer.add(batch)
    # A record's last key is its alone.
    writer.delete([record.keys.split()[-1] for record in (*others, records.PURGE_DUE)])
    writer.add(others)
