"""One mistake does not hide another from `check`."""

from generator import check


def places(game):
    return [str(one.place).replace("\\", "/") for one in check(game).problems]


def test_every_field_that_fails_is_told_and_what_follows_from_it_is_not(write):
    game = write("""\
        title: T
        tables: {t: [{name: A, price: 1}, {name: B}], low: {rows: {1-3: a}}}
        recipes:
          character:
            thing: {pick: t}
            cost: {compute: thing.price}
            debt: {roll: cost * 2}
            pack: {pick: t, count: 5}
          npc:
            rank: {lookup: low, by: d6}
    """)
    assert places(game) == ["game.yaml:6:21", "game.yaml:8:18", "game.yaml:10:20"]


def test_a_rare_row_is_tried(write):
    game = write(
        "title: T\ntables: {t: {die: d1000, rows: {1-999: a,\n  1000: {compute: 1 // 0}}}}"
    )
    assert places(game) == ["game.yaml:3:19"]


def test_every_slip_in_the_markup_shows_beside_the_games_own(write):
    write(
        "<page>\n<txt/><row gap='wide' pad='{{ 1 }}'/>\n<!-- <x> --><text colour='ink'/></page>",
        "templates/a.xml",
    )
    in_markup = ["templates/a.xml:2:1", "templates/a.xml:2:12", "templates/a.xml:3:19"]
    assert places(write("title: T\npich: x")) == ["game.yaml:2:1", *in_markup]
    assert places(write("title: T")) == in_markup


def test_missing_glyphs_are_told_once_at_their_word_and_hide_no_template(write):
    write("<page>\n{{ sead }}</page>", "templates/a.xml")
    game = write("title: T\nrules:\n- text: |\n    A 竜\n    and a 虎")
    assert places(game) == ["game.yaml:4:7", "game.yaml:5:11", "templates/a.xml:2:1"]


def test_styles_and_each_odds_grid(write):
    game = write("""\
        title: T
        theme: {styles: {bodi: {size: 9}, note: {color: acent}}}
        odds:
          a: {average: 1000d1000}
          b: {average: 1000d999}
    """)
    assert places(game) == ["game.yaml:2:18", "game.yaml:2:49", "game.yaml:4:16", "game.yaml:5:16"]


def test_a_missing_template_is_told_where_it_is_named(write):
    assert places(write("title: T\nhandouts: {map: {template: none.xml}}")) == ["game.yaml:2:28"]


def test_another_choices_mistake_shows_at_once(write):
    game = "title: T\npich: x\noptions: {o: {choices: {a: {x: t}, b: {x: u}}}}\ntables: {t: [1]}\n"
    game += "recipes: {character: {n: {pick: $x}}}"
    assert places(write(game)) == ["game.yaml:2:1", "game.yaml:5:33"]
