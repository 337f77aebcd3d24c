"""The options of one Tarsier, checked."""

import contextlib
from collections.abc import AsyncIterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from tarsier_py._base.errors import PageTimeoutError, TarsierError, check_timeout
from tarsier_py._base.secrets import Secrets
from tarsier_py._drivers.runtime import Runtime
from tarsier_py._marks.style import TagStyle
from tarsier_py._snapshot.budget import TokenCounter
from tarsier_py.ocr import DummyOCRService, OCRService

if TYPE_CHECKING:
    from tarsier_py._read.pixels.bands import Bands
    from tarsier_py.vision._types import Parser

TextSource = Literal["auto", "dom", "ocr"]


@dataclass(frozen=True)
class Settings:
    ocr_service: OCRService | None
    text_source: TextSource
    vision: "Parser | None"
    style: TagStyle
    timeout_s: float
    count_tokens: TokenCounter | None
    secrets: Secrets = field(default_factory=Secrets)
    tags_hover_buttons: bool = False
    is_for_agent: bool = False
    """A model has no way to ask for a smaller scope."""
    action_names: Mapping[str, str] = field(default_factory=dict)
    """What errors call each action, where the caller knows it by another name than the method's."""

    def __post_init__(self) -> None:
        check_timeout(self.timeout_s)
        if self.text_source not in ("auto", "dom", "ocr"):
            raise TarsierError(f'text_source must be "auto", "dom" or "ocr", not {self.text_source!r}.')
        if self.ocr_service is not None and not isinstance(self.ocr_service, OCRService):
            kind = type(self.ocr_service).__name__
            raise TarsierError(f"ocr_service must be a tarsier_py.OCRService, such as RapidOCRService(), not {kind}.")
        if self.vision is not None and (isinstance(self.vision, type) or not hasattr(self.vision, "parse")):
            raise TarsierError(f"vision must be a parser, such as ScreenParser(), not {self.vision!r:.60}.")
        if not isinstance(self.style, TagStyle):
            raise TarsierError(f"style must be a TagStyle, not {type(self.style).__name__}.")

    @property
    def effective_source(self) -> TextSource:
        """Without an engine that can read, "auto" is the DOM alone."""
        can_read = self.ocr_service is not None and type(self.ocr_service) is not DummyOCRService
        return "dom" if self.text_source == "auto" and not can_read else self.text_source

    @cached_property
    def engine(self) -> OCRService:
        from tarsier_py.ocr import RapidOCRService

        return self.ocr_service or RapidOCRService()

    @cached_property
    def bands(self) -> "dict[bool, Bands]":
        """What the parser has seen, by whether it was to read the words too."""
        from tarsier_py._read.pixels.bands import Bands

        return {True: Bands(), False: Bands()}

    @contextlib.asynccontextmanager
    async def time_limit(self, runtime: Runtime) -> AsyncIterator[None]:
        try:
            async with runtime.deadline(self.timeout_s):
                yield
        except TimeoutError:
            raise PageTimeoutError(
                f"The page did not answer within {self.timeout_s:g} s. It may be busy or have a dialog open. "
                "Close the dialog, or raise timeout_s."
            ) from None
