"""Which of the game's terms a card uses. Each has a `term-…` message, and a `term-…-means`."""

from remiza.games.sim_wiocha.model.cards import Card


def terms_of(card: Card) -> tuple[str, ...]:
    """Read off its fields and not its words, so that they hold for any language and any pack."""
    effects = [effect for ability in card.abilities for effect in ability.tree.values()]
    targets = [each.target for each in card.abilities] + [each.target for each in effects]
    verbs = {effect.do for effect in effects}
    absences = {effect.until for effect in effects if effect.do == "send_away"}
    roles = {target.role for target in targets if target}
    used = {
        "weapon": card.is_weapon,
        "jobs": card.jobs,
        "upkeep": card.upkeep,
        "weekly": card.activated and not card.one_use,
        "one-use": card.activated and card.one_use,
        "spare": any(ability.timing == "spare" for ability in card.abilities),
        "fighter": "fighter" in roles,
        "printed": any(target and target.printed for target in targets),
        "stop": "raid" in absences,
        "send-away": absences - {"raid"},
        "exhausted": verbs & {"exhaust", "refresh"} or roles & {"exhausted", "ready"},
        "beaten": "beaten" in roles,
        "cancel": "cancel" in verbs,
        "pay": "pay" in verbs,
        "set-aside": "discard" in verbs,
        "transfer": "transfer" in verbs,
        "anger": verbs & {"anger", "calm"},
        "protection": "expose" in verbs,
        "for-good": any(effect.until == "game" for effect in effects),
        "hostile": any(ability.hostile for ability in card.abilities),
    }
    return tuple(term for term, is_used in used.items() if is_used)
