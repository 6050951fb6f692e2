"""Sound, as Web Audio sees it."""

import itertools

import numpy as np
import pytest

from game.audio.band import BLOCK
from game.audio.themes import Theme
from game.platform.speaker import RATE
from tests.audio import meter
from tests.browser.test_gamepad import STAND_IN, A

# Notes each context and each start of a clip, and listens to what reaches the loudspeaker.
LISTENER = """
window.heard = { contexts: [], starts: [] };
addEventListener("jintori-ready", () => requestAnimationFrame(() => console.log("ready")));
window.AudioContext = class extends AudioContext {
  constructor(options) {
    super(options);
    const { type = "no event", code = "" } = window.event ?? {};
    heard.contexts.push(`${type} ${code}`.trim());
    heard.context = this;
    heard.ear = new ChannelSplitterNode(this, { numberOfOutputs: 2 });
    heard.sides = [0, 1].map((side) => heard.ear.connect(new AnalyserNode(this), side));
  }
};
heard.samples = () =>
  (heard.sides ?? []).map((side) => {
    const samples = new Float32Array(side.fftSize);
    side.getFloatTimeDomainData(samples);
    return [...samples];
  });
heard.peak = () => Math.max(...heard.samples().flat().map(Math.abs));
// 0 if one side is a copy of the other, at any level.
heard.width = () => {
  const [left, right] = heard.samples().map((side) => side.map((x) => x / Math.hypot(...side)));
  return 1 - left.reduce((sum, x, at) => sum + x * right[at], 0);
};
const { connect } = AudioNode.prototype;
AudioNode.prototype.connect = function (target, ...ports) {
  if (target instanceof AudioDestinationNode) connect.call(this, heard.ear);
  return connect.call(this, target, ...ports);
};
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
  const { length, numberOfChannels } = this.buffer;
  const kind = this.loop ? "held" : numberOfChannels == 2 ? "music" : "effect";
  const sketch = (side) => [...this.buffer.getChannelData(side).filter((_, at) => at % 100 == 0)];
  this.buffer.serial ??= heard.starts.length;
  const [{ serial }, now] = [this.buffer, this.context.currentTime];
  const rows = kind == "music" && [0, 1].map(sketch);
  heard.starts.push({ kind, length, when, now, serial, rows });
  start.call(this, when);
};
"""
# WebKit's hang: the context says "running", while its clock stands still and nothing is heard.
# `hang("cycle")` ends with a suspend and a resume; `hang("never")` outlasts them.
HANGING = """
window.hang = async (cure) => {
  const { context } = heard;
  const { suspend, resume } = AudioContext.prototype;
  let state = "running";
  Object.defineProperty(context, "state", { get: () => state, configurable: true });
  context.resume = async () => {
    const cycled = state == "suspended";
    state = "running";
    if (!cycled || cure == "never") return;
    for (const name of ["state", "suspend", "resume"]) delete context[name];
    await resume.call(context);
  };
  context.suspend = async () => {
    state = "suspended";
    heard.cycles = (heard.cycles ?? 0) + 1;
  };
  await suspend.call(context);
  return context.currentTime;
};
"""
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
AUDIBLE = "heard.peak() > 0.02"
SILENT = "heard.peak() < 0.0001"
ASLEEP = "heard.context.state == 'suspended'"
MUSIC = "heard.starts.filter((start) => start.kind == 'music')"


@pytest.fixture
def listen(visit):
    return lambda script="", **options: visit(
        "mode=zen&seed=1", script=LISTENER + script, **options
    )


@pytest.fixture
def untouched(listen):
    """A page at the title that has had no gesture. A script from Playwright would be one."""

    def open_tab(**options):
        tab = listen(wait=False, **options)
        tab.page.wait_for_event("console", lambda message: message.text == "ready")
        return tab

    return open_tab


def play_until_music(tab):
    tab.page.keyboard.press("Enter")
    tab.wait_for(f"{MUSIC}.length && {AUDIBLE}")


def wait_for_opening(tab, theme):
    """Until the page has played the block that the theme opens with natively."""
    rows = np.round(meter.perform(theme, layers=0, length=BLOCK)[:, ::100].astype(float), 6)
    same = "(x, at) => Math.abs(x - rows[at]) < 1e-4"
    played = f"(rows) => {MUSIC}.some((block) => block.rows.flat().every({same}))"
    return tab.wait_for(f"({played})({rows.ravel().tolist()})")


def set_volume(tab, slider, key):
    """From play, and back to it."""
    keyboard = tab.page.keyboard
    keyboard.press("KeyP")
    tab.page.get_by_role("button", name="Settings").click()
    tab.page.get_by_role("button", name="Sound").click()
    tab.page.get_by_role("slider", name=slider).focus()
    for code in (*[key] * 10, "Escape", "Escape", "KeyP"):
        keyboard.press(code)
    tab.wait_for("!s.paused")


def effects_played(tab):
    return tab.page.evaluate("heard.starts.filter((start) => start.kind == 'effect').length")


def dip_in_and_retract(tab):
    keyboard = tab.page.keyboard
    keyboard.down("Space")
    keyboard.press("ArrowUp")
    tab.wait_for("s.player.mode == 'draw'")
    keyboard.up("Space")
    tab.wait_for("s.player.mode == 'walk'")


def test_the_first_key_unlocks_sound_and_nothing_before_it(untouched):
    tab = untouched()
    tab.page.keyboard.press("Escape")  # no gesture, to a browser
    tab.page.keyboard.press("Enter")
    tab.wait_for(AUDIBLE)
    assert tab.page.evaluate("heard.contexts") == ["keydown Enter"]


def test_the_first_touch_unlocks_sound(untouched):
    tab = untouched(has_touch=True, is_mobile=True, viewport={"width": 390, "height": 844})
    tab.page.touchscreen.tap(30, 300)
    tab.wait_for(f"s.phase == 'PLAY' && {AUDIBLE}")
    # A finger counts as a gesture only once it lifts.
    assert tab.page.evaluate("heard.contexts") in (["pointerup"], ["touchend"], ["click"])


def test_a_pad_alone_unlocks_sound(listen):
    tab = listen(STAND_IN)
    # Chromium takes a pad's button for a gesture, as it does Playwright's scripts.
    tab.page.evaluate("setPad", [[A], [0, 0], 1, "standard"])
    tab.wait_for(AUDIBLE)


def test_blocks_of_music_join_to_the_sample_and_reuse_only_buffers_that_are_over(listen):
    tab = listen()
    play_until_music(tab)
    tab.wait_for(f"{MUSIC}.length >= 8")
    blocks = itertools.pairwise(tab.page.evaluate(MUSIC))
    gaps = [(late["when"] - early["when"]) * RATE - early["length"] for early, late in blocks]
    # A starved test machine may let the queue run dry, which leaves a gap but never an overlap.
    assert min(gaps) == pytest.approx(0, abs=1e-6)
    pairs = itertools.combinations(tab.page.evaluate(MUSIC), 2)
    reuses = [(early, late) for early, late in pairs if early["serial"] == late["serial"]]
    # The clock that the page reads moves in steps of a few milliseconds.
    assert min(late["now"] - early["when"] for early, late in reuses) > BLOCK / RATE - 0.02


def test_the_titles_theme_gives_way_to_the_stages_in_stereo(visit):
    tab = visit("level=3&seed=1", script=LISTENER)
    tab.page.get_by_role("button", name="Settings").click()
    wait_for_opening(tab, Theme.TITLE)
    tab.page.keyboard.press("Escape")
    tab.page.click("#canvas", position={"x": 20, "y": 20})
    wait_for_opening(tab, Theme.SPRING)
    tab.wait_for(f"s.tick > 180 && {AUDIBLE} && heard.width() > 0.02")


def test_a_boss_enters_before_its_theme_begins(visit):
    tab = visit("year=1&level=4&seed=1", script=LISTENER)
    tab.page.keyboard.press("Enter")
    assert wait_for_opening(tab, Theme.BOSS)["phase"] == "PLAY"


def test_a_frozen_clock_is_freed_by_suspending_and_resuming(listen):
    tab = listen(HANGING)
    play_until_music(tab)
    frozen_at = tab.page.evaluate("hang('cycle')")
    tab.wait_for(f"heard.context.currentTime > {frozen_at} + 1.5 && {AUDIBLE}")
    assert len(tab.page.evaluate("heard.contexts")) == 1


def test_a_clock_that_stays_frozen_is_replaced_at_the_next_gesture(listen):
    tab = listen(HANGING)
    play_until_music(tab)
    tab.page.evaluate("heard.cycles = 0; hang('never')")
    tab.wait_for("heard.cycles == 1")
    tab.page.keyboard.press("ArrowLeft")
    tab.wait_for(f"heard.contexts.length == 2 && {AUDIBLE}")
    assert tab.page.evaluate("heard.contexts[1]") == "keydown ArrowLeft"


def test_m_mutes_and_unmutes_and_only_music_overrules_the_silent_switch(listen):
    tab = listen("navigator.audioSession = { type: 'auto' };")
    play_until_music(tab)
    assert tab.page.evaluate("navigator.audioSession.type") == "playback"
    tab.page.keyboard.press("KeyM")
    tab.wait_for("navigator.audioSession.type == 'ambient'")
    tab.wait_for(ASLEEP)
    before = effects_played(tab)
    dip_in_and_retract(tab)
    assert effects_played(tab) == before
    assert tab.page.evaluate(SILENT)
    tab.page.keyboard.press("KeyM")
    tab.wait_for(AUDIBLE)


def test_music_and_effects_have_their_own_volumes(listen):
    tab = listen()
    play_until_music(tab)
    set_volume(tab, "Music", "ArrowLeft")
    tab.wait_for(ASLEEP)
    before = effects_played(tab)
    dip_in_and_retract(tab)
    assert effects_played(tab) > before

    set_volume(tab, "Effects", "ArrowLeft")
    set_volume(tab, "Music", "ArrowRight")
    before = effects_played(tab)
    dip_in_and_retract(tab)
    assert effects_played(tab) == before
    tab.wait_for(AUDIBLE)


def test_the_audio_thread_sleeps_while_paused_or_hidden(listen):
    tab = listen()
    play_until_music(tab)
    tab.page.keyboard.press("KeyP")
    tab.wait_for(f"{ASLEEP} && {SILENT}")
    tab.page.keyboard.press("KeyP")
    tab.wait_for(AUDIBLE)
    tab.page.evaluate(HIDE, True)
    tab.wait_for(ASLEEP)

    # Back in view it is paused, and none of the music that was queued is heard.
    hidden_at = tab.page.evaluate("heard.context.currentTime")
    tab.page.evaluate(HIDE, False)
    tab.wait_for(f"s.paused && heard.context.currentTime > {hidden_at} + 0.15")
    assert tab.page.evaluate("heard.peak()") < 0.002
    tab.page.keyboard.press("KeyP")
    tab.wait_for(AUDIBLE)


@pytest.mark.parametrize(
    "script",
    [
        "delete window.AudioContext; delete window.AudioBuffer;",
        "window.AudioContext = function () { throw new Error('no device'); };",
    ],
    ids=["no Web Audio", "no device"],
)
def test_the_game_plays_on_without_sound(visit, script):
    tab = visit("mode=zen&seed=1", script=script)
    tab.page.keyboard.press("Enter")
    tab.wait_for("s.phase == 'PLAY' && s.tick > 240")
    dip_in_and_retract(tab)
    assert tab.page.get_by_text("Error:").count() == 0


def test_each_of_two_players_is_heard_on_their_own_side(visit):
    tab = visit("mode=versus&seed=1", script=LISTENER)
    keyboard = tab.page.keyboard
    keyboard.press("Enter")
    wait_for_opening(tab, Theme.VERSUS)
    set_volume(tab, "Music", "ArrowLeft")
    tab.wait_for(SILENT)
    for side, (draw, up) in enumerate([("ShiftLeft", "KeyW"), ("ShiftRight", "ArrowUp")]):
        keyboard.down(draw)
        keyboard.down(up)
        tab.wait_for(f"s.players[{side}].mode == 'draw'")
        keyboard.up(up)
        peaks = "heard.samples().map((side) => Math.max(...side))"
        tab.wait_for(f"((p) => p[{side}] > 0.01 && p[{side}] > 2 * p[{1 - side}])({peaks})")
        keyboard.up(draw)
