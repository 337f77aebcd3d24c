"""Browser tools for a model, with their JSON schemas. They need no agent framework."""

from tarsier_py.tools._browser import Reply
from tarsier_py.tools._options import ToolOptions
from tarsier_py.tools._providers import PICTURE_CAPTION, anthropic_results, openai_results
from tarsier_py.tools._toolset import Tool, Toolset, describe_tools

__all__ = [
    "PICTURE_CAPTION",
    "Reply",
    "Tool",
    "ToolOptions",
    "Toolset",
    "anthropic_results",
    "describe_tools",
    "openai_results",
]
