"""Joining modules, style sheets and drawings, on small examples and on the game's art."""

import io
import re
from urllib.parse import unquote

import pygame
import pytest

from game.relay.watch.drawings import data_url
from game.relay.watch.scripts import BundleError, join_scripts
from game.relay.watch.styles import join_styles
from tests.javascript import deno
from tests.paths import CHECKOUT

ART = CHECKOUT / "sprites" / "art"
DOT = '<svg xmlns="http://www.w3.org/2000/svg"><circle r="1" fill="#fff"/></svg>'


@pytest.fixture
def files(tmp_path):
    def files(**sources):
        paths = {name: tmp_path / name.replace("_", ".") for name in sources}
        for name, source in sources.items():
            paths[name].write_text(source, encoding="utf-8")
        return {path.name: path for path in paths.values()}

    return files


def test_the_joined_script_does_what_its_modules_do(files, tmp_path):
    sources = files(
        main_js="""// import { nothing } from "./gone.js";
/** @typedef {import("./b.js").B} B */
import { a } from "./a.js";
import {
  B,
  later,
} from "./b.js";
const own = /** @type {import("./b.js").Text} */ ("main");
/* one */ console.log(own, a(), new B().name, "http://x /* y */"); /* two */
later().then(console.log);
try { undeclared = 1; } catch { console.log("strict"); }""",
        a_js="""import { B } from "./b.js";
const own = "a";
/**
 * export default nothing
 */
export function a() { return own + new B().name; } // the end""",
        b_js="""const own = "b";
console.log("once");
export class B { name = own; }
export const unused = {
  export: 1,
};
export async function later() { return "later"; }""",
        stray_js='console.log("never");',
    )
    joined = join_scripts("main.js", sources)
    (classic := tmp_path / "joined.cjs").write_text(joined)
    expected = "once\nmain ab b http://x /* y */\nstrict\nlater\n"
    assert deno("run", "--no-config", sources["main.js"]).stdout == expected
    assert deno("run", "--no-config", f"--allow-read={tmp_path}", classic).stdout == expected
    assert "@typedef" not in joined


@pytest.mark.parametrize(
    "line",
    [
        'import a from "./a.js";',
        'import * as a from "./a.js";',
        'import { a as b } from "./a.js";',
        'import "./a.js";',
        'import { a } from "../a.js";',
        'import { a } from "https://example.org/a.js";',
        "import { a } from './a.js';",
        'const a = import("./a.js");',
        "const here = import.meta.url;",
        "export default 1;",
        "export let a = 1;",
        "export { a };",
        "export const { a } = {};",
        'export * from "./a.js";',
        "  export const a = 1;",
    ],
)
def test_any_other_import_or_export_is_refused_by_file_and_line(files, line):
    with pytest.raises(BundleError, match=rf"^main\.js .*{re.escape(line.strip())}$"):
        join_scripts("main.js", files(main_js=line, a_js="export const a = 1;"))


@pytest.mark.parametrize(
    ("other", "fault"),
    [
        ("const a = 1;", "main.js imports a, which a.js does not export"),
        ('import { b } from "./b.js";\nexport const a = 1;', "a.js imports b.js, which does not"),
        ('import { m } from "./main.js";\nexport const a = 1;', "cycle.*main.js -> a.js"),
    ],
)
def test_a_missing_name_a_missing_file_and_a_cycle_are_refused(files, other, fault):
    sources = files(main_js='import { a } from "./a.js";\nexport const m = 1;', a_js=other)
    with pytest.raises(BundleError, match=fault):
        join_scripts("main.js", sources)


def test_sheets_are_expanded_in_place_with_their_drawings(files):
    sources = files(
        main_css='/* @import "gone.css"; */\n@import "a.css";\n@import "b.css" (width > 1px);\nz{}',
        a_css='a {\n  content: "/* kept */"; src: url("f.woff2"); fill: url(#id) }',
        b_css='b { background: url("dot.svg") }',
        dot_svg=DOT,
        f_woff2="",
    )
    assert join_styles("main.css", sources).splitlines() == [
        "a {",
        'content: "/* kept */"; src: url("f.woff2"); fill: url(#id) }',
        "@media (width > 1px) {",
        'b { background: url("data:image/svg+xml,'
        "<svg xmlns='http://www.w3.org/2000/svg'><circle r='1' fill='%23fff'/></svg>\") }",
        "}",
        "z{}",
    ]


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('@import "main.css";', "cycle of imports: main.css -> main.css"),
        ('@import "gone.css";', "main.css imports gone.css, which does not exist"),
        ('@import url("main.css");', "another form"),
        ("a { background: url(gone.svg) }", "main.css shows gone.svg, which does not exist"),
        ('a { background: url("https://example.org/a.svg") }', "does not exist"),
    ],
)
def test_a_sheet_that_names_what_is_not_there_is_refused(files, source, fault):
    with pytest.raises(BundleError, match=fault):
        join_styles("main.css", files(main_css=source))


def test_a_drawing_made_small_looks_the_same():
    def pixels(markup):
        picture = pygame.image.load_sized_svg(io.BytesIO(markup), (120, 120))
        return pygame.image.tobytes(picture, "RGBA")

    drawings = sorted(ART.glob("*/*.svg"))
    assert drawings
    for file in drawings:
        small = unquote(data_url(file).partition(",")[2]).encode()
        assert pixels(small) == pixels(file.read_bytes()), file.name
