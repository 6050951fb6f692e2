"""A second visit, which starts from the memory that the first one kept."""

import pytest

from tests.browser.harness import CATCH_PYTHON
from tests.browser.pilot import WOUND_CLOCK, hold, start, wind
from tests.browser.test_golden import assert_tapes_play

pytestmark = pytest.mark.cold

WATCHED = WOUND_CLOCK + CATCH_PYTHON
IS_RESTORED = "!python._api.config._makeSnapshot"
# `change` is JavaScript that may set the stored file's `body` and `headers` anew.
SPOIL = """async ([wanted, change]) => {
  const store = await caches.open((await caches.keys())[0]);
  const key = (await store.keys()).find(({ url }) => new RegExp(wanted).test(url));
  const stored = await store.match(key);
  let [body, headers] = [await stored.blob(), Object.fromEntries(stored.headers)];
  eval(change);
  await store.put(key, new Response(body, { headers }));
}"""


def settle(tab):
    """Returns whether this start was from a snapshot, once all that it keeps has been stored."""
    tab.page.wait_for_selector("html[data-offline=ready]", state="attached")
    return tab.page.evaluate(IS_RESTORED)


def again(tab):
    tab.page.reload(wait_until="commit")
    return settle(tab)


@pytest.fixture
def tab(visit):
    tab = visit(script=WATCHED, reduced_motion="reduce")
    assert not settle(tab)
    return tab


def test_restored_visits_have_new_seeds_and_play_the_golden_tapes(tab):
    games = set()
    for _ in range(2):
        assert again(tab)
        start(tab)
        games.add(str(tab.state()))
        assert hold(tab, "Space ArrowUp", 5)["player"]["mode"] == "draw"
    assert len(games) == 2
    assert tab.page.inner_text("#error") == ""
    assert_tapes_play(tab, "python")


def test_one_that_would_be_linked_otherwise_is_not_used_and_not_made_again(tab):
    off_by_one = (
        'headers.layout = headers.layout.replace(/"table":(\\d+)/, (_, n) => `"table":${+n + 1}`)'
    )
    tab.page.evaluate(SPOIL, ["snapshot$", off_by_one])
    assert [again(tab), again(tab)] == [False, False]


@pytest.mark.long
@pytest.mark.parametrize(
    ("wanted", "change", "recovers"),
    [
        ("snapshot$", "body = body.slice(0, 1000)", False),
        ("snapshot$", "headers['made-of'] += 'another browser'", True),
        ("snapshot$", "store.put('snapshot-on-trial', new Response())", True),
        ("interpreter.*unpacked", "body = 'rot'", False),
    ],
    ids=["cut short", "of another version", "killed the tab", "unpacked part gone bad"],
)
def test_whatever_is_wrong_with_what_was_kept_the_game_starts(tab, wanted, change, recovers):
    tab.page.evaluate(SPOIL, [wanted, change])
    assert [again(tab), again(tab)] == [False, recovers]
    start(tab)


def test_pythons_memory_has_room_for_the_largest_boss_from_the_start_of_any_visit(visit):
    tab, size = visit("year=1&level=12&seed=1", script=WATCHED), "python._module.HEAPU8.length"
    assert not settle(tab)
    at_first = tab.page.evaluate(size)
    assert again(tab)
    assert tab.page.evaluate(size) == at_first
    tab.page.keyboard.press("Enter")
    assert wind(tab, 200)["phase"] == "PLAY"
    assert tab.page.evaluate(size) == at_first
