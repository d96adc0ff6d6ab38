"""What `cmake --install` and `cpack` give: a program that needs no checkout, and its manual."""

import gzip
import os
import pwd
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness import BINARY, ROOT, TIMEOUT_SECONDS, Trainwatch, require, run_on_terminal

BUILD = BINARY.parent
plain_build_only = pytest.mark.skipif(
    any(mark in BINARY.read_bytes() for mark in (b"__asan_init", b"__tsan_init", b".gcda")),
    reason="an instrumented build is not shipped",
)


def output_of(*command, **keywords):
    result = subprocess.run(
        command, capture_output=True, text=True, timeout=TIMEOUT_SECONDS, **keywords
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    require((BUILD / "cmake_install.cmake").exists(), "the program is not in its build folder")
    folder = tmp_path_factory.mktemp("prefix")
    output_of("cmake", "--install", BUILD, "--prefix", folder)
    return folder


@pytest.fixture(scope="module")
def flags():
    """Each command's flags, as its help lists them."""
    names = re.findall(r"^  ([a-z]+(?: [a-z]+\b)?)", output_of(BINARY, "--help"), re.M)
    assert {"ingest", "watch add", "db stop"} <= set(names)
    helps = {name: output_of(BINARY, *name.split(), "--help") for name in names}
    return {name: set(re.findall(r"^  (--[a-z-]+)", helps[name], re.M)) for name in names}


def test_the_installed_program_runs_elsewhere(prefix, tw, serve, tmp_path):
    tw.binary = prefix / "bin" / "trainwatch"
    job = prefix / "share/doc/trainwatch/examples/failed-job"
    assert "ran out of NPU memory" in tw.run("ingest", job, cwd=tmp_path).stdout
    assert serve(tw).get("/").status == 200


@plain_build_only
def test_the_program_is_stripped_and_hardened(prefix):
    program = prefix / "bin" / "trainwatch"
    facts = output_of("readelf", "--wide", "--headers", "--dynamic", "--dyn-syms", program)
    for sign in ("NOW PIE", "GNU_RELRO", "__stack_chk_fail", "printf_chk"):
        assert sign in facts
    assert re.search(r"GNU_STACK .* RW ", facts)
    assert not re.search(r"\.symtab|\.debug_|RUNPATH", facts)
    assert os.fsencode(f"{ROOT}/") not in program.read_bytes()


@plain_build_only
def test_the_package(prefix, tmp_path):
    require(shutil.which("dpkg-shlibdeps"), "dpkg-dev is not installed")
    output_of("cpack", "-G", "DEB", "-B", tmp_path, cwd=BUILD)
    [package] = tmp_path.glob("*.deb")
    depends = output_of("dpkg-deb", "--field", package, "Depends")
    assert "libpq5" in depends and "ca-certificates" in depends and "cmocka" not in depends
    assert "postgresql" in output_of("dpkg-deb", "--field", package, "Recommends")
    tree = tmp_path / "tree"
    output_of("dpkg-deb", "--raw-extract", package, tree)
    [settings] = (tree / "DEBIAN/conffiles").read_text().split()
    assert Path(f"{tree}{settings}").read_text() == (ROOT / "examples/trainwatch.yaml").read_text()
    assert (tree / "usr/lib/systemd/system/trainwatch.service").exists()
    assert "Chart.js" in (tree / "usr/share/doc/trainwatch/copyright").read_text()


def test_the_man_page_has_every_command_and_option(prefix, flags):
    page = gzip.decompress((prefix / "share/man/man1/trainwatch.1.gz").read_bytes()).decode()
    terms = re.findall(r"^\.TP\n\\fB(.*?) ?\\f[IR]", page, re.M)
    terms = {term.replace("\\&", "").replace("\\-", "-") for term in terms}
    assert terms == set(flags).union(*flags.values(), ["--version"])


def complete_in_bash(prefix, lines):
    script = f"source {prefix}/share/bash-completion/completions/trainwatch\n"
    for line in lines:
        words = " ".join(f"'{word}'" for word in line.replace("=", " = ").split(" "))
        script += f"COMP_WORDS=(trainwatch {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))\n"
        script += '_trainwatch; echo "${COMPREPLY[@]}"\n'
    return output_of("bash", "-c", script).splitlines()


def complete_in_fish(prefix, lines):
    script = f"source {prefix}/share/fish/vendor_completions.d/trainwatch.fish\n"
    for line in lines:
        script += f"echo (complete -C 'trainwatch {line}' | string replace -ra '\\t.*|--.*=' '')\n"
    return output_of("fish", "--no-config", "-c", script).splitlines()


def complete_in_zsh(prefix, lines):
    """zsh completes only in its line editor, so this types at a terminal."""
    script = f"""
        fpath=({prefix}/share/zsh/site-functions $fpath); autoload compinit; compinit -u -D
        compadd() {{ local -a found; builtin compadd -O found "$@"; offered+=($found) }}
        try() {{ offered=(); BUFFER="trainwatch $1"; CURSOR=$#BUFFER; zle complete-word }}
        zle-line-init() {{
            for line in {" ".join(f"'{line}'" for line in lines)}; do
                try $line; print -r -- "<<$offered>>"
            done
            exit
        }}
        zle -N zle-line-init
    """
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, ".zshrc").write_text(script)
        command = ["timeout", "--foreground", "-sKILL", "120", "zsh", "--no-global-rcs", "-i"]
        environment = os.environ | {"ZDOTDIR": folder, "TERM": "xterm"}
        _, received = run_on_terminal(command, environment, start_new_session=True)
    return re.findall(r"<<(.*?)>>", received)


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_completion(prefix, flags, shell):
    require(shutil.which(shell), f"{shell} is not installed")
    expected = {f"{name} --": offered | {"--version"} for name, offered in flags.items()}
    expected |= {
        "": {name.split()[0] for name in flags},
        "wa": {"watch"},
        "watch ": {"add", "list", "remove"},
        "why job --lang ": {"en", "zh"},
        "why job --lang=z": {"zh"},
        "why job --tenant ": set(),
        "logs job --tenant watch --lev": {"--level"},
    }
    complete = {"bash": complete_in_bash, "zsh": complete_in_zsh, "fish": complete_in_fish}[shell]
    offers = [set(line.split()) for line in complete(prefix, list(expected))]
    assert dict(zip(expected, offers)) == expected


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as two users")
def test_what_root_adds_first_is_the_services_to_use():
    account = pwd.getpwnam("nobody")
    as_service = {"user": account.pw_uid, "group": account.pw_gid}
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        (home / "postgres").mkdir()
        for path in (home, home / "postgres"):
            os.chown(path, account.pw_uid, account.pw_gid)
        tw = Trainwatch(home)
        tw.binary = Path(shutil.copy(tw.binary, home))
        try:
            tw.run("watch", "add", "https://127.0.0.1/run7/a.log?Signature=x")
            tw.run("ingest", ROOT / "examples" / "failed-job")
            tw.run("db", "stop")
            assert "run7" in tw.run("watch", "list", cwd=home, **as_service).stdout
        finally:
            tw.run("db", "stop")
        assert (home / "secret.key").exists()
        assert [path for path in home.rglob("*") if path.lstat().st_uid == 0] == [tw.binary]
