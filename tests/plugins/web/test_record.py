"""The file in which a party keeps its links."""

import os

import pytest

from fitzit import FitzitError, speaking
from fitzit_plugins.web.record import FORMAT, Guest, Record, TableRecord, record_of


def test_it_is_found_by_any_of_its_games_and_is_for_its_owner_alone():
    record = Record(guests=[Guest("Ana")], tables=[TableRecord("a" * 32)], earlier=[TableRecord("b" * 32)])
    record.save()
    assert [record_of(letter * 32) for letter in "abc"] == [record, record, None]
    assert record_of(record.screen) is None
    assert os.name != "posix" or record.path.stat().st_mode & 0o077 == 0


def test_one_that_is_newer_or_damaged_says_so_and_stops_no_other_party():
    newer, other = Record(format=FORMAT + 1, tables=[TableRecord("a" * 32)]), Record(tables=[TableRecord("b" * 32)])
    other.save()
    newer.save()
    with speaking("en"), pytest.raises(FitzitError, match="newer fitzit"):
        record_of("a" * 32)
    newer.path.write_bytes(newer.path.read_bytes()[:-1])
    with speaking("en"), pytest.raises(FitzitError, match="is damaged"):
        record_of("a" * 32)
    assert record_of("b" * 32) == other
