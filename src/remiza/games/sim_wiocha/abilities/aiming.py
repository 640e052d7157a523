"""The targets that one use of an ability really has, and whether it starts a feud."""

from remiza.games.sim_wiocha.abilities.effects import EFFECTS
from remiza.games.sim_wiocha.abilities.targets import Aim, aim_id, extremes, find_targets
from remiza.games.sim_wiocha.board import queries
from remiza.games.sim_wiocha.board.board import Board
from remiza.games.sim_wiocha.model.abilities import Ability, Effect, Target
from remiza.games.sim_wiocha.model.pending import Announcement, Resolving
from remiza.games.sim_wiocha.model.state import Group, Place

_CHOOSY = {name: verb.suits for name, verb in EFFECTS.items() if verb.suits}


def _narrow(board: Board, user: int, target: Target, first: Effect, aims: list[Aim]) -> list[Aim]:
    if suits := _CHOOSY.get(first.do):
        aims = [aim for aim in aims if suits(board, user, first, *aim)]
    return extremes(board, target, aims)


def ability_aims(
    board: Board, seat: int, ability: Ability, source: int, orgs: int, foe: int = 0
) -> list[Aim]:
    """All that an ability with a target could be aimed at now."""
    target = ability.target
    assert target is not None
    aims = find_targets(board, seat, target, source, orgs if ability.hostile else None, foe)
    return _narrow(board, seat, target, ability.effects[0], aims) if aims else aims


def announced_aims(board: Board, use: Announcement) -> list[Aim] | None:
    """An announced card's targets as things stand, or None if it has lost them."""
    ability = board.cards[use.card].abilities[use.ability]
    if ability.target is None:
        return []
    aims = ability_aims(board, use.seat, ability, use.source, use.orgs)
    if ability.target.is_chosen:
        aims = [aim for aim in aims if aim_id(aim) == use.target]
    return aims or None


def is_attack(board: Board, use: Resolving, picker: int) -> bool:
    """What a victim picks from their own yard is no attack, so nothing protects it."""
    return picker == use.seat and board.cards[use.card].abilities[use.ability].hostile


def pick_aims(board: Board, use: Resolving, block: Effect, picker: int) -> list[Aim]:
    """All that a `pick` block offers to that player."""
    target = block.target
    assert target is not None
    attack = use.orgs if is_attack(board, use, picker) else None
    seat = use.seat if target.kind == "self" else picker
    aims = find_targets(board, seat, target, use.source, attack, use.cause.group)
    return _narrow(board, use.seat, target, block.effects[0], aims)


def feud_victims(
    board: Board, user: int, orgs: int, target: Target | None, aims: list[Aim]
) -> tuple[int, ...]:
    """Who gains anger if this attack is a mafia deed against the state, or the reverse."""
    if target is None or target.every:
        return ()
    return tuple(
        owner
        for owner, piece in aims
        if owner != user
        and isinstance(piece, Group | Place)
        and queries.is_feud(orgs, queries.orgs_of(board, piece))
    )
