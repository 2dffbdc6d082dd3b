"""From a click to the changed page, in the last quarter of a game and in an empty anywidget."""

from statistics import median

from msgspec.structs import replace

import chemplay
from tests.benchmarks.voila import notebooks
from tests.browser.tables import Table
from tests.playing import as_a_person

GAMES_EACH = 3

EMPTY_WIDGET = """
import anywidget

class Empty(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
      el.innerHTML = "<button id='empty' data-revision='0'>Empty</button>";
      el.firstChild.onclick = () => model.send({});
      model.on("msg:custom", () => el.firstChild.dataset.revision++);
    } }'''

empty = Empty()
empty.on_msg(lambda *_: empty.send({}))
empty
"""

# The clock stops once the new page has been laid out.
TIME_A_CLICK = """button => new Promise((done) => {
  const watched = button.closest("[data-revision]");
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    watched.getBoundingClientRect();
    done(performance.now() - start);
  });
  watcher.observe(watched, { attributeFilter: ["data-revision"] });
  const start = performance.now();
  button.click();
})"""


def late_game(game, seed):
    """Three quarters of the way through the normal bots' game, with people in every seat."""
    match, bot = chemplay.new_match(game, seed=seed), chemplay.bot("normal", seed=seed)
    match.setup = replace(match.setup, table={"seats": ["human"] * match.setup.players})
    while not match.over:
        match.play(as_a_person(bot, match))
    return match.after(3 * len(match.steps) // 4)


def time_clicks(table, seed):
    """The normal bot's choices to the game's end, each with a click on the empty widget."""
    page, bot = table.page, chemplay.bot("normal", seed=seed)
    while table.await_decision():
        match = table.stored_match()
        move = as_a_person(bot, match)
        times = []
        for button in (
            page.locator("[data-move]").nth(match.legal_moves().index(move)),
            page.locator("#empty"),
        ):
            page.wait_for_timeout(350)  # The last click's transitions end first.
            times.append(button.evaluate(TIME_A_CLICK))
        yield times


def measure():
    rows = []
    with notebooks() as books:
        for game in chemplay.GAMES:
            address = books.write(game, f"import chemplay\nchemplay.play({game!r})", EMPTY_WIDGET)
            times = []
            with books.page() as page:
                page.goto(address)
                table = Table(page, books.server)
                for seed in range(GAMES_EACH):
                    table.open(late_game(game, seed), books.folder)
                    times += time_clicks(table, seed)
            rows.append((game, *map(median, zip(*times, strict=True)), "ms"))
    return rows
