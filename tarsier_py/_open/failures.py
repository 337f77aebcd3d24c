"""The browser's errors, reworded as one line with a cause and a cure."""

import re

from playwright.async_api import Error as PlaywrightError

from tarsier_py._base.errors import TarsierError

_CHECK_SERVER = "Check the address and that the server is running."

# The first entry whose key is in Chromium's message wins.
_EXPLANATIONS = {
    "ERR_NAME_NOT_RESOLVED": "the host name was not found. Check the spelling of the address or file, and the network.",
    "ERR_CONNECTION_REFUSED": f"the connection was refused. {_CHECK_SERVER}",
    "ERR_INTERNET_DISCONNECTED": "there is no network. Connect, or read a saved copy of the page.",
    "ERR_CERT_": "its certificate is not trusted. Check the address, or add the issuer to the system's store.",
    "ERR_SSL_": "the secure connection failed. If the server speaks plain HTTP, start the address with http://.",
    "ERR_UNSAFE_PORT": "Chromium never connects to that port. Serve the page on another one.",
    "ERR_TOO_MANY_REDIRECTS": "it redirects in a loop. Try the address that it should end at.",
    "ERR_INVALID_AUTH_CREDENTIALS": "it asks for a login. Put it in the address, as in https://user:password@host.",
    "ERR_PROXY_": "the proxy did not answer. Check the proxy settings.",
    "ERR_TUNNEL_": "the proxy did not connect to it. Check the address and the proxy settings.",
    "ERR_ABORTED": "the server sent no page to show. Give the address of a web page.",
    "Download is starting": "it is a download. Give the address of a web page.",
    "invalid URL": "that is not a valid address. Check its spelling.",
}


def first_line(error: PlaywrightError) -> str:
    """Return Playwright's message without the name of the call and the log that follows."""
    return re.sub(r"^\w+\.\w+: ", "", error.message.strip().partition("\n")[0])


def cannot_open(url: str, reason: str) -> TarsierError:
    without_login = re.sub(r"(?<=://)[^/?#]*@", "", url, count=1)
    return TarsierError(f"Cannot open {without_login}: {reason}")


def explain(error: PlaywrightError) -> str:
    """Say why a navigation failed and what to do about it."""
    message = first_line(error).partition(" at ")[0]  # the rest is the URL, which may hold a password
    known = (reason for sign, reason in _EXPLANATIONS.items() if sign in message)
    return next(known, f"{message}. {_CHECK_SERVER}")
