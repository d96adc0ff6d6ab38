"""Lists, settings, rules and rank tables, as people type and save them."""

import json

import pytest
from test_rules import RULE, crash
from test_sources import texts


@pytest.mark.parametrize("form", ["{}\u00a0", "\u3000{}", "\u200b{} \u200b", "‘{}’", "\ufeff{}"])
def test_a_pasted_url_is_read(tw, store, tmp_path, form):
    store.put("a.log", b"a\n")
    (tmp_path / "urls.txt").write_text("# run 7\n" + form.format(store.url("a.log")))
    tw.ingest(f"@{tmp_path}/urls.txt")
    assert texts(tw) == {"a.log": "a\n"}


@pytest.mark.parametrize(
    "line, message",
    [
        ("key-file: null", "null is no value"),
        ("key-file: ~", "null is no value"),
        ("key-file: “secret.key”", "curly"),
        ("key-file: ~/secret.key", "~ is not expanded"),
    ],
)
def test_a_setting_never_names_an_unmeant_file(tw, tmp_path, line, message):
    (tmp_path / "config.yaml").write_text(f"lang: en\n{line}\n")
    errors = tw.run("jobs", "--config", tmp_path / "config.yaml", check=False).stderr
    assert "config.yaml:2: key-file" in errors and message in errors


@pytest.mark.parametrize(
    "value, message",
    [
        ("null", "null is no value"),
        ("‘warming up’", "curly"),
        (r'"\bwarming\b"', "single quotes"),
        ("!warm again", "starts with !"),
    ],
)
def test_yaml_never_changes_a_pattern_unnoticed(tw, tmp_path, value, message):
    (tmp_path / "site.yaml").write_text(f"{RULE}  unless: {value}\n")
    errors = tw.run("rules", "list", "--rules", tmp_path, check=False).stderr
    assert "site.yaml:9: rule site.flux: unless" in errors and message in errors


def test_quotes_make_null_a_pattern(tw, tmp_path):
    (tmp_path / "site.yaml").write_text(f"{RULE}  unless: 'null'\n")
    assert "site.flux" in tw.run("rules", "list", "--rules", tmp_path).stdout


def server(name, *ranks):
    devices = [{"device_id": str(rank % 8), "rank_id": str(rank)} for rank in ranks]
    return json.dumps({"server_id": name, "device": devices})


def host_of_rank(tw, folder, table, rank):
    (folder / "hccl.json").write_text(table)
    lines = crash("bad").split("\n")
    (folder / "train.log").write_text("".join(f"[rank{rank}]: {line}\n" for line in lines))
    (report,) = tw.ingest(folder)
    assert report["cause"]["rank"] == rank
    return report["cause"]["host"]


TABLE = f'{{"server_list": [\n{server("node-a", 0)},\n{server("node-b", 1)}\n]}}\n'
TABLES = {
    "plain": TABLE,
    "fenced": f"```json\n{TABLE}```\n",
    "titled": f"// two nodes\n\n# of one card\n{TABLE}",
    "a server commented out": TABLE.replace("[\n", f"[\n  // {server('node-old', 1)},\n"),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_rank_table_names_the_host(tw, tmp_path, name):
    assert host_of_rank(tw, tmp_path, TABLES[name], 1) == "node-b"


def test_a_rank_table_that_lost_its_middle_blames_no_other_host(tw, tmp_path):
    servers = [server("node-a", *range(20_000)), server("node-b", *range(20_000, 40_000))]
    table = f'{{"server_list": [{", ".join(servers)}]}}\n'
    assert host_of_rank(tw, tmp_path, table, 39_999) is None
