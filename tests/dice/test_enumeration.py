"""Odds and bounds against every way in which `roll` can go."""

from collections import Counter
from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.dice import bounds, chance, distribution, mean, outcomes, parse, roll, table_odds
from generator.errors import DicecupError

NUMBERS = {"pool": 3, "none": 0, "debt": -2, "stats.gnaw": 2}


def every_roll(make_roll):
    """The chance of each result of `make_roll(draw)`, over every sequence of draws."""
    odds, waiting = Counter(), [()]
    while waiting:
        script, drawn, ways = waiting.pop(), [], 1

        def draw(sides, script=script, drawn=drawn):
            nonlocal ways
            ways *= sides
            if len(drawn) < len(script):
                drawn.append(script[len(drawn)])
            else:
                waiting.extend((*drawn, other) for other in range(1, sides))
                drawn.append(0)
            return drawn[-1]

        result = make_roll(draw)
        odds[result] += Fraction(1, ways)
    return dict(sorted(odds.items()))


def enumerated(text, values=NUMBERS):
    def make_roll(draw):
        @cache
        def value(name):
            found = values[name]
            return found if isinstance(found, int) else roll(found, draw, value)

        return roll(parse(text), draw, value)

    return every_roll(make_roll)


def number_bounds(text):
    return bounds(parse(text), lambda name: (NUMBERS[name], NUMBERS[name]))


@pytest.mark.parametrize(
    "text",
    """7; d1; d6; 3D6+2; 4d6kh3; 4d6kl2; 2d20kl1; 3d4kh; 2d6kh5; 3d6kh0; 0d6; d66; 2d66; d666; d%
    4dF; 4dFkh2; 3dFkl1; 2d66kl1; 3d6x10; -d6; -d6//2; d6-d8; d6*(d4-2); d20//d4; d8//-d3
    min(d6, d8); max(d4, 2d3, 3); min(d4-3, dF); hits(4d6, 4); hits(4d4, d6); hits(3dF, 0)
    hits(4d4kh2, 3); hits(4d4kl2, 3); hits(2d66, 37); hits(3d4, 9); hits(3d4, 1)
    hits((pool)d6, 4); hits((none)d6, 4); (pool)d6; (debt)d6; (pool)d6kh1; (none)d6kh1; 2d(pool)
    (d3)d4; (d4-2)d4kh2; d(d6); (d2)d(d3)kl(d2); 3d4kh(debt); d4+stats.gnaw; 2d6>=7; d6<=d4
    d6>d6; d6<d8; d6=d6; d6!=3; d6>0; d6>6""".replace("\n", ";").split(";"),
)
def test_odds_and_bounds_match_every_possible_roll(text):
    expected = enumerated(text)
    assert list(distribution(parse(text), NUMBERS).items()) == list(expected.items())
    assert mean(parse(text), NUMBERS) == sum(result * odds for result, odds in expected.items())
    assert number_bounds(text) == (min(expected), max(expected))


@pytest.mark.parametrize(
    "text",
    ["a - a", "a * a", "a + b", "b - a", "c", "c + b + a", "(a)d3 + a", "b > a + 1", "e + e"],
)
def test_a_named_roll_is_made_once(text):
    values = {"a": "d3", "b": "a + (a)d2", "c": "max(b, d4) - a", "e": "d4 > 1"}
    values = {name: parse(value) for name, value in values.items()}
    assert distribution(parse(text), values) == enumerated(text, values)


@pytest.mark.parametrize("sign", [">=", "<=", ">", "<", "==", "!="])
def test_rerolled_ties_are_left_out(sign):
    gaps = enumerated("2d4 - d6")
    expected = sum(odds for gap, odds in gaps.items() if gap and enumerated(f"{gap}{sign}0").get(1))
    assert chance(parse(f"2d4 {sign} d6"), reroll_ties=True) == expected / (1 - gaps[0])


@pytest.mark.parametrize("text", ["d20", "2d6", "3d4+2", "d66", "d666", "d%", "d4*10"])
def test_table_dice(text):
    assert table_odds(parse(text)) == enumerated(text)
    assert outcomes(parse(text)) == list(enumerated(text))


def test_bounds_follow_the_range_of_each_name():
    ranges = {"pool": (-1, 4), "share": (-2, 3)}.__getitem__
    assert bounds(parse("(pool)d6 + 1"), ranges) == (1, 25)
    assert bounds(parse("12 // share"), ranges) == (-12, 12)
    assert bounds(parse("pool * share"), ranges) == (-8, 12)


LEAVES = st.sampled_from(["0", "2", "-3", "d2", "d3", "dF", "2d2", "3d2kh2", "2d3kl1", *NUMBERS])
FORMS = ["({} + {})", "({} - {})", "({} * {})", "({} // {})", "min({}, {})", "max({}, {})"]
FORMS += ["hits((min({}, 2))d2, {})", "(min({}, 3))d2kl({})", "(d(min({}, 3)) - {})"]
SMALL_EXPRESSIONS = st.recursive(
    LEAVES, lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner), max_leaves=4
)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(SMALL_EXPRESSIONS, st.sampled_from(["", " >= d3", " == 0"]))
def test_any_small_expression_matches_its_enumeration(left, right):
    text = left + right
    try:
        expected = enumerated(text)
    except DicecupError:
        with pytest.raises(DicecupError):
            distribution(parse(text), NUMBERS)
        return
    assert distribution(parse(text), NUMBERS) == expected
    low, high = number_bounds(text)
    assert low <= min(expected) <= max(expected) <= high
