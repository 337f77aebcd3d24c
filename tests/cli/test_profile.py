"""A browser with a profile. These also run under the lowest Playwright that the project declares."""

import stat

import pytest

from tarsier_py import Tarsier
from tarsier_py._open.browser_options import BrowserOptions
from tarsier_py.integrations._own_browser import OwnBrowser
from tests.support.command import output, tarsier

pytestmark = [pytest.mark.usefixtures("full_browser"), pytest.mark.slow]

WHO = "<body><script>document.write('cookies: ', document.cookie.split('; ').sort())</script>"


def test_a_profile_keeps_a_sign_in_until_the_site_ends_it(server, tmp_path):
    def visit(body):
        return output(tarsier("text", server.add(body), "--profile", tmp_path / "new"))

    visit("<script>document.cookie = 'user=ada; max-age=999'; document.cookie = 'session=1'</script><p>Welcome")
    assert stat.S_IMODE((tmp_path / "new/tarsier-session-cookies.json").stat().st_mode) == 0o600
    assert "cookies: session=1,user=ada" in visit(f"{WHO}<script>document.cookie = 'session=; max-age=0'</script>")
    assert "cookies: user=ada" in visit(WHO)


def test_allowed_hosts_hold_for_a_redirect_under_a_profile(server, loop, tmp_path):
    redirect = server.add("", status=302, headers={"Location": f"{server.other_origin}/beyond-the-profile"})

    async def run():
        browser = OwnBrowser(Tarsier(), {"allowed_hosts": ["127.0.0.1"]}, BrowserOptions(profile=tmp_path))
        async with browser.lifespan():
            return (await browser.call("go_to", {"url": redirect})).text

    assert "not allowed" in loop.run(run())
    assert "beyond-the-profile" not in server.requests
