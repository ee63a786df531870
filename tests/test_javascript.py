"""Each check of the JavaScript can fail."""

import pytest

from tests import javascript
from tests.javascript import checked_files, faults_in

SOUND = """// @ts-check
import { old } from "./old.js";

/** @param {string} text */
export function show(text) {
  document.title = old(text);
}
"""


@pytest.fixture
def faults_of(tmp_path):
    (tmp_path / "old.js").write_text("export function old(x) { var y = null; return x ?? y.z; }")

    def faults_of(source):
        (tmp_path / "new.js").write_text(source, encoding="utf-8")
        return faults_in([tmp_path / "new.js"])

    return faults_of


def test_a_sound_file_passes_though_it_imports_an_untyped_one(faults_of):
    assert faults_of(SOUND) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("// @ts-check\n", "", "must start with // @ts-check"),
        ("// @ts-check\n", "export const a = 1;\n// @ts-check\n", "must start with // @ts-check"),
        ("// @ts-check\n", "// @ts-check\n// @ts-nocheck: too hard\n", "no @ts-nocheck"),
        ("  document", "  const unused = 1;\n  document", "no-unused-vars"),
        ("/** @param {string} text */", "", "implicitly has an 'any' type"),
        ("document.title", "document.titel", "'titel' does not exist"),
        ("document.title", 'document.querySelector("a").title', "possibly 'null'"),
        ("old(text)", "old([text].toSorted())", "'toSorted' does not exist"),  # nor on iOS 15
    ],
)
def test_each_kind_of_fault_is_found(faults_of, old, new, fault):
    (found,) = faults_of(SOUND.replace(old, new))
    assert fault in found


def test_a_new_file_is_checked_wherever_it_is_and_a_fault_fails_the_run(tmp_path, monkeypatch):
    (file := tmp_path / "tests" / "deep" / "new.js").parent.mkdir(parents=True)
    file.write_text("export const a = 1;\n")
    assert checked_files(tmp_path) == [file]
    monkeypatch.setattr(javascript, "checked_files", lambda: [file])
    assert javascript.main() == 1
