"""Real agent loops and a real MCP client each buy from the demo shop."""

import re

import pytest

from cookbook.demo_shop import DemoShop, Order
from tests.support.command import error_line, output
from tests.support.shopper import COOKBOOK, ROOT, python

WANTED = Order("Desk lamp", "Green", 2, "Ada Lovelace", "12 Mill Lane, Leeds", gift_wrap=True)


@pytest.mark.parametrize("recipe", ["langchain_agent.py", "llamaindex_agent.py", "mcp_client.py"])
@pytest.mark.slow
def test_recipe_completes_the_purchase(recipe):
    with DemoShop() as shop:
        # Only a recipe that reads the last page can know that its order is the second.
        earlier = Order("Kettle", "Black", 1, "Someone", "Elsewhere", gift_wrap=False)
        shop.record(earlier)
        printed = output(python(COOKBOOK / recipe, "--shop", shop.url))
    assert shop.orders == [earlier, WANTED]
    assert "Door mat" in printed, "the catalogue is read beyond the first screen"
    assert '"Place this order?"' in printed
    assert printed.splitlines()[-1] == "Order 2 is placed."


@pytest.mark.parametrize(
    ("recipe", "advice"), [("langchain_agent.py", "langchain-openai|API_KEY"), ("llamaindex_agent.py", "API_KEY")]
)
def test_model_that_is_not_set_up_gives_one_line(recipe, advice):
    assert re.search(advice, error_line(python(COOKBOOK / recipe, "--model", "openai:gpt-5")))


def test_scripted_model_takes_its_tags_from_the_text(monkeypatch):
    monkeypatch.syspath_prepend(COOKBOOK)
    from purchase import scripted_reply

    assert scripted_reply("", ["[@3] Deals [#731] (Search products)"]).arguments["tag"] == 731
    with pytest.raises(LookupError):
        scripted_reply("", ["[@3] Deals"])


@pytest.mark.slow
def test_documented_tokens_are_near_the_measured_ones():
    def table(text):
        return {
            step: (int(a), int(b)) for step, a, b in re.findall(r"^\| (.+) \| (\d+) \| (\d+) \|$", text, re.MULTILINE)
        }

    measured = table(output(python(ROOT / "script/purchase_tokens.py")))
    documented = table((ROOT / "docs/performance.md").read_text("utf-8").partition("## The tokens of a purchase")[2])
    assert list(measured) == list(documented)
    # Fonts move the columns, and Playwright's format changes a little between releases.
    assert measured["**Total**"] == pytest.approx(documented["**Total**"], rel=0.15)
