"""The settings that pyproject.toml cannot express."""

import sysconfig

from setuptools import setup

options = {"build": {"build_base": "target/setuptools"}}
# One wheel serves every Python from 3.9 on, except the free-threaded ones. They have no limited API.
if not sysconfig.get_config_var("Py_GIL_DISABLED"):
    options["bdist_wheel"] = {"py_limited_api": "cp39"}
setup(options=options)
