"""Puts the lab extension into every wheel, an editable one included."""

import runpy
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class LabExtensionHook(BuildHookInterface):
    def initialize(self, version, build_data):
        package = Path(self.root, "numbersense")
        pack = runpy.run_path(str(package / "hosts/server/lab_package.py"))["pack"]
        self._packed = TemporaryDirectory()
        pack(package / "hosts/server/labextension", package / "language/en/adult/lab.ftl", Path(self._packed.name))
        build_data["shared_data"][self._packed.name] = "share/jupyter/labextensions/numbersense"

    def finalize(self, version, build_data, artifact_path):
        self._packed.cleanup()
