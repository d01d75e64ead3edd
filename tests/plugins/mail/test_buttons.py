"""The `mailto:` buttons of a message, pressed as a mail program would."""

import re
from email.message import EmailMessage

import pytest

from fitzit import events, understand
from fitzit_plugins.mail.reading.replies import read_reply
from support.mail import Host, buttons_of, page_of, pressed, text_of

PLAY = "jugar 1 a b c d fila: taza"


def press(host, name, label, to=-1):
    host.post.deliver(pressed(host.mail(name)[to], label, "\n\nEnviado desde mi iPhone").as_bytes())
    return host.tick().game.view()


def test_a_play_is_settled_by_buttons_alone_through_the_servers(tmp_path, account):
    host = Host(tmp_path / "años & más + 100%.fitzit", account).tick()
    assert buttons_of(host.mail("Ana")[-1]) == {}
    host.say("Ana", PLAY)
    assert len(buttons_of(host.mail("Caro")[-1])) == 1 + 5 + 1
    assert press(host, "Beto", "Desafiar la 3").dispute.card.number == 3
    host.say("Ana", "argumentar: la mía sí")
    assert press(host, "Caro", "✓ Vale").phase == "challenge"
    assert not any("la 3" in label for label in buttons_of(host.mail("Caro")[-1]))
    assert press(host, "Caro", "No es un objeto").dispute.card is None
    host.say("Ana", "argumentar: se toca")
    press(host, "Beto", "✓ Vale")
    press(host, "Beto", "Acepto")
    assert press(host, "Caro", "Acepto").phase == "gift"
    assert press(host, "Ana", "a Caro").side_named("Caro").cards == 16
    host.say("Beto", "jugar 1 a columna: piano")
    press(host, "Ana", "Desafiar la 6")
    host.say("Beto", "argumentar: suena")
    view = press(host, "Caro", "No vale")
    assert [event.stays for event in view.history if isinstance(event, events.Ruled)] == [True, True, False]
    assert not any("Rechazado" in text_of(message) for message in account.sent)


def test_a_button_of_an_old_message_does_not_answer_a_later_play(host):
    host.say("Ana", "jugar 1 a fila: taza")
    old = len(host.mail("Caro")) - 1
    press(host, "Caro", "Acepto")
    host.say("Beto", "jugar 1 a columna: piano")
    assert press(host, "Caro", "Acepto", old).waiting_for == host.game.view().waiting_for
    assert "Caro" in host.game.waiting_for and "Rechazado: «aceptar»" in host.last("Caro")


def test_a_link_follows_rfc_6068_and_holds_only_its_own_seats_secret(tmp_path, maildirs, monkeypatch):
    monkeypatch.setenv("FITZIT_MAIL_FROM", "mesa+a&b?c@example.org")
    host = Host(tmp_path / "ñ #1 a=b.fitzit", maildirs).tick().say("Ana", PLAY)
    message, value = host.mail("Beto")[-1], r"([\w.~-]|%[0-9A-F]{2})+"
    for link in buttons_of(message).values():
        assert re.fullmatch(rf"mailto:{value}@{value}\?subject={value}&body={value}", link, re.ASCII)
    new = pressed(message, "Acepto")
    assert (new["To"], new["Subject"]) == ("mesa+a&b?c@example.org", f"Re: {message['Subject']}")
    assert message["Subject"][-20:] not in page_of(host.mail("Caro")[-1])


def test_a_remark_cannot_pass_for_a_button(host):
    host.say("Beto", 'decir: <a href="mailto:?body=abandonar">Acepto</a>')
    message = host.mail("Ana")[-1]
    assert "abandonar" in page_of(message) and message["Subject"][-20:] not in page_of(message)


@pytest.mark.parametrize("marked", [True, False])
def test_quoting_the_buttons_makes_no_move(host, marked):
    page = page_of(host.say("Ana", PLAY).mail("Beto")[-1])
    reply = EmailMessage()
    reply.set_content(page if marked else re.sub(r"\[/?fitzit[^]]*\]", "", page), subtype="html")
    lines = read_reply(reply.as_bytes()).lines
    assert not (marked and lines)
    assert [line for line in lines if understand(line, host.game.view("Beto")).outright] == []


def test_an_offered_line_is_a_button_that_sends_it(host):
    chat = '¿«sí» & <nunca>? 100% "x+z"'
    press(host.say("Beto", chat), "Beto", "100%")
    assert host.remarks() == [chat]
    assert buttons_of(host.mail("Beto")[-1]) == {}
