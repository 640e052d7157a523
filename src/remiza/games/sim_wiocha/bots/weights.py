"""Every number that the heuristic judges by, and the characters that lean on a few of them.

Worth is in jabol. scripts/tune_weights.py says which way each weight should move.
"""

from msgspec import Struct


class Character(Struct, frozen=True):
    """How a bot differs from the plain one, whose weights change nothing."""

    daring: float = 1.0  # divides what it fears to lose, in raids and by the die
    swagger: float = 0.0  # its joy in each group sent on a raid, and each point of its strength
    thrift: float = 1.0  # multiplies what a jabol is worth to it
    nest_egg: int = 0  # the jabol that it hates to build with
    grudge: float = 1.0  # multiplies its wish to hurt those who raided it last
    meddling: float = 1.0  # multiplies its wish to keep answers in hand
    mischief: float = 0.0  # its joy in tipping other people's raids, for each jabol at stake


CHARACTERS = {
    "bold": Character(daring=4.0, swagger=3.0),
    "miserly": Character(thrift=2.5, nest_egg=15),
    "vengeful": Character(grudge=12.0),
    "meddling": Character(meddling=4.0, mischief=10.0),
}


class Weights(Struct, frozen=True):
    """What things are worth, and how much a bot needs before it acts."""

    # Anger and jabol
    first_anger: float = 4.5
    anger_growth: float = 2.6  # each step hurts so many times as much as the last
    last_anger: float = 130.0  # the step that ends a player's game
    plenty: float = 25.0  # jabol beyond this cannot be spent soon, and is worth less
    glut: float = 2.3  # how fast its price falls from there
    least_jabol_price: float = 0.049
    debt: float = 0.2  # for each jabol of it, on top of the anger that it brings
    card_drawn: float = 0.81
    card_lost: float = 0.51

    # Cards in play
    weeks_ahead: float = 2.5  # of income that a card is expected to live to give
    upkeep_weeks: float = 2.3
    wage_weeks: float = 3.2  # of wages that are lost with a workplace
    worker_weeks: float = 1.7  # and with a worker
    strength: float = 0.58
    body: float = 1.1  # any group ties up an attacker
    trait: float = 0.58  # an organisation, a trade or a licence to work anywhere
    bonus: float = 1.8  # scales the usual worth of bonuses
    ability: float = 0.93  # and that of abilities
    second_deed: float = 0.33  # a card does one deed a week, so its lesser ones count this much
    empty_jobs: float = 1.4
    least_loss: float = 0.55  # even a burden is a small loss, since it cost a card
    lasting_resistance: float = 0.2

    # Rivals
    decisive_lead: float = 12.0  # a lead in standing that makes a rival e times as likely to win
    printed_cost: float = 1.0  # in a standing, for each jabol that the cards in play cost
    might: float = 0.0  # and for each point of income or strength
    spite: float = 0.3  # 0 shares one jabol of concern among all rivals, and 1 gives one to each
    least_stake: float = 0.01
    sideshow: float = 0.2  # the stake in a rival whom a scenario's goal does not concern
    pity: float = 0.75  # for each rival who has lately raided a yard that is not ahead
    meddling: float = 0.8  # the interest in a raid between two others

    # Raids
    raid_threshold: float = 0.69
    beaten_strength: float = 0.16  # for each point that a beaten defender cannot raid with
    hoarding: float = 4.6  # an answer is so many times as likely as another card to be kept in hand
    upset: float = 2.9  # the fear of losing an attacker to an answer, against its odds
    spoiled: float = 0.89  # and of a win that comes to nothing, although that uses the answer up
    second_upset: float = 0.58  # one answer seldom turns every duel
    caution: float = 0.52  # a feared loss against a sure gain
    feared_kick: float = 2.2
    lesser_fear: float = 0.33  # a raider smashes or kicks, so the lesser of the two counts little
    crowding: float = 0.75  # with several rivals, each has other victims to choose from
    early_guard: float = 0.5  # the worth of spoiling a raid that has not been declared

    # Events, specials and abilities
    card_spent: float = 0.18
    deed_spent: float = 0.086
    patience: float = 0.28  # the share of a card's usual worth that a better moment may bring
    answer_patience: float = 0.5  # and of an answer's, whose moment comes with any raid
    meddlers_patience: float = 0.5  # the share of its mischief for which it keeps a card back
    one_use: float = 0.56  # the share of one-use property's worth that using it gives up
    late_bill: float = 1.0  # for the active player, who may yet earn more
    idle_strength: float = 0.45  # for each point that misses its owner's turn
    spare_strength: float = 0.35  # for each point that lasts the week, the raid at hand aside
    unguarded: float = 0.52  # the raids that a group's absence invites
    lost_deed: float = 1.0

    # Building
    cost: float = 0.22  # what a jabol is worth if it is not spent
    reserve: float = 1.8  # for keeping enough jabol to play the answer in hand
    broken_nest_egg: float = 3.0  # for each jabol taken from a miser's
    poverty: float = 0.11  # what each point of hunger adds to that: the jabol could buy income
    cost_offset: float = 1.1  # bargains are ranked by their gain over the cost plus this
    hunger: float = 4.5  # for income, when there is none
    half_hunger: float = 11.0  # the income at which half of that is left
    hands_per_idler: float = 0.72  # workers to expect for each spare group
    first_hand: float = 0.85
    no_hands: float = 0.32
    wage_extra: float = 0.35  # what trades and bonuses usually add to a wage
    skilled_worker: float = 3.1
    plain_worker: float = 1.7
    new_organisation: float = 1.9  # it lets that organisation's events be played
    armed_worker: float = 0.38  # the share of a weapon's worth that is left at work
    armed_champion: float = 0.033  # for each point of its holder's strength
    armed_raider: float = 0.88
    riot_reach: float = 1.0  # for a group that becomes strong enough to riot

    # Arranging and work
    leading: float = 0.59  # for each point of the weaker of the two
    join_threshold: float = 0.23
    leaders_organisation: float = 1.3
    leaders_deed: float = 1.7  # a leader with a deed of its own would keep the crowd at home
    split_threshold: float = 6.1
    hire_weeks: float = 1.3
    hire_hunger: float = 0.41  # more weeks, for each point of hunger
    recall_margin: float = 1.2  # more weeks, so that a worker does not go back and forth
    hired_strength: float = 0.8
    recalled_share: float = 0.7  # of that, and below 1 for the same reason
    hired_ability: float = 2.5
    earners_strength: float = 0.94  # for each point that an earner could raid with instead
    earners_anger: float = 0.32  # and for each of the angriest rival's, when every raider counts
    kept_answer: float = 2.0  # the threat above which a card keeps its deed to answer a raid

    # Setting cards aside
    worth_keeping: float = 1.4
    cards_kept: float = 3.9
    second_copy: float = 1.2
    shortfall: float = 4.0  # for each jabol that next turn's budget lacks
    answer_cost: float = 0.31
    waiting_trick: float = 0.25  # the share of its usual worth for an event that found no use


# The first edition's long games reward income. In the second's, fighters matter more, and so does
# raiding in spite of what the defender may hold.
BY_EDITION = {
    "first": Weights(),
    "second": Weights(
        strength=1.5,
        body=1.6,
        ability=0.75,
        weeks_ahead=3.2,
        upkeep_weeks=1.8,
        hunger=3.6,
        hoarding=2.6,
        upset=1.4,
        spoiled=0.6,
        printed_cost=0.3,
        might=1.2,
        hire_weeks=1.0,
        hire_hunger=0.3,
        hired_strength=1.2,
    ),
}
