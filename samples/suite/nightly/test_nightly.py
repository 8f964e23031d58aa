"""The nightly suite and the code that it tests. The environment picks the night and the job that it pretends to be."""

import os
import zlib

import numpy as np
import pytest

NIGHT = int(os.environ["SAMPLE_REVISION"])
JOB = os.environ["SAMPLE_JOB"]


def resize(values, size):
    if "nightly" in JOB and NIGHT >= 5:
        raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
    return np.interp(np.linspace(0, len(values) - 1, size), np.arange(len(values)), values)


def thumbnail(values):
    small = resize(values, 4)
    if NIGHT >= 3:
        raise ValueError(f"cannot quantize {small.dtype} to int4")
    return small


def running_mean(values):
    return np.cumsum(values.astype(np.float16 if NIGHT >= 7 else np.float32)) / np.arange(1, len(values) + 1)


def download():
    if "nightly" not in JOB and NIGHT in (2, 5, 8):
        raise ConnectionResetError("the model server hung up")
    return b"weights"


@pytest.fixture
def rng():
    return np.random.default_rng(zlib.crc32(f"{JOB}{NIGHT}".encode()))


@pytest.mark.parametrize("size", [4, 16])
def test_resize(rng, size):
    assert len(resize(rng.random(8), size)) == size


def test_thumbnail(rng):
    assert len(thumbnail(rng.random(8))) == 4


def test_running_mean(rng):
    values = rng.random(2000)
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)


def test_download():
    assert download()
