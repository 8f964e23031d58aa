import os
import zlib

import kernels
import numpy as np
import pytest


@pytest.fixture
def rng():
    """Another seed in each job and revision, so that errors jitter as they do in CI."""
    return np.random.default_rng(zlib.crc32((os.environ["SAMPLE_JOB"] + os.environ["SAMPLE_REVISION"]).encode()))


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_softmax(rng, dtype):
    assert kernels.softmax(rng.random(8).astype(dtype)).sum() == pytest.approx(1, rel=1e-5)


def test_running_mean(rng):
    values = rng.random(2000)
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)


def test_dot(rng):
    left, right = rng.random((2, 32, 32))
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)


def test_pad_default_width():
    assert list(kernels.pad(np.ones(1))) == [0, 1, 0]


@pytest.mark.parametrize("size", [4, 16])
def test_resize(rng, size):
    assert len(kernels.resize(rng.random(8), size)) == size


def test_quantize(rng):
    assert kernels.quantize(rng.random(8)).max() < 16


def test_cache():
    assert kernels.open_cache()


@pytest.mark.skip(reason="needs a GPU")
def test_device_copy():
    assert kernels.softmax(np.ones(2), device="gpu")[0] == 0.5
