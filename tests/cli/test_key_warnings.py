"""Most authors never run `qgen check`, so every command that sets a key says what looks wrong in it."""

from pathlib import Path

import pytest

SOUND = """
title: A layer
given:
  W: matrix(2, 2, integer(2, 9))
  x: vector(2, integer(2, 9))
  k: decimal(0.5, 2)
text: Take << show(W, x, k) >>.
steps:
  y: {value: sum(W @ x), ask: Add up $Wx$.}
  L: k**3
  g: {value: 3 * k**2, is: 'grad(L, k)', ask: Give the slope of $k^3$.}
"""
COMMANDS = [
    "generate layer --format tex",
    "generate layer --format tex --copies 2",
    "preview layer",
    "export canvas layer -n 1",
]


def save(text):
    Path("templates").mkdir(exist_ok=True)
    Path("templates/layer.yaml").write_text(text, encoding="utf-8")


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("right", "typo", "line", "cure"),
    [("W @ x", "W * x", 9, "write `@`"), ("0.5, 2", "0,5, 2", 6, "Write 0.5"), ("3 * k", "2 * k", 11, "Disagrees")],
)
def test_a_likely_wrong_key_is_pointed_out_once(run, command, right, typo, line, cure):
    save(SOUND.replace(right, typo))
    done = run(*command.split())
    assert (done.exit_code, done.stderr.count(f"layer.yaml:{line}:"), cure in done.stderr) == (0, 1, True)


@pytest.mark.parametrize("command", COMMANDS)
def test_a_sound_template_gets_no_warning(run, command):
    save(SOUND)
    assert not run(*command.split()).stderr


def test_a_correction_with_a_typo_is_pointed_out(run):
    save(SOUND)
    run("generate", "layer", "--format", "tex", "-o", "exam")
    save(SOUND.replace("W @ x", "W * x"))
    assert "write `@`" in run("rekey", "exam", "--dry-run").output


@pytest.mark.parametrize(("site", "is_named"), [("moodle", False), ("canvas", True)])
def test_an_export_names_a_part_whose_own_credits_the_site_lacks(run, site, is_named):
    options = "tables:\n  o:\n    p: {text: P}\n    q: {text: Q, credit: 50%}\n"
    save(f"title: T\n{options}steps:\n  best: {{type: choice, options: o, value: p, ask: Pick.}}\n")
    assert ("`best` of layer without its options' `credit`" in run("export", site, "layer", "-n", 1).stderr) == is_named
