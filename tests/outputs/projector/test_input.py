"""Real taps, clicks and keys, as people make them."""

import time

import pytest
from projecting import covers, giver_and_tokens, press, tap, text


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def revealed(page):
    return [cell for cell, role in enumerate(covers(page)) if role]


def type_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def finger(x, y):
    yield "dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    yield "dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}


def mouse(x, y):
    for kind in ("mousePressed", "mouseReleased"):
        yield "dispatchMouseEvent", {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}


def enter(x, y):
    for kind in ("keyDown", "keyUp"):
        yield "dispatchKeyEvent", {"type": kind, "key": "Enter", "code": "Enter", "text": "\r"}


def press_at(page, events, spot, moments):
    """Each press bears its own time, so that a busy machine does not stretch the pause between them."""
    tools, start = page.context.new_cdp_session(page), time.time()
    for slip, seconds in enumerate(moments):
        for method, event in events(spot[0] + 6 * slip, spot[1]):
            tools.send(f"Input.{method}", {**event, "timestamp": start + seconds})


@pytest.mark.parametrize("events", [finger, mouse, enter])
@pytest.mark.parametrize(("pause", "left"), [(0.2, [0, 1]), (0.7, [0])])
def test_a_double_press_on_undo_takes_back_one_move_and_two_presses_two(kit, visit, events, pause, left):
    page = visit(kit)
    tap(page, 0, 1, 2)
    page.focus("#undo")
    press_at(page, events, middle(page.locator("#undo")), (0, pause))
    assert revealed(page) == left


def test_no_button_gets_the_second_of_two_taps(kit, visit):
    page = visit(kit)
    page.evaluate("""() => document.querySelectorAll("header button, aside button").forEach(button => {
        Object.assign(button, { disabled: false, onclick: () => (window.pressed ??= []).push(button.id) });
    })""")
    page.add_style_tag(content="#duet { display: flex !important }")
    page.set_viewport_size({"width": 1024, "height": 1400})
    buttons = page.locator("header button, aside button").all()
    for number, button in enumerate(buttons):
        press_at(page, finger, middle(button), (2 * number, 2 * number + 0.2))
    assert page.evaluate("window.pressed") == [button.get_attribute("id") for button in buttons]


@pytest.mark.parametrize("events", [finger, mouse, enter])
def test_a_double_press_on_a_duet_bystander_is_one_guess(kit, visit, events):
    page, [fatal] = visit(kit, 2), kit.duet_cells("bystander", "assassin")
    card = page.locator(".card").nth(fatal)
    spot = middle(card)
    card.focus()
    press_at(page, events, spot, (0, 0.7))
    assert (revealed(page), giver_and_tokens(page)) == ([], ("B", 8))


def test_after_a_new_clue_the_same_word_can_be_guessed_again(kit, visit):
    page, wanted = visit(kit, 2), kit.duet_cells("bystander", "agent")[0]
    page.locator(".card").nth(wanted).click()
    page.wait_for_timeout(1250)
    page.locator(".card").nth(wanted).click()
    assert covers(page)[wanted] == "agent"


def test_a_double_click_counts_once_and_does_not_pass_through_the_result(kit, visit):
    page = visit(kit)
    page.dblclick("#won-red")
    page.dblclick("#start")
    assert (text(page, "#tally"), text(page, "#start")) == ("Red 1 – Blue 0", "Pause")
    for button in ("#play-on", "#new-evening"):
        press(page, "finish")
        spot = middle(page.locator(button))
        page.mouse.dblclick(*spot)
        assert page.evaluate("([x, y]) => Boolean(document.elementFromPoint(x, y).closest('#board'))", spot)
        assert (page.is_hidden("#result"), revealed(page)) == (True, [])


@pytest.mark.parametrize("control", ["#won-red", "#choice", "#length", "#start"])
def test_after_a_click_arrows_and_enter_play_the_board(kit, visit, control):
    page = visit(kit)
    page.click(control)
    if control in ("#choice", "#length"):
        page.keyboard.press("Escape")
    before = [text(page, each) for each in ("#code", "#tally", "#start")], page.input_value("#length")
    page.wait_for_timeout(550 * (control == "#won-red"))  # so that Enter is no double press
    type_keys(page, "Enter", "Space", "End", "3")
    assert revealed(page) == []
    type_keys(page, "ArrowDown", "ArrowDown", "ArrowRight", "Enter")
    assert revealed(page) == [6]
    assert ([text(page, each) for each in ("#code", "#tally", "#start")], page.input_value("#length")) == before


def test_the_keyboard_is_enough(kit, visit):
    page = visit(kit)
    type_keys(page, "Tab", "ArrowDown")
    assert page.input_value("#choice") == "1"
    type_keys(page, "Tab", "Tab", "ArrowDown", "ArrowRight", "Enter", "ArrowRight", "Space", "u", "2", "t")
    assert (revealed(page), text(page, "#tally"), text(page, "#start")) == ([6], "Red 0 – Blue 1", "Pause")


def test_u_takes_back_the_latest_step_and_no_two_buttons_share_a_name(kit, visit):
    page = visit(kit)
    tap(page, 0)
    press(page, "won-red")
    tap(page, 1)
    for cards, red in (([0], 1), ([0], 0), ([], 0)):
        page.keyboard.press("u")
        assert (revealed(page), text(page, "#tally")) == (cards, f"Red {red} – Blue 0")
    names = page.locator("aside button, dialog button").all_text_contents()
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    "presses",
    [
        pytest.param({"Digit1": "&", "Digit2": "é", "KeyU": "u", "KeyT": "t"}, id="azerty"),
        pytest.param({"Digit1": "١", "Digit2": "٢", "KeyU": "ع", "KeyT": "ف"}, id="arabic"),
        pytest.param({"Numpad1": "1", "Numpad2": "2", "KeyF": "u", "KeyK": "t", "KeyT": "y"}, id="dvorak"),
    ],
)
def test_shortcuts_work_on_other_keyboards(kit, visit, presses):
    page = visit(kit)
    tools = page.context.new_cdp_session(page)
    for code, key in presses.items():
        for kind in ("keyDown", "keyUp"):
            tools.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": key})
    assert (text(page, "#tally"), text(page, "#start")) == ("Red 1 – Blue 0", "Pause")
