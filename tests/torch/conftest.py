"""These tests run in the environment that `script/test.sh --all` makes for Torch."""

import os
from importlib.util import find_spec

if all(map(find_spec, ("torch", "transformers", "ultralytics"))):
    os.environ |= {"YOLO_OFFLINE": "true", "YOLO_AUTOINSTALL": "false", "YOLO_VERBOSE": "false", "HF_HUB_OFFLINE": "1"}
else:
    collect_ignore_glob = ["*.py"]
