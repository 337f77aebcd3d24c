"""Pickles of earlier releases name the private modules that then held their classes."""

import sys

from tarsier_py import _marks, _snapshot
from tarsier_py._base import errors, geometry
from tarsier_py._extract import records
from tarsier_py._marks import style
from tarsier_py._snapshot import snapshot
from tarsier_py._tree import element, paths, tables

_MODULES = {
    "_element": element,
    "_errors": errors,
    "_geometry": geometry,
    "_paths": paths,
    "_render": _marks,
    "_render.style": style,
    "_snapshot.element": element,
    "_snapshot.paths": paths,
    "_snapshot.records": records,
    "_snapshot.tables": tables,
}


def keep_old_module_names() -> None:
    sys.modules.update({f"tarsier_py.{name}": module for name, module in _MODULES.items()})
    vars(_snapshot).update(Snapshot=snapshot.Snapshot, _FrozenElements=snapshot._FrozenElements)
