"""The one setting that pyproject.toml cannot express."""

import sysconfig

from setuptools import setup

# One wheel serves every Python from 3.9 on, except the free-threaded ones, which lack that interface.
FREE_THREADED = sysconfig.get_config_var("Py_GIL_DISABLED")
setup(options={} if FREE_THREADED else {"bdist_wheel": {"py_limited_api": "cp39"}})
