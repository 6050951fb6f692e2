"""A surprise from the sender's photo to the receiver's message, and a player's photo reframed."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.codes import Kind, unseal
from game.surprise import MAX_PHOTO, Surprise
from game.visit.unwrapping import BUTTONS_TICK
from tests.browser.pilot import WOUND_CLOCK, Pilot, click, screen, wind
from tests.browser.test_photos import drop, open_photo, pick, wait_for_names
from tests.browser.test_touch import PHONE
from tests.browser.visitor import STEADY, eventually, pixels_of, wait_for_board
from tests.photo_samples import (
    BLUE,
    COLOURS,
    CROPPED,
    GOLD,
    RED,
    SECRET,
    WASHI,
    card,
    encoded,
    rotated,
    shows,
)
from tests.surprise.samples import FILE, LINK, MESSAGE, ON_SCENE, OPENING

SHARE_SHEET = """
window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ text, files: [file] }) =>
  shared.push([text, file.type, await file.text()]);
"""
NOTE_SCREENS = """
window.screens = [];
new MutationObserver(() => screens.push(game.dataset.screen))
  .observe(document, { subtree: true, attributeFilter: ["data-screen"] });
"""
# As the first release of the database left it.
SHELF_1 = """(bytes) => new Promise((resolve) => {
  indexedDB.deleteDatabase("jintori");
  const opening = indexedDB.open("jintori", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("photos", { keyPath: "picture" })
    .put({ picture: "photo-1-a", name: "old.jpg", jpeg: new Uint8Array(bytes).buffer });
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def wait_for_screen(tab, id):
    expect(tab.page.locator("#game")).to_have_attribute("data-screen", id)


def choose_photo(tab, name, content):
    click(tab, "make", "surprise")
    with tab.page.expect_file_chooser() as chooser:
        click(tab, "photo")
    chooser.value.set_files({"name": name, "mimeType": "image/jpeg", "buffer": content})
    wait_for_screen(tab, "surprise-2")


def on_viewfinder(tab, x, y):
    finder = tab.page.wait_for_selector(".viewfinder")
    finder.wait_for_element_state("stable")  # Its panel rises into place.
    box = finder.bounding_box()
    return {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}


def spin_wheel(tab, px, until_zoom):
    """Notch after notch over the picture's top left, as a hand does."""

    def turn():
        tab.page.mouse.move(**on_viewfinder(tab, 0.05, 0.05))
        tab.page.mouse.wheel(0, px)
        wind(tab, 0)
        return tab.page.input_value("[data-id=zoom]") == until_zoom

    eventually(turn)


def unwrap(tab, surprise):
    wait_for_screen(tab, "gift")
    tab.page.click("#canvas", position={"x": 20, "y": 20})
    pilot = Pilot(tab, surprise.start())
    pilot.play(lambda world: world.phase.value == "CLEAR")
    pilot.let_go()
    wind(tab, BUTTONS_TICK // 4 + 2, hz=15)


def saved_by(tab, button, folder):
    with tab.page.expect_download() as download:
        click(tab, button)
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_photo_is_pinched_and_sent_with_nothing_else_and_its_draft_survives_a_reload(visit):
    tab = visit(script=WOUND_CLOCK + SHARE_SHEET, **PHONE)
    sent = []
    tab.page.on("request", lambda request: sent.append((request.method, request.post_data_buffer)))
    choose_photo(tab, "IMG_20240101.jpg", rotated(6))
    devtools = tab.page.context.new_cdp_session(tab.page)
    for kind, *points in (
        ("touchStart", (0.7, 0.7), (0.9, 0.9)),
        ("touchMove", (0.5, 0.5), (0.9, 0.9)),
        ("touchMove", (0.3, 0.3), (0.9, 0.9)),
        ("touchEnd",),
    ):
        touches = [{"id": id, **on_viewfinder(tab, *at)} for id, at in enumerate(points)]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
    expect(tab.page.locator("[data-id=zoom]")).to_have_value("300")
    click(tab, "next", "paper-hearts", "message")
    tab.page.keyboard.type("pr m\n")  # each of which is also a key of the game's
    devtools.send(
        "Input.imeSetComposition", {"text": "おめ", "selectionStart": 2, "selectionEnd": 2}
    )
    wind(tab, 2)
    devtools.send("Input.insertText", {"text": "お目出度う🎂"})

    tab.reload()
    click(tab, "make", "surprise", "continue", "next", "paper-hearts", "next", "send")
    ((text, media_type, page),) = eventually(lambda: tab.page.evaluate("shared"))
    assert (text, media_type) == (None, "text/html")
    travelled = page.encode() + unseal(Kind.SURPRISE, page)
    assert not [word for word in (SECRET, "Exif", "IMG_", "20240101") if word.encode() in travelled]
    opened = Surprise.decode(page)
    assert opened.message == "pr m\nお目出度う🎂"
    assert shows(Image.open(BytesIO(opened.photo)), [GOLD] * 4)
    assert set(sent) == {("GET", None)}


@pytest.mark.long
def test_the_noisiest_photo_is_made_to_fit(visit, tmp_path):
    tab = visit(script=WOUND_CLOCK)
    choose_photo(tab, "noise.png", encoded(Image.effect_noise((768, 768), 200), "PNG"))
    click(tab, "next", "paper-stars", "next")
    photo = Surprise.decode(saved_by(tab, "save", tmp_path).read_bytes()).photo
    assert MAX_PHOTO / 2 < len(photo) <= MAX_PHOTO


def test_a_link_opens_in_a_running_page_and_again_at_a_reload_and_its_words_stay_text(visit):
    tab = visit(script=WOUND_CLOCK)
    title = tab.page.title()
    tab.page.evaluate("(hash) => location.hash = hash", LINK.read_text().partition("#")[2].strip())
    expect(tab.page.locator("#banner h1")).to_have_text(OPENING)
    tab.page.add_init_script(NOTE_SCREENS)
    tab.reload()
    wait_for_screen(tab, "gift")
    assert set(tab.page.evaluate("screens")) == {"gift"}
    assert "誕生日" not in tab.page.evaluate("game.outerHTML")
    unwrap(tab, ON_SCENE)
    assert tab.page.text_content("#sheet p") == MESSAGE
    assert tab.page.locator("#game a, #sheet p *").count() == 0
    assert (tab.page.title(), tab.page.evaluate("localStorage.length")) == (title, 0)
    click(tab, "title")
    assert (screen(tab), tab.page.evaluate("location.hash")) == ("title", "")


def test_a_dropped_file_uncovers_its_photo_which_can_be_saved(visit, tmp_path):
    tab = visit(script=WOUND_CLOCK, reduced_motion="reduce")
    drop(tab, FILE)
    sample = Surprise.decode(FILE.read_bytes())
    unwrap(tab, sample)
    wait_for_board(tab, Image.open(BytesIO(sample.photo)), tolerance=12)
    assert saved_by(tab, "save", tmp_path).read_bytes() == sample.photo


@pytest.mark.long
@pytest.mark.cold
def test_the_small_file_needs_one_tap_and_the_whole_game_plays_offline_and_makes_another(
    visit, tmp_path
):
    sender = visit(script=WOUND_CLOCK)
    choose_photo(sender, "card.jpg", encoded(card()))
    click(sender, "next", "paper-stars")
    sender.page.fill("[data-id=message]", "</script><!--")
    click(sender, "next")
    small, whole = (saved_by(sender, button, tmp_path) for button in ("save", "whole-game"))

    tab = visit(url=small.as_uri(), script=WOUND_CLOCK, wait=False)
    tab.page.click("#open")
    tab.wait_until_ready()
    wait_for_screen(tab, "gift")

    tab = visit(url=whole.as_uri(), script=WOUND_CLOCK, offline=True, reduced_motion="reduce")
    unwrap(tab, Surprise(1))
    wait_for_board(tab, card((768, 768)), tolerance=12)
    assert tab.page.text_content("#sheet p") == "</script><!--"
    click(tab, "make-one", "scene-2", "next", "paper-waves")
    tab.page.fill("[data-id=opening]", "Thank you")
    click(tab, "next")
    reply = saved_by(tab, "whole-game", tmp_path / "reply")
    assert reply.stat().st_size < whole.stat().st_size + 1000

    tab = visit(url=reply.as_uri(), offline=True)
    expect(tab.page.locator("#banner h1")).to_have_text("Thank you")
    drop(sender, reply)
    expect(sender.page.locator("#banner h1")).to_have_text("Thank you")


def shown_as(tab, colours):
    eventually(lambda: shows(pixels_of(tab, ".picture img[src]"), colours))


@pytest.mark.long
def test_a_players_photo_is_kept_whole_so_that_it_can_be_framed_in_any_tab_and_visit(visit):
    tab = visit(script=STEADY)
    other = visit(script=STEADY, beside=tab)
    for each in (tab, other):
        click(each, "make", "photos")
    pick(tab, {"wide.jpg": encoded(card((1200, 600)))})
    for each in (tab, other):
        open_photo(each, "wide.jpg")
    click(tab, "remove", "undo")
    open_photo(tab, "wide.jpg")
    click(tab, "frame", "fit", "done")
    for each in (tab, other):
        shown_as(each, [WASHI] * 4)

    tab.reload()
    click(tab, "make", "photos")
    open_photo(tab, "wide.jpg")
    click(tab, "frame", "fit")
    tab.page.mouse.move(**on_viewfinder(tab, 0.2, 0.5))
    tab.page.mouse.down()
    tab.page.mouse.move(**on_viewfinder(tab, 1.3, 0.5), steps=3)
    tab.page.mouse.up()
    click(tab, "done")
    shown_as(tab, [CROPPED, RED, CROPPED, BLUE])


def test_a_photo_of_the_first_database_opens_whole_and_can_be_zoomed_and_unzoomed(visit):
    tab = visit(script=STEADY)
    tab.page.evaluate(SHELF_1, list(encoded(card((768, 768)))))
    tab.reload()
    click(tab, "make", "photos")
    wait_for_names(tab, ["old.jpg"])
    assert shows(pixels_of(tab, ".tile img[src]"))
    for px, zoom, colours in ((-300, "400", [RED] * 4), (300, "100", COLOURS)):
        open_photo(tab, "old.jpg")
        click(tab, "frame")
        spin_wheel(tab, px, zoom)
        click(tab, "done")
        shown_as(tab, colours)
        tab.reload()
        click(tab, "make", "photos")
        wait_for_names(tab, ["old.jpg"])
