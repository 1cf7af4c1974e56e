"""Puts the lab extension into every wheel, an editable one included, and packs the wheel tightly."""

import io
import runpy
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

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
        # Hatchling has no setting for how hard it compresses.
        with ZipFile(io.BytesIO(Path(artifact_path).read_bytes())) as loose, ZipFile(artifact_path, "w") as tight:
            for entry in loose.infolist():
                tight.writestr(entry, loose.read(entry), compresslevel=9)
