"""A step ends as soon as it may, and no sooner."""

import pytest

from tarsier_py._actions import waiting

PAGE = """<style>#bar{{width:9px;height:9px;transition:width .25s}}</style><div id=bar></div><p id=o></p><p id=late></p>
<script>early = setTimeout.bind(window); finish = () => late.append('Finished'); {setup}</script>
<button onclick="o.append('Begun'); {later}">Go</button>"""
ECHO = "new Worker(URL.createObjectURL(new Blob(['onmessage = () => setTimeout(() => postMessage(0), 150)'])))"


@pytest.mark.parametrize(
    ("setup", "later"),
    [
        pytest.param("", "setTimeout(finish, 400)", id="timer"),
        pytest.param("", "setTimeout(() => setTimeout(finish, 100), 120)", id="chain"),
        pytest.param("", "const id = setInterval(() => (clearInterval(id), finish()), 250)", id="interval"),
        pytest.param("", "early(finish, 200)", id="untraced timer"),
        pytest.param("go = n => n ? requestAnimationFrame(() => go(n - 1)) : finish()", "go(8)", id="frames"),
        pytest.param("bar.ontransitionend = finish", "bar.style.width = '90px'", id="transition"),
        pytest.param(f"worker = {ECHO}; worker.onmessage = finish", "worker.postMessage(0)", id="worker"),
        pytest.param("", "fetch('SLOW').then(() => setTimeout(finish, 50))", id="request"),
        pytest.param("", "Object.assign(new Image(), { onerror: finish, src: 'QUICK' })", id="picture"),
        pytest.param("", "AbortSignal.timeout(200).onabort = finish", id="signal"),
        pytest.param(
            "inner = bar.attachShadow({ mode: 'open' }).appendChild(document.createElement('p'))",
            "inner.animate({ color: 'red' }, 250).onfinish = finish",
            id="shadow root",
        ),
    ],
)
def test_a_step_waits_for_what_it_set_off(tools, server, setup, later):
    later = later.replace("SLOW", server.add("", delay_s=0.5)).replace("QUICK", server.add("", delay_s=0.15))
    call = tools(PAGE.format(setup=setup, later=later))
    assert "Finished" in call("click", tag=0)


@pytest.mark.parametrize("later", ["", "clearTimeout(setTimeout(finish, 200))", "setTimeout(finish, 900_000)"])
def test_a_step_needs_no_quiet_time_if_nothing_is_due(tools, monkeypatch, later):
    call = tools(PAGE.format(setup="setInterval(() => setTimeout(() => {}, 5), 30)", later=later))
    monkeypatch.setattr(waiting, "_QUIET_S", 60)
    answer = call("click", tag=0)
    assert "Begun" in answer
    assert "still changing" not in answer


def test_a_step_allows_for_a_timer_that_polls(tools, server):
    call = tools("")
    setup = "told = 0; setInterval(() => told && finish((told = 0)), 280)"
    call("go_to", url=server.add(PAGE.format(setup=setup, later="told = 1")))
    assert all(call("click", tag="Go").count("Finished") >= count for count in (1, 2))
