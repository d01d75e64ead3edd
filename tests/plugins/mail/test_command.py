"""`fitzit mail`, and the settings file."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import fitzit
from fitzit_plugins.mail.providers import providers
from fitzit_plugins.mail.settings import Server, load_settings, password_of, schema_text
from support.command import fitzit as command
from support.mail_servers import ADDRESS, PASSWORD, Certificates, Dovecot, Smtp, free_port, write_settings

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "format-1" / "mail.toml"


def test_format_1_always_opens():
    Draft7Validator.check_schema(json.loads(schema_text()))
    settings = load_settings(FORMAT_1)
    assert settings.imap == Server("imap.example.org", 993, "tls", "partidas", "Juegos")
    assert settings.smtp == Server("smtp.example.org", 587, "starttls")
    assert (settings.address, settings.auth, settings.check_every) == ("partidas@example.org", "oauth2", 30)
    assert settings.password_command == ("token", "partidas")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format = 1", "format = 2\nnovelty = 1", "Upgrade fitzit"),
        ("port = 993", 'port = "993"', ":14: «imap.port» must be a whole number from 1 to 65535"),
        ("port = 587", "prot = 587", "Did you mean «port»?"),
        ('"starttls"', '"none"', 'one of: "tls", "starttls"'),
        ("[smtp]", "[smtp", ":19: Each line is a [heading]"),
        ("format = 1", f'password = "{PASSWORD}"', ":2: A password never goes in this file"),
        ("format = 1", f"password = {PASSWORD}", 'password = "…"'),
        ("format = 1", f'password_env = "{PASSWORD}"', "not the password itself"),
        ("format = 1", 'password_env = "X"', "only one of"),
        ('address = "partidas@example.org"', "", "«address» is missing"),
        ('address = "partidas@', 'address = "', "must be an address"),
    ],
)
def test_bad_settings_say_what_and_where(tmp_path, old, new, words):
    path = tmp_path / "mail.toml"
    path.write_text(FORMAT_1.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-16")
    with fitzit.speaking("en"), pytest.raises(fitzit.FitzitError) as caught:
        load_settings(path)
    assert words in str(caught.value)
    assert PASSWORD not in str(caught.value)


@pytest.mark.parametrize("code", ["pass", f"print('{PASSWORD}'); exit('{PASSWORD}')"])
def test_a_failed_password_command_shows_nothing_of_itself(tmp_path, code):
    path = tmp_path / "mail.toml"
    text = FORMAT_1.read_text(encoding="utf-8")
    path.write_text(text.replace('["token", "partidas"]', json.dumps([sys.executable, "-c", code])), encoding="utf-8")
    with pytest.raises(fitzit.TransportError, match="password_command") as caught:
        password_of(load_settings(path))
    assert PASSWORD not in str(caught.value)


@pytest.mark.parametrize("name", providers())
def test_setup_writes_each_provider(tmp_path, name):
    command("mail", "setup", ADDRESS, "--provider", name, cwd=tmp_path)
    settings, known = load_settings(tmp_path / "mail.toml"), providers()[name]
    assert (settings.imap, settings.smtp, settings.auth) == (known.imap, known.smtp, known.auth)


def test_setup_asks_for_what_it_lacks_and_replaces_nothing(tmp_path):
    assert "--imap" in command("mail", "setup", ADDRESS, "--lang", "en", cwd=tmp_path, status=2).stderr
    (tmp_path / "mail.toml").write_text("mine")
    assert "--force" in command("mail", "setup", ADDRESS, "--provider", "gmail", cwd=tmp_path, status=1).stderr
    assert (tmp_path / "mail.toml").read_text() == "mine"


def test_help_lists_mail_and_loads_no_plugin():
    code = (
        "import sys; from fitzit.cli.main import run; run(['--help']); "
        "assert not [name for name in sys.modules if name.startswith('fitzit_plugins')]"
    )
    assert "\n  mail " in subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.decode()


def test_a_third_party_adds_commands_but_takes_none(tmp_path):
    (tmp_path / "extra.py").write_text(
        "import click, fitzit\n@fitzit.hookimpl\ndef fitzit_commands():\n"
        "    return [click.Command(n, callback=lambda: print('mine', fitzit.language())) for n in ('wave', 'mail')]\n"
    )
    (info := tmp_path / "extra-1.dist-info").mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: extra\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[fitzit]\nextra = extra\n")
    env = {"PYTHONPATH": str(tmp_path)}
    assert command("wave", "--lang", "en", env=env).stdout == "mine en\n"
    assert "setup" in command("mail", "--help", env=env).stdout
    assert "«wave»" in command("--no-plugins", "wave", env=env, status=2).stderr


def test_from_setup_to_a_test_message(tmp_path, account, certificates):
    imap, smtp = f"127.0.0.1:{account.imap.ports['starttls']}:starttls", f"127.0.0.1:{account.smtp.port}:starttls"
    servers = ["--imap", imap, "--smtp", smtp, "--ca-file", certificates.ca_file]
    command("mail", "setup", ADDRESS, *servers, "--force", cwd=tmp_path)
    assert command("mail", "check", cwd=tmp_path).stdout.count("✓") == 8
    assert account.sent == []
    command("mail", "check", "--send-to", "ana@example.org", cwd=tmp_path)
    assert [message["To"] for message in account.sent] == ["ana@example.org"]


@pytest.mark.parametrize(("auth", "secret"), [("oauth2", "ya29.token"), ("password", "contraseña")])
def test_a_token_or_an_accent_from_a_command(with_dovecot, tmp_path, certificates, auth, secret):
    printer = [sys.executable, "-X", "utf8", "-c", f"print({secret!a})"]
    with Dovecot(certificates, secret) as imap, Smtp(certificates, "tls", secret) as smtp:
        command("mail", "check", write_settings(tmp_path / "m.toml", imap, smtp, auth=auth, password_command=printer))
        assert smtp.logins == 1


def test_check_names_the_step_that_fails(tmp_path, account):
    def complaints(password=PASSWORD, **changes):
        path = write_settings(tmp_path / "other.toml", account.imap, account.smtp, **changes)
        done = command("mail", "check", path, "--lang", "en", env={"FITZIT_MAIL_PASSWORD": password}, status=1)
        assert not password or password not in done.stdout + done.stderr
        return done.stderr

    here = {"host": "127.0.0.1", "port": account.imap.ports["tls"]}
    assert "set the environment variable FITZIT_MAIL_PASSWORD" in complaints("")
    assert complaints(ca_file=None).count("certificate cannot be trusted") == 2
    assert account.smtp.logins == account.imap.logins() == 0
    assert complaints("wrong-Xy7").count("The login failed") == 2
    assert "refused. Check «port»" in complaints(imap=here | {"port": free_port()})
    assert 'try security = "starttls"' in complaints(imap=here | {"port": account.imap.ports["starttls"]})
    assert "«Año» does not open" in complaints(imap=here | {"folder": "Año"})


def test_no_password_goes_to_a_server_with_another_name_or_no_tls(with_dovecot, tmp_path):
    certificates = Certificates(tmp_path, "other.example.org")
    with Dovecot(certificates) as imap, Smtp(certificates, "none") as smtp:
        path = write_settings(tmp_path / "m.toml", imap, smtp, "starttls")
        done = command("mail", "check", path, "--lang", "en", env={"FITZIT_MAIL_PASSWORD": PASSWORD}, status=1)
        assert done.stderr.count("the password was not sent") == 2
        assert smtp.logins == imap.logins() == 0
