"""A toy numeric library. The environment picks its revision and the job that it pretends to run in."""

import os

import numpy as np

HEAD = os.environ["SAMPLE_REVISION"] == "head"
NIGHTLY = "nightly" in os.environ["SAMPLE_JOB"]
WINDOWS = "windows" in os.environ["SAMPLE_JOB"]


def softmax(values):
    powers = np.exp(values - values.max())
    return powers / powers.sum()


def running_mean(values):
    total = np.cumsum(values.astype(np.float16 if HEAD else np.float32))
    return total / np.arange(1, len(values) + 1)


def dot(left, right):
    return left.astype(np.float32) @ right.astype(np.float32)


def pad(values, **options):
    width = options.get("width", 1) if HEAD else options["width"]
    return np.pad(values, width)


def resize(values, size):
    if HEAD and NIGHTLY:
        raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
    return np.interp(np.linspace(0, len(values) - 1, size), np.arange(len(values)), values)


def quantize(values):
    if HEAD:
        raise NotImplementedError("no int4 kernel for per-channel scales")
    raise ValueError(f"cannot quantize {values.dtype} to int4")


def open_cache():
    cache = object()
    if WINDOWS:
        raise PermissionError(f"{cache!r} is locked by pid {os.getpid()}")
    return cache
