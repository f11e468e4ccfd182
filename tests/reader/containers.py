"""Writes a bank of records in each container, with Python's own CSV, JSON and XML writers."""

import csv
import io
import json
from functools import partial
from xml.etree import ElementTree


def flat(value):
    """A table and XML hold a list or an object as its JSON text."""
    if value is None:
        return ""
    return value if isinstance(value, str) else json.dumps(value)


def as_table(records, **dialect):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(records[0]), **dialect)
    writer.writeheader()
    writer.writerows({name: flat(value) for name, value in record.items()} for record in records)
    return out.getvalue()


def as_json_lines(records, **style):
    return "".join(json.dumps(record, **style) + "\n" for record in records)


def as_wrapped_list(records, **style):
    return json.dumps({"version": 2, "totals": {"puzzle_accuracy": 0.5}, "records": records}, **style)


def as_map(records, **style):
    return json.dumps({f"p{number:03}": record for number, record in enumerate(records)}, **style)


def as_xml(records, has_attributes):
    bank = ElementTree.Element("bank")
    for record in records:
        element = ElementTree.SubElement(bank, "record")
        for name, value in record.items():
            tag = name if name.isidentifier() else "_" + "".join(filter(str.isalnum, name))
            if has_attributes:
                element.set(tag, flat(value))
            else:
                ElementTree.SubElement(element, tag).text = flat(value)
    ElementTree.indent(bank)
    return ElementTree.tostring(bank, encoding="unicode") + "\n"


CONTAINERS = {
    "CSV": as_table,
    "CSV in quotes": partial(as_table, quoting=csv.QUOTE_ALL, lineterminator="\n"),
    "semicolons": partial(as_table, delimiter=";"),
    "TSV": partial(as_table, delimiter="\t", lineterminator="\n"),
    "JSON Lines": as_json_lines,
    "JSON Lines with sorted keys": partial(as_json_lines, sort_keys=True, ensure_ascii=False),
    "a JSON list": partial(json.dumps, indent=2),
    "a wrapped JSON list": partial(as_wrapped_list, separators=(",", ":")),
    "a JSON map": partial(as_map, sort_keys=True),
    "XML elements": partial(as_xml, has_attributes=False),
    "XML attributes": partial(as_xml, has_attributes=True),
}
