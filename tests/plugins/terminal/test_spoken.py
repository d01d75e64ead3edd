"""Ordinary sentences at a terminal and through a pipe."""

from fitzit import open_game
from support.sitting import events_of, run, setup_args
from support.terminal import TAB, Terminal


def test_a_whole_game_in_sentences_alone(tmp_path):
    save = tmp_path / "g.fitzit"
    with Terminal("run", *setup_args(tmp_path), "--rule", "pile=7", "--save", save) as t:
        t.see("Pasa el teclado a Ana")
        t.say("", "Mano de Ana")
        t.say("Abandonar?", "Parece una pregunta")
        t.say("pongo la a y la b con la 1", "¿Qué objeto")
        t.say("es una tetera", "Ana nombra «tetera»")
        t.say("no estoy de acuerdo", "¿Quién dice")
        t.say("Caro", "¿Qué carta no encaja?")
        t.say("la 2", "Caro desafía la carta 2")
        t.say("la mía es de porcelana", "A votar")
        t.say("claro que sí", "¿aceptan")
        t.say("vale", "Pasa el teclado a Beto")
        t.say("", "Mano de Beto")
        t.say("quiero cambiar la a y la e", "Pasa el teclado a Caro")
        t.say("", "Mano de Caro")
        t.say("no tengo nada, paso", "Pasa el teclado a Ana")
        t.say("", "Mano de Ana")
        t.say("pongo todas debajo de la 3, un tren", "Ana nombra «tren»")
        t.say("a Beto le vale", "Caro>")
        t.say("yo acepto", "¡Gana Ana!")
    assert open_game(save).view().winners == ("Ana",)


def test_tab_brings_back_a_refused_line_mended(tmp_path):
    with Terminal("run", *setup_args(tmp_path, "Ana,bot:easy"), "--save", tmp_path / "g.fitzit") as t:
        t.see("Mano de Ana")
        t.say("jugar 7 a fila: tetera", "«jugar 1 a fila: tetera»")
        t.press(TAB)
        t.see("Ana> jugar 1 a fila: tetera")


def test_a_pipe_takes_sentences_and_tells_chat_from_a_refusal(tmp_path):
    lines = ["pongo la a con la 1: taza", "qué tarde es", "Caro desafía la 2", "tienes razón, Caro"]
    events = events_of(run(tmp_path, *lines, more=["--json"]).stdout)
    told = [(event["event"], event.get("topic") or event.get("side")) for event in events if event["event"] != "prompt"]
    assert {("played", "Ana"), ("answer", "talk"), ("challenged", "Caro"), ("conceded", "Ana")} <= set(told)
    assert "refused" not in dict(told)


def test_a_transcript_says_back_a_sentence_but_not_a_vote(tmp_path):
    out = run(tmp_path, "pongo la a con la 1: taza", "Beto: la 2 no pega", "argumentar: sí", "yo creo que no").stdout
    assert "Entendido: «jugar 1 a fila: taza»" in out
    assert "yo creo" not in out
    assert "«votar no»" not in out.split("> …")[1]
