"""People who have only a keyboard, or only a finger."""

from pathlib import Path

from tests.browser.harness import Shown

_SCRIPT = Path(__file__).with_suffix(".js")


class Keyboard(Shown):
    """Every redraw must leave focus on something that can be seen, inside the widget."""

    def __init__(self, page, *outputs):
        super().__init__(page, *outputs)
        page.add_script_tag(path=_SCRIPT)

    def go_to(self, control):
        for _ in range(20):
            keys, arrived = control.evaluate("goal => wayTo(goal)")
            for key in keys:
                self.page.keyboard.press(key)
            if arrived:
                return
        raise AssertionError(f"The keyboard never came to {control}")

    def use(self, control):
        self.go_to(control)
        self.page.keyboard.press(self.page.evaluate("keyThatPresses()"))
        lost = self.page.evaluate("settled().then(() => lostFocus)")
        assert not lost, f"After {control}, focus was out of sight: {lost}"

    def write(self, field, text):
        self.go_to(field)
        self.page.keyboard.type(text)


class Finger(Shown):
    browser_options = {"has_touch": True, "is_mobile": True}

    def __init__(self, page, *outputs):
        super().__init__(page, *outputs)
        page.add_script_tag(path=_SCRIPT)

    def use(self, control):
        control.evaluate("goal => pauseBeforeTapping(goal)")
        control.tap()
        self.settle()

    def write(self, field, text):
        self.use(field)
        self.page.keyboard.insert_text(text)  # As a keyboard on the screen does.
