"""What an action set off that went wrong, and the log of requests and console messages."""

import pytest

from tarsier_py._base.allowlist import site_of
from tarsier_py.tools import _credentials

SHOP = """<script src=/cart.js></script><script src={{OTHER}}/ads.js></script>
<label>Word <input type=password id=p></label><button onclick=order()>Order</button>
<button onclick="advertise(); fetch('/fine'); this.after('Thanks')">Fine</button>"""
CART = """async function order() {
  document.cookie = 'visit=oatmeal-raisin';
  console.warn('retrying with ' + document.cookie.slice(6));
  const body = JSON.stringify({item: 'Kettle', p: p.value, user: {apiKey: 'k1'}});
  for (const _ of [1, 2]) await (await fetch('/api/orders?page=2&access_token=t0ps', {method: 'POST', body, headers: {Authorization: 'Bearer opensesame'}})).text();
  document.body.append('Sorry');
  window.cart.total();
}"""
ADS = "function advertise() { fetch('http://localhost:' + location.port + '/gone'); setTimeout(() => ad.show()) }"


def test_an_answer_gives_the_apps_own_faults_in_order_and_the_log_holds_no_credential(tools, server):
    server.add(CART, "cart.js", "text/javascript")
    server.add(ADS, "ads.js", "text/javascript")
    server.add("{}", "fine", "application/json")
    server.add('{"error": "Out of stock for opensesame", "code": 507}', "api/orders", "application/json", status=500)
    call = tools(SHOP)
    call("type_text", tag=0, text="plum jam!")
    assert call("click", tag=1).splitlines()[:2] == [
        "POST /api/orders 500 (2 times)",
        "Uncaught TypeError: Cannot read properties of undefined (reading 'total') (cart.js:7)",
    ]
    answer = call("click", tag=2)
    assert "Thanks" in answer
    assert answer.startswith(("Changes:", "Page:"))
    assert call("read_log").splitlines()[:3] == [
        "Step 2, click:",
        "console warning, retrying with (hidden) (cart.js:3)",
        "request 2: POST /api/orders?page=2&access_token=(hidden) 500 (2 times)",
    ]
    assert "orders" not in call("read_log", since=3)
    assert call("read_log", request=2).splitlines()[1:] == [
        'Sent: {"item": "Kettle", "p": "(hidden)", "user": {"apiKey": "(hidden)"}}',
        'Received: {"error": "Out of stock for (hidden)", "code": 507}',
    ]
    assert "no request 99" in call("read_log", request=99)


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("application/x-www-form-urlencoded", "item=Kettle&Passwort=zq+7x&csrfmiddlewaretoken=zq"),
        ("multipart/form-data", '--b\r\nC: f; name="pin"\r\n\r\nzq\r\n--b\r\nC: f; name="a"\r\n\r\nKettle\r\n--b--'),
        ("text/html", "<input type=hidden value=zq><script>t='zq'</script><h1>Kettle</h1>"),
        ("text/xml", "<item>Kettle</item><password>zq</password>"),
        ("text/plain", "Kettle eyJhbGciOi.zq.zq at https://ada:zq@db/ with\nCookie: a=b; c=zq"),
        ("application/json", '[{"name": "password", "value": "zq"}, {"query": "login(pw: \\"zq\\") Kettle"}]'),
        ("application/json", '{"author": "Kettle", "next": "/in?sig=zq", "x": "zq81hd72Kd9sLq0Pz7Xw3b"}'),
    ],
)
def test_a_body_keeps_its_data_and_loses_its_credentials(kind, body):
    shown = _credentials.in_body(body, kind, str)
    assert "Kettle" in shown
    assert "zq" not in shown


def test_the_report_marks_a_step_that_set_off_a_fault(tools, tmp_path):
    call = tools("<button>Fine</button><button onclick=absent()>Broken</button>", record_to=tmp_path / "run.html")
    call("click", tag=0)
    call("click", tag=1)
    steps = (tmp_path / "run.html").read_text().split("<section")[-2:]
    assert ["the app had a fault" in each for each in steps] == [False, True]


def test_no_part_of_a_secret_or_of_a_header_shows_in_a_message(tools):
    call = tools(
        """<input id=p aria-label=Word><button onclick="fetch('/a', {headers: {Authorization: 'Bearer opensesame'}});
        console.log('trying opensesame with password=' + p.value)">Go</button>""",
        secrets={"PW": "plum-jam&zq7"},
    )
    call("type_text", tag=0, text="{{PW}}")
    call("click", tag=1)
    assert "trying (hidden) with password=(hidden) (" in call("read_log")


def test_a_site_is_a_host_without_its_subdomains():
    assert site_of("https://api.shop.co.uk/") == site_of("https://shop.co.uk") != site_of("https://ads.co.uk")
    assert site_of("http://10.0.0.1") != site_of("http://127.0.0.1")
