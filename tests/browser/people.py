"""People who have only a keyboard, or only a finger."""

from pathlib import Path

from tests.browser.harness import Shown


class Keyboard(Shown):
    """Every redraw must leave focus on something that can be seen, inside the widget."""

    def __init__(self, page, *outputs):
        super().__init__(page, *outputs)
        page.add_script_tag(path=Path(__file__).with_suffix(".js"))

    def go_to(self, control):
        for _ in range(70):
            if (way := control.evaluate("goal => wayTo(goal)")) is None:
                return
            for _ in range(way[1]):
                self.page.keyboard.press(way[0])
        raise AssertionError(f"The keyboard never came to {control}")

    def use(self, control):
        self.go_to(control)
        is_box = control.evaluate("e => e.matches('input')")
        self.page.keyboard.press("Space" if is_box else "Enter")
        assert self.page.evaluate("settled().then(() => lostFocus)") == []

    def write(self, field, text):
        self.go_to(field)
        self.page.keyboard.type(text)


class Finger(Shown):
    browser_options = {"has_touch": True, "is_mobile": True}

    def use(self, control):
        control.tap()
        self.settle()

    def write(self, field, text):
        field.tap()
        self.page.keyboard.insert_text(text)  # As a keyboard on the screen does.
