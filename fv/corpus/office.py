"""What Word, Excel and PowerPoint files share: a package of XML parts, and equations."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from fv.corpus.files import parse_xml
from fv.corpus.markers import raised


class Package:
    def __init__(self, archive: zipfile.ZipFile, path: Path) -> None:
        self._archive, self._path = archive, path

    def main_part(self) -> str:
        return next(target for kind, target in self.relations("").values() if kind == "officeDocument")

    def relations(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that this one refers to, by id."""
        folder, name = posixpath.split(part)
        return {
            relation.attrib["Id"]: (
                posixpath.basename(relation.attrib["Type"]),
                posixpath.normpath(posixpath.join(folder, relation.attrib["Target"])).lstrip("/"),
            )
            for relation in self.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
        }

    def elements(self, part: str, *tags: str) -> Iterator[Element]:
        with io.TextIOWrapper(self._archive.open(part), "utf-8-sig") as stream:
            for _, element in parse_xml(stream, self._path, *tags):
                yield element


def relation_id(element: Element, name: str = "id") -> str:
    """The value of r:id, whatever the file calls that namespace."""
    return next(value for key, value in element.attrib.items() if key.endswith(f":{name}"))


def equation(element: Any) -> str:
    """An equation as it is read aloud or typed: 3分の1, 10⁶, √2."""
    name = _local_name(element)
    if name == "t":
        return str(element.text or "")
    if name in ("del", "moveFrom") or name.endswith("Pr"):
        return ""
    parts = [(_local_name(child), equation(child)) for child in element]
    part = dict(parts)
    match name:
        case "f":
            numerator, denominator = part.get("num", ""), part.get("den", "")
            if numerator.isdecimal() and denominator.isdecimal():
                return f"{denominator}分の{numerator}"
            return f"{_grouped(numerator)}/{_grouped(denominator)}"
        case "sSup" | "sSubSup":
            power = part.get("sup", "")
            exponent = raised(power) if raised(power) != power else f"^{_grouped(power)}"
            return part.get("e", "") + part.get("sub", "") + exponent
        case "rad":
            return f"{raised(part.get('deg', ''))}√{_grouped(part.get('e', ''))}"
        case "d":
            return f"({','.join(text for name, text in parts if name == 'e')})"
    return "".join(text for _, text in parts)


def _local_name(element: Any) -> str:
    return str(element.tag).rpartition("}")[2]


def _grouped(term: str) -> str:
    return term if term.isalnum() else f"({term})"
