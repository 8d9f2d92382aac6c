"""The odds that the bundled games print."""

from fractions import Fraction

import pytest

from generator.dice import chance, distribution, mean, parse


def fractions(text):
    return [Fraction(one) for one in text.split()]


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("d6", "7/12 13/18 5/6 11/12 35/36 1"),
        ("2d6", "35/216 7/27 3/8 1/2 5/8 20/27"),
        ("d6 + 2d6kh1", "35/432 49/324 107/432 79/216 215/432 205/324"),
    ],
)
def test_a_task_against_hidden_dice(target, expected):
    task = parse("d6 + stat >= target")
    found = [chance(task, {"stat": stat, "target": parse(target)}) for stat in range(6)]
    assert found == fractions(expected)


def test_hit_points_from_two_of_five_stats():
    hp = parse("d6 + hits(5d5, 4)")
    assert list(distribution(hp)) == list(range(1, 12))
    assert mean(hp) == Fraction(11, 2)


def test_a_pool_of_even_chances():
    pool = parse("hits((dice)d6, 4) >= cr")
    assert chance(pool, {"dice": 8, "cr": 3}) == Fraction(219, 256)
    assert {chance(pool, {"dice": 2 * cr - 1, "cr": cr}) for cr in range(1, 31)} == {Fraction(1, 2)}


@pytest.mark.parametrize(
    ("mine", "wins", "ties"),
    [
        (1, "5/12 55/216 25/144", "1/6 1/6 1/6"),
        (2, "125/216 505/1296 2183/7776", "1/6 143/648 107/432"),
        (3, "95/144 3667/7776 5479/15552", "1/6 107/432 2297/7776"),
    ],
)
def test_highest_die_against_highest_die(mine, wins, ties):
    for sign, expected in ((">", wins), ("==", ties)):
        contest = parse(f"(a)d6kh1 {sign} (b)d6kh1")
        assert [chance(contest, {"a": mine, "b": b}) for b in (1, 2, 3)] == fractions(expected)


@pytest.mark.parametrize(("a", "b", "percent"), [(2, 1, "69.4%"), (3, 1, "79.2%"), (3, 2, "62.7%")])
def test_a_contest_with_ties_rerolled(a, b, percent):
    found = chance(parse("(a)d6kh1 > (b)d6kh1"), {"a": a, "b": b}, reroll_ties=True)
    assert f"{float(found):.1%}" == percent
