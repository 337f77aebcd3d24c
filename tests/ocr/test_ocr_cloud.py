"""Each cloud engine, through its real SDK, against a loopback server."""

import json
import random
import time
import traceback
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from PIL import Image

from tarsier_py import TarsierError
from tarsier_py._base.images import png_bytes
from tarsier_py.ocr import AmazonTextractOCRService, GoogleVisionOCRService, MicrosoftAzureOCRService, _attempts
from tarsier_py.ocr._names import engine_named
from tarsier_py.ocr._recognition import read_words
from tests.support.cloud import KEY, Cloud, failure


@pytest.fixture(params=["google", "azure", "textract"])
def provider(request):
    return request.param


@pytest.fixture(autouse=True)
def cloud(monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(_attempts, "PAUSES_S", (0.01, 0.01, 0.01))
    server = Cloud()
    yield server
    server.close()


def credentials(provider, cloud, key=KEY):
    aws = {"aws_access_key_id": key, "aws_secret_access_key": "dummy-too", "region_name": "us-east-1"}
    return {"google": {"api_key": key}, "azure": {"key": key}, "textract": aws}[provider] | {"endpoint": cloud.url}


@pytest.fixture
def service(provider, cloud):
    return engine_named(provider, credentials(provider, cloud))


def inked(size=(200, 100), box=(0, 20, 40, 30)):
    image = Image.new("RGB", size, "white")
    image.paste("black", box)
    return image


def texts(service):
    return [word.text for word in read_words(service, inked())]


@pytest.mark.parametrize(
    ("size", "box"),
    [((45, 32), (0, 20, 40, 30)), ((300, 20_000), (10, 19_000, 60, 19_010)), ((17_000, 60), (16_500, 5, 16_560, 15))],
)
def test_small_text_is_found_in_a_picture_of_any_size(service, cloud, size, box):
    [word] = read_words(service, inked(size, box))
    assert word.box == pytest.approx(box, abs=1)
    assert cloud.requests == 1


def test_a_photograph_is_sent_small_enough(service):
    noise = Image.frombytes("RGB", (1700, 1600), random.Random(1).randbytes(1700 * 1600 * 3))
    assert read_words(service, noise)


def test_annotate_answers_as_tarsier_does(service):
    [word] = service.annotate(png_bytes(inked()))
    assert word.pop("text") == "ink"
    assert word.pop("midpoint") == pytest.approx((0, 30))
    assert word.pop("midpoint_normalized") == pytest.approx((0, 0.3))
    assert word == pytest.approx({"width": 40, "height": 10})


def test_a_picture_without_text_has_no_words(service):
    image = Image.new("RGB", (99, 99), "white")
    image.putpixel((5, 5), (250, 250, 250))
    assert read_words(service, image) == []


def test_a_busy_service_is_asked_again_when_it_says(provider, service, cloud):
    cloud.script = [failure(provider, 503, "down"), failure(provider, 429, "slow down", {"Retry-After": "0.3"})]
    start = time.monotonic()
    assert texts(service) == ["ink"]
    assert time.monotonic() - start >= 0.3


@pytest.fixture
def pauses(monkeypatch):
    """The pauses between attempts, which pass at once."""
    taken = []
    clock = SimpleNamespace(sleep=taken.append, monotonic=lambda: time.monotonic() + sum(taken))
    monkeypatch.setattr(_attempts, "time", clock)
    return taken


def test_a_quota_by_the_minute_is_waited_out(provider, service, cloud, pauses):
    cloud.script = [failure(provider, 429, "slow down")] * 8
    assert texts(service) == ["ink"]
    assert sum(pauses) > 60


def test_the_wait_for_a_quota_ends_with_the_timeout(provider, service, cloud, pauses):
    cloud.script, service.timeout_s = [failure(provider, 429, "slow down")] * 8, 10
    with pytest.raises(TarsierError, match="quota"):
        texts(service)
    assert sum(pauses) < 10


def test_google_joins_punctuation_by_its_breaks(cloud):
    def word(left, text, **gap):
        corners = [{"x": x, "y": y} for x, y in [(left, 20), (left + 10, 20), (left + 10, 30), (left, 30)]]
        symbols = [{"text": each} for each in text]
        if gap:
            symbols[0 if gap.get("isPrefix") else -1]["property"] = {"detectedBreak": gap}
        return {"boundingBox": {"vertices": corners}, "symbols": symbols}

    price = [word(0, "Total"), word(10, ":", type="SPACE"), word(30, "$"), word(40, "49"), word(50, ".00")]
    rest = [word(70, "a"), word(90, "be", type="SPACE", isPrefix=True), word(100, "!", type="LINE_BREAK")]
    pieces = [
        {"description": "".join(s["text"] for s in each["symbols"]), "boundingPoly": each["boundingBox"]}
        for each in price + rest
    ]
    pages = [{"blocks": [{"paragraphs": [{"words": price}, {"words": rest}]}]}]
    reply = {"textAnnotations": [{"description": "all"}, *pieces], "fullTextAnnotation": {"pages": pages}}
    cloud.script = [(200, {"responses": [reply]}, {})]
    words = read_words(GoogleVisionOCRService(credentials("google", cloud)), inked())
    assert [(each.text, each.box.left, each.box.right) for each in words] == [
        ("Total:", 0, 20),
        ("$49.00", 30, 60),
        ("a", 70, 80),
        ("be!", 90, 110),
    ]


@pytest.mark.parametrize(("headers", "requests"), [({}, 9), ({"Retry-After": "3600"}, 1)])
def test_a_spent_quota_is_an_error(provider, service, cloud, pauses, headers, requests):
    cloud.script = [failure(provider, 429, "slow down", headers)] * 20
    with pytest.raises(TarsierError, match=r"slow down.*quota"):
        texts(service)
    assert cloud.requests == requests


def test_a_wrong_key_is_reported_once_and_not_quoted(provider, cloud, capfd):
    key = "wrong-" + KEY
    service = engine_named(provider, credentials(provider, cloud, key))
    with pytest.raises(TarsierError, match="Check the credentials") as caught:
        texts(service)
    assert key not in "".join(traceback.format_exception(caught.value)) + repr(service)
    assert caught.value.__context__ is None
    assert cloud.requests == 1
    assert capfd.readouterr() == ("", "")


def test_a_reply_without_a_result_is_not_an_empty_page(service, cloud):
    cloud.script = [(200, {}, {})] * 4
    with pytest.raises(TarsierError, match="no result"):
        texts(service)


def test_an_error_inside_googles_reply(cloud):
    cloud.script = [(200, {"responses": [{"error": {"code": code, "message": "No billing"}}]}, {}) for code in (8, 7)]
    with pytest.raises(TarsierError, match="code 7: No billing"):
        texts(GoogleVisionOCRService(credentials("google", cloud)))


def test_a_silent_service_times_out(service, cloud):
    cloud.delay_s, service.timeout_s = 30, 0.2
    with pytest.raises(TarsierError, match=r"no answer|timed out"):
        texts(service)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_credentials_file(provider, cloud, tmp_path, encoding):
    file = tmp_path / "key.json"
    file.write_text(json.dumps(credentials(provider, cloud), indent=1), encoding, newline="\r\n")
    assert texts(engine_named(provider, str(file))) == ["ink"]


def test_unusable_credentials_are_not_quoted(provider, tmp_path):
    broken = tmp_path / "broken.json"
    broken.write_text('{"key": "' + KEY)
    for given in [broken, KEY, {"private_key": KEY}, {}, [KEY]]:
        with pytest.raises(TarsierError, match="credentials") as caught:
            engine_named(provider, given)
        assert isinstance(caught.value, ValueError)
        assert KEY not in str(caught.value)
        assert caught.value.__context__ is None


def test_a_google_service_account(cloud, tmp_path, monkeypatch):
    pem = rsa.generate_private_key(65537, 2048).private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    account = {"type": "service_account", "project_id": "dummy", "client_email": "dummy@example.invalid"}
    account |= {"private_key": pem.decode(), "token_uri": f"{cloud.url}/token"}
    (tmp_path / "account.json").write_text(json.dumps(account))
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(tmp_path / "account.json"))
    # Only built: with such credentials the SDK may ask Google itself about the account before a request.
    for given in (account, None):
        client = GoogleVisionOCRService(given, endpoint=cloud.url).client
        assert client.transport._credentials.service_account_email == account["client_email"]


def test_credentials_from_the_environment(cloud, monkeypatch):
    azure = {"VISION_ENDPOINT": cloud.url, "VISION_KEY": KEY}
    aws = {"AWS_ACCESS_KEY_ID": KEY, "AWS_SECRET_ACCESS_KEY": "dummy-too", "AWS_REGION": "us-east-1"}
    for name, value in (azure | aws).items():
        monkeypatch.setenv(name, value)
    assert texts(MicrosoftAzureOCRService()) == texts(AmazonTextractOCRService(endpoint=cloud.url)) == ["ink"]
