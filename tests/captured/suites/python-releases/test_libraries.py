import pandas as pd
import pytest


def test_raises():
    with pytest.raises(KeyError):
        pass


def test_values():
    pd.testing.assert_series_equal(pd.Series(["a", "b"], dtype=object), pd.Series(["a", "z"], dtype=object))


def test_length():
    pd.testing.assert_series_equal(pd.Series([1]), pd.Series([1, 2]))
