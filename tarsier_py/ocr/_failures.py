"""What an engine's exception means, told without its secrets."""

import re
import time
from collections.abc import Iterator, Mapping
from email.utils import mktime_tz, parsedate_tz

from tarsier_py._base.errors import TarsierError

_SECRET_NAME = re.compile(r"key|secret|token|password|credential", re.IGNORECASE)
_LABELLED_SECRET = re.compile(r"((?:key|secret|token|password|signature|credential)=|Bearer )[^\s&'\"]+", re.IGNORECASE)
_URL_PASSWORD = re.compile(r"(?<=://)[^/\s@]+@")
# The SDKs share no base class for these, and importing them all to ask would be slow.
_UNREACHABLE = {
    "APIConnectionError",
    "ConnectionError",
    "HTTPClientError",
    "ServiceRequestError",
    "ServiceResponseError",
    "TransportError",
}


class ServiceError(Exception):
    """A failure that the SDK does not raise, or does not give a fitting HTTP status."""

    def __init__(self, status_code: int, message: str, response: object = None) -> None:
        super().__init__(message)
        self.status_code = status_code
        self.response = response


def is_transient(error: BaseException) -> bool:
    status = _status(error)
    return status in {408, 429} or status >= 500 or _is_unreachable(error)


def is_over_quota(error: BaseException) -> bool:
    return _status(error) == 429


def retry_after(error: BaseException) -> float:
    """The seconds that the service asks us to wait."""
    response = getattr(error, "response", error)
    headers = response.get("HTTPHeaders") if isinstance(response, dict) else getattr(response, "headers", None)
    value = str(headers.get("retry-after") or headers.get("Retry-After") or "") if headers else ""
    if re.fullmatch(r"\d+(\.\d+)?", value):
        return float(value)
    date = parsedate_tz(value)
    return mktime_tz(date) - time.time() if date else 0


def explain(service: object, error: BaseException) -> TarsierError:
    kind = "" if isinstance(error, ServiceError) else f"{type(error).__name__}: "
    detail = " ".join(_redact(str(error), service).split())[:400].rstrip(".")
    return TarsierError(f"{type(service).__name__} failed ({kind}{detail}). {_cure(error)}")


def _cure(error: BaseException) -> str:
    status = _status(error)
    is_bad_key = status == 400 and "API key" in str(error)  # Google's answer to a wrong or expired one
    if is_bad_key or status in {401, 403} or type(error).__name__ in {"RefreshError", "NoCredentialsError"}:
        return "Check the credentials, and that the account may use the service and has quota left."
    if status == 429:
        return "The quota or rate limit is used up: wait, or raise it with the provider."
    if status >= 500:
        return "The service is in trouble: try again later."
    if _is_unreachable(error):
        return "Check the endpoint and the network."
    return "Check the engine and its settings, or use another engine."


def _status(error: BaseException) -> int:
    response = getattr(error, "response", None)
    found = getattr(error, "status_code", None), getattr(response, "status_code", None), getattr(error, "code", None)
    return next((status for status in found if isinstance(status, int) and 400 <= status < 600), 0)


def _is_unreachable(error: BaseException) -> bool:
    return any(kind.__name__ in _UNREACHABLE for kind in type(error).__mro__)


def _redact(text: str, service: object) -> str:
    for secret in sorted(_secrets(vars(service)), key=len, reverse=True):
        text = text.replace(secret, "***").replace(repr(secret)[1:-1], "***")
    return _URL_PASSWORD.sub("***@", _LABELLED_SECRET.sub(r"\1***", text))


def _secrets(fields: Mapping[str, object]) -> Iterator[str]:
    """The strings that are kept under a name such as `api_key`. Very short ones would blank out ordinary words."""
    for name, value in fields.items():
        if _SECRET_NAME.search(str(name)):
            if isinstance(value, str) and len(value) >= 4:
                yield value
            elif isinstance(value, Mapping):
                yield from _secrets(value)
