from hypothesis import given
from hypothesis import strategies as st

from fitzit.base.streams import lines_of

LINES = ["jugar 1 a fila: champú", "", "Toño: argumentar: «sí»", "pasar"]
ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@given(st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n", "\r"]), st.integers(1, 40), st.booleans())
def test_any_encoding_and_line_end_in_chunks_of_any_size(encoding, end, size, ends_line):
    data = (end.join(LINES) + end * ends_line).encode(encoding)
    assert list(lines_of(data[at : at + size] for at in range(0, len(data), size))) == LINES


def test_a_line_is_given_before_the_next_is_asked_for():
    def chunks():
        yield b"?\n"
        raise AssertionError("read too far")

    assert next(lines_of(chunks())) == "?"


def test_an_endless_line_is_cut():
    long, short = lines_of([b"x" * 60_000] * 100 + [b"\npasar\n"])
    assert len(long) == 64 * 1024 and short == "pasar"
