"""The Host that runs in Pyodide."""

import asyncio
import json
import types
from collections.abc import Generator, Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import jintori_page as page
import pygame
from pyodide.ffi import create_proxy, to_js

from game.hosts.browser.darkroom import WebDarkroom
from game.hosts.browser.messages import decode
from game.hosts.browser.speaker import WebSpeaker
from game.hosts.browser.storage import WebStorage
from game.owner.edition import OURS, Edition
from game.platform import inputs, photos
from game.platform.card import CardLayout
from game.platform.encoding import encode
from game.platform.host import Handle, Loop, Pixels, State, Surroundings
from game.platform.inputs import Input
from game.platform.widgets import StickPose, Trail, Ui, differs
from game.saves import MAX_BYTES
from game.view import pictures
from game.view.portraits import portrait

# `FileRules` in the page's types.d.ts.
FILE_RULES = {
    "photos": photos.MAX_PHOTOS,
    "photo_bytes": photos.MAX_PHOTO_BYTES,
    "photo_pixels": photos.MAX_PHOTO_PIXELS,
    "jpeg_quality": photos.JPEG_QUALITY,
    "start_bytes": photos.START_BYTES,
    "stray": photos.STRAY_NAME.pattern,
    "save_name": photos.SAVE_NAME.pattern,
    "save_bytes": MAX_BYTES + 1,
}
SCRATCH_FILE = Path("/tmp/picture")  # in memory. In WebAssembly, pygame loads only by a path.


def _picture(data: Any = None, decoded: bool = False) -> pygame.Surface | None:
    """From RGBA, or from the file itself where the page may not read its own canvas."""
    if decoded:
        return pictures.from_rgba(data.to_memoryview())
    if not data:
        return None
    SCRATCH_FILE.write_bytes(data.to_bytes())
    try:
        return pictures.cover(pygame.image.load(SCRATCH_FILE))
    except pygame.error:
        return None


async def pages_edition() -> Edition:
    if not page.settings.text:
        return OURS
    from game.hosts.browser.edition import take_edition  # the loader has brought its late part

    return await take_edition()


class BrowserHost:
    def __init__(self) -> None:
        facts = json.loads(page.surroundings())
        lists = {name: tuple(facts[name]) for name in ("pictures", "late_parts")}
        self.surroundings = Surroundings(**facts | lists)
        self.storage = WebStorage(page.storage)
        self.speaker = WebSpeaker(page.speaker)
        self.darkroom = WebDarkroom(page)
        self._board: Pixels | None = None
        self._shake = (0, 0)
        self._shown: dict[str, object] = {}
        self._changed: list[pygame.Rect] = []

    async def run(self, loop: Loop) -> None:
        """The page resumes the loop from inside its animation frame.

        asyncio would resume it in a later task, after the browser had painted: a frame late.
        """
        ended: asyncio.Future[None] = asyncio.Future()

        def resume(now_ms: float | None = None) -> str:
            """Numbers, a character each: whether a frame is wanted, then the rectangles to paint.

            So most frames make no call into the page, which is slow to reach.
            """
            try:
                wanted = bool(loop.send(now_ms))
            except Exception as error:  # the loop guards its steps, so this is past mending
                ended.set_exception(error)
                wanted = False
            changed, self._changed = self._changed, []
            return chr(wanted) + "".join(map(chr, chain.from_iterable(changed)))

        resume()
        page.start(create_proxy(resume))
        page.acceptFiles(json.dumps(FILE_RULES))
        await ended

    def listen(self, handle: Handle, state: State) -> None:
        """Only inside an event can its default be prevented, or a file picker be opened."""
        page.listen(
            create_proxy(lambda message: handle(decode(message))),
            create_proxy(lambda: json.dumps(state())),
            create_proxy(lambda name, *data: handle(inputs.PictureLoaded(name, _picture(*data)))),
        )

    @types.coroutine
    def next_frame(self, *, wanted: bool) -> Generator[bool, float, float]:
        """Suspends the game's loop, until `run` resumes it."""
        return (yield wanted)

    def inputs(self) -> Iterable[Input]:
        return ()  # each was handed over inside its event

    def present(self, board: Pixels, changed: list[pygame.Rect]) -> None:
        if board is not self._board:
            self._board = board
            page.setPixels(create_proxy(board.pixels))
        if (shake := board.shake) != self._shake:
            self._shake = shake
            page.shake(*shake)
        self._changed += changed

    def show(self, ui: Ui) -> None:
        shown, self._shown = self._shown, ui._asdict()
        parts = {
            name: part for name, part in self._shown.items() if differs(part, shown.get(name, ...))
        }
        if parts:
            page.show(encode(parts))
        if "message" in parts and ui.message and ui.message.portrait:
            picture = portrait(ui.message.portrait)
            page.showPortrait(to_js(pygame.image.tobytes(picture, "RGBA")), picture.get_width())

    def show_stick(self, pose: StickPose | None, area: int) -> None:
        page.showStick(area, *(pose or ()))

    def show_trail(self, trail: Trail) -> None:
        page.showTrail(*[share for corner in trail for share in corner])

    def load_picture(self, name: str) -> None:
        page.loadPicture(name)

    def load_part(self, name: str) -> None:
        page.loadPart(name)

    def pick_photos(self) -> None:
        page.pickPhotos()

    def remove_photo(self, picture: str) -> None:
        page.removePhoto(picture)

    def restore_photo(self, picture: str) -> None:
        page.restorePhoto(picture)

    def keep_storage(self) -> None:
        page.storage.persist()

    def pick_save(self) -> None:
        page.pickSave()

    def export_save(self, file_name: str, text: str) -> None:
        page.exportSave(file_name, text)

    def save_picture(self, name: str, file_name: str) -> None:
        page.savePicture(name, file_name)

    def share_text(self, text: str) -> None:
        page.shareText(text)

    def share_card(self, card: CardLayout) -> None:
        page.shareCard(encode(card))

    def start_film(self, card: CardLayout) -> None:
        page.startFilm(encode(card))

    def stop_film(self, *, keep: bool) -> None:
        page.stopFilm(keep)

    def share_film(self, text: str) -> None:
        page.shareFilm(text)

    def read_clipboard(self) -> None:
        page.readClipboard()

    def forget_link(self) -> None:
        page.forgetLink()

    def tell_embedder(self, news: Mapping[str, object]) -> None:
        page.tellEmbedder(json.dumps(news))

    def toggle_fullscreen(self) -> None:
        page.toggleFullscreen()

    def vibrate(self, duration_ms: int) -> None:
        page.vibrate(duration_ms)
