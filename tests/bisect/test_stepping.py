from hypothesis import given
from hypothesis import strategies as st

from failsdiff.bisect.search import IN_VAIN, bounds, next_point


def walk(size, culprit, broken=()):
    answers = {0: False, size - 1: True}
    while (point := next_point(answers)) is not None:
        assert point not in answers
        answers[point] = None if point in broken else point >= culprit
    return bounds(answers), len(answers)


def test_64_points_take_both_ends_and_six_more():
    for culprit in range(1, 64):
        found, probes = walk(64, culprit)
        assert found == (culprit - 1, culprit)
        assert probes <= 8


def test_three_broken_points_in_a_row_that_leave_the_culprit_in_sight_cost_at_most_four_more():
    for start in range(1, 61):
        for culprit in set(range(1, 64)).difference(range(start, start + 4)):
            found, probes = walk(64, culprit, range(start, start + 3))
            assert found == (culprit - 1, culprit)
            assert probes <= 12


@given(st.integers(1, 63), st.sets(st.integers(1, 62), max_size=IN_VAIN - 1))
def test_the_range_is_true_and_as_narrow_as_the_answers_allow(culprit, broken):
    (good, bad), _ = walk(64, culprit, broken)
    assert good < culprit <= bad
    assert broken >= set(range(good + 1, bad))


def test_a_long_broken_stretch_is_not_tried_point_by_point():
    found, probes = walk(1000, 500, range(300, 700))
    assert found == (299, 700)
    assert probes < 40
