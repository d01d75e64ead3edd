import io

import pytest

from fitzit.base.feed import Feed


@pytest.mark.parametrize(("stream", "lines"), [(None, []), (io.StringIO("sí\n"), ["sí"])])
def test_the_end_of_input_is_told_every_time(stream, lines):
    feed = Feed(stream)
    assert [feed.line(None) for _line in lines] == lines
    for _again in range(2):
        with pytest.raises(EOFError):
            feed.line(None)
