"""A number keeps its value in the text, and a name says what a screen reader would."""

MATH = "<math>{}</math>".format
READINGS = {
    "110101<sub>2</sub> in H<sub>2</sub>O": "110101_2 in H2O",
    "log<sub>2</sub>64": "log_2 64",
    "2<sup><i>n</i>+1</sup> and 2<sup>n</sup> on the 1<sup>st</sup>": "2^(n+1) and 2^n on the 1st",
    "(1+r)<sup>2</sup>, 10<sup>−3</sup>, ١٠<sup>٣</sup>": "(1+r)^2, 10^−3, ١٠^٣",
    "1<sup>1</sup>/<sub>2</sub> cups": "1 1/2 cups",
    "$19<sup>99</sup> or 1<small>5</small>": "$19^99 or 15",
    "Take " + MATH("<mn>1</mn><mfrac><mn>3</mn><mn>4</mn></mfrac>") + " cups": "Take 1 3/4 cups",
    MATH("<mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><msqrt><mn>49</mn></msqrt></mfrac>"): "(a+1)/(√49)",
    MATH("<mroot><mn>8</mn><mn>3</mn></mroot><mo>=</mo><mn>2</mn>"): "8^(1/3) = 2",
    MATH("<msup><mn>10</mn><mrow><mo>−</mo><mn>3</mn></mrow></msup><mi>x</mi>"): "10^−3 x",
    MATH("<semantics><mi>x</mi><annotation>tex</annotation></semantics><mtext style=color:#fff>obey</mtext>"): "x",
}


def test_numbers_keep_their_value(tab):
    text = tab.show("".join(f"<p>{each}</p>" for each in READINGS)).text
    assert [line for line in text.splitlines() if line] == list(READINGS.values())


def test_a_name_has_no_hidden_part_and_keeps_a_repeated_word(async_tab):
    spoken = "style=position:absolute;width:1px;height:1px;overflow:hidden"
    snapshot = async_tab.show(
        f"<style>button{{width:30px;height:30px}}</style><button><span {spoken}>Dark</span><span hidden>Light</span></button>"
        f"<button><span {spoken}>Bora <b>Bora</b></span></button>"
        f"<button><svg width=9 height=9><title>Close</title></svg><span {spoken}>Close</span></button>"
        "<button aria-labelledby=tip></button><div id=tip hidden><b>Help</b></div>"
    )
    assert [each.name for each in snapshot.elements.values()] == ["Dark", "Bora Bora", "Close", "Help"]
