"""Everything above the ground for one world, in the order in which it is stacked."""

import math
from collections.abc import Hashable, Iterable

from pygame import Rect

from game.sim import World, events
from game.sim.phase import Phase
from game.view import banners
from game.view.attacks import attack_stamps
from game.view.bosses import Duel
from game.view.compositor import Box, Stamp
from game.view.easing import opacity
from game.view.enemies import enemy_stamps, item_stamps, place_of
from game.view.ghost import Ghost
from game.view.motion import Motion
from game.view.options import Options
from game.view.pixels import Point, centre_of, in_px, on_board
from game.view.player import Avatar
from game.view.reactions import Reactions

COVERED_WITHIN = 26  # px between the centres of a face and an enemy
_RACE_IS_OVER = (Phase.VICTORY, Phase.CLEAR, Phase.FAIL, Phase.ENDING)


class Foreground:
    def __init__(self, world: World, reactions: Reactions, *avatars: Avatar) -> None:
        self.world = world
        self.reactions = reactions
        self.ghost = Ghost()
        self.duel: Duel | None = None
        self._avatars = avatars
        self._motion = Motion()
        self._cue: banners.Cue | None = None
        self.follow()

    def follow(self) -> None:
        """Catch up with the world after a tick."""
        world = self.world
        places: dict[Hashable, Point] = {enemy: place_of(enemy) for enemy in world.enemies}
        self._follow_players(places)
        self._motion.record(places)
        if world.boss is not (self.duel and self.duel.boss):
            self.duel = Duel(world, world.boss, self.reactions) if world.boss else None
        if self.duel:
            self.duel.follow()
        self._cue = cue = None if world.phase is Phase.PLAY else self._choose_cue()
        room = (self.duel and self.duel.card_room()) or (self._banner_room(cue) if cue else None)
        self.reactions.pop_ups.tick(room, self._boxes, self.reactions.still)

    def react(self, event: events.Event) -> None:
        """Call before `follow`, while a line that was lost is still here."""
        match event:
            case events.Missed():
                avatar = self._avatars[event.seat]
                self.reactions.missed(event, avatar.take_hit(), self._motion.place(avatar, 1))
            case events.ShieldBroke():
                self.reactions.shield_broke(event, self._avatars[event.seat].take_hit())
            case _:
                self.reactions.react(event)

    def stamps(self, blend: float, options: Options) -> list[Stamp]:
        """The cast and its warnings are the top of the pile, so that nothing can hide them."""
        world, still = self.world, options.reduced_motion
        stamps = self.reactions.stamps(blend, worded=options.lettering)
        if world.phase is Phase.FAIL:
            stamps += banners.dusk_stamps(world, still)
        if options.lettering and not options.demo:
            stamps += self._banner_stamps(self._cue, blend, still) if self._cue else []
            stamps += self.duel.card_stamps(blend, still) if self.duel else []
        if self.ghost.showing and world.phase not in _RACE_IS_OVER:
            stamps += self.ghost.stamps(blend)
        return stamps + self._cast(blend, still)

    def _follow_players(self, places: dict[Hashable, Point]) -> None:
        """Adds where each avatar is."""
        avatar, player = self._avatars[0], self.world.player
        places[avatar] = on_board(*centre_of(player.x, player.y))
        avatar.follow(player, self.world.danger)

    def _choose_cue(self) -> banners.Cue | None:
        return banners.CUES.get(self.world.phase)

    def _banner_room(self, cue: banners.Cue) -> Rect:
        return banners.room_of(cue)

    def _banner_stamps(self, cue: banners.Cue, blend: float, still: bool) -> Iterable[Stamp]:
        return banners.banner_stamps(self.world, cue, blend, still)

    def _boxes(self) -> list[Box]:
        return [stamp.box for stamp in self._cast(1, still=True)]

    def _cast(self, blend: float, still: bool) -> list[Stamp]:
        world = self.world
        alpha = 255 if world.phase is Phase.PLAY else opacity(banners.followers_share(world))
        place, boss = self._motion.place, world.boss
        enemies = [(e, place(e, blend)) for e in world.enemies if e is not boss] if alpha else []
        # A boss is large enough to hide anything, so it is at the bottom.
        stamps = self.duel.stamps(blend, still) if self.duel else []
        stamps += item_stamps(world, alpha, still) if alpha and world.items else []
        for enemy, at in enemies:
            if enemy.aim:
                stamps += attack_stamps(world, enemy, at, in_px(enemy.aim))
        for avatar in self._avatars:
            stamps += avatar.line_stamps(still)
        for avatar in self._avatars:
            face = place(avatar, blend)
            covered = True in [math.dist(face, at) < COVERED_WITHIN for _, at in enemies]
            stamps += avatar.stamps(face, covered, still)
        return stamps + enemy_stamps(world, enemies, alpha, still)
