"""Effects as clauses: those that share a subject are merged, and blocks hold their own."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from remiza.games.sim_wiocha.abilities.effects import PLAYER_VERBS
from remiza.games.sim_wiocha.model.abilities import BLOCKS, Effect, Option
from remiza.games.sim_wiocha.text import counts
from remiza.games.sim_wiocha.text.phrases import is_narrowed
from remiza.games.sim_wiocha.text.scene import Each, Frame, Piece, Player, Scene
from remiza.games.sim_wiocha.text.verbs import is_whole_clause, predicate, takes_an_object

Subject = Player | Piece | None
Effects = tuple[Effect, ...]


@dataclass(frozen=True)
class Opening:
    """A subject that has been said already, and the form in which its verbs go on."""

    subject: Subject
    form: str


@dataclass(frozen=True)
class _Run:
    """One subject and all that it does."""

    text: str
    form: str
    ends_in_block: bool


@dataclass(frozen=True)
class _Outer:
    """A block around the text that is being written."""

    block: Effect
    unfinished: bool  # it has branches still to come


class Clauses:
    """Writes lists of effects within one scene."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.say = scene.say
        self.grammar = scene.grammar
        self._outer: tuple[_Outer, ...] = ()  # as far out as the nearest bracket

    def sentences(self, effects: Effects, chained: bool) -> list[str]:
        """One for each subject. With `chained`, "then" ties each to the one before."""
        texts: list[str] = []
        for run in self._runs(effects, None, nested=False):
            texts.append(self._then(run.text) if texts and chained else run.text)
            chained = chained or run.ends_in_block
            self.scene.subject = None
        return texts

    def branch(self, effects: Effects, opening: Opening | None = None) -> str:
        """Effects within one sentence. The first needs no subject if `opening` has said it."""
        text, before = "", None
        for run in self._runs(effects, opening, nested=True):
            if before is None:
                text = run.text
            elif before.ends_in_block:
                text = f"{text}, {self._then(run.text)}"
            else:
                joint = "so-that" if before.form == "infinitive" else "and-also"
                text = self.say(joint, first=text, second=run.text)
            before = run
        return text or self.say("nothing-happens")

    def option(self, option: Option, opening: Opening | None) -> str:
        """One answer to a choice, with its cost. The scene's actor is the chooser."""
        chooser = self.scene.frame.actor
        if option.effects and not option.cost:
            return self.branch(option.effects, opening)
        name, form = ("", opening.form) if opening else self._open(chooser, first=True)
        self.scene.subject = chooser
        if chooser != "you" and _pays_the_owner(option):
            you = "you" if self.scene.reader == "you" else "owner"
            verb = self.say("pay-you", form=form, amount=option.cost, you=you)
            option = Option(option.effects[1:], option.cost)
        else:
            verb = self.say("spend" if option.cost else "do-nothing", form=form, amount=option.cost)
        text = f"{name} {verb}".strip()
        if not option.effects:
            return text
        if self._first_subject(option.effects) == chooser:
            purpose = self.branch(option.effects, Opening(chooser, "infinitive"))
            return self.say("in-order-to", first=text, second=purpose)
        with self.scene.within(replace(self.scene.frame, aside=True)):
            return self.say("so-that", first=text, second=self.branch(option.effects))

    def picking(self, effects: Effects, form: str, bracket: bool = False) -> str:
        """The scene's actor picks its piece, and the effects follow."""
        scene = self.scene
        picker, piece = scene.frame.actor, scene.frame.piece
        assert piece is not None
        scene.subject = picker
        head = self.say("pick", form=form, thing=scene.thing(piece, "accusative", picked=True))
        subject = self._first_subject(effects)
        if subject == picker:
            rest = self.branch(effects, Opening(picker, form))
            is_a_list = self._first_subject(effects[1:]) == picker and not bracket
            joint, rest = (", ", rest) if is_a_list else (" ", f"{self.say('and-word')} {rest}")
        elif subject is piece:
            which = self.grammar.agree(self.say("which"), self.grammar.noun(scene.noun_of(piece)))
            joint, rest = ", ", f"{which} {self.branch(effects, Opening(piece, 'third'))}"
        else:
            joint, rest = ": ", self.branch(effects)
        return f"{head} ({rest})" if bracket else head + joint + rest

    # Subjects

    def _steps(self, effects: Effects) -> Iterator[tuple[Effect, Frame]]:
        """A `pick` in which nobody picks only says what its effects act on."""
        scene = self.scene
        for effect in effects:
            target = effect.target
            if target is None or target.is_chosen or self._needs_words(effect):
                yield effect, scene.frame
            else:
                with scene.within(scene.frame_inside(effect), deeper=False):
                    steps = list(self._steps(effect.effects))
                yield from steps

    def _needs_words(self, pick: Effect) -> bool:
        target = pick.target
        assert target is not None
        has_proviso = target.kind == "self" and (target.role or is_narrowed(target))
        return bool(has_proviso) or self.scene.is_several(self.scene.player(pick.who))

    def _first_subject(self, effects: Effects) -> Subject:
        for effect, frame in self._steps(effects):
            with self.scene.within(frame, deeper=False):
                return self._subject(effect)
        return None

    def _subject(self, effect: Effect) -> Subject:
        """None for a clause that brings its own."""
        scene = self.scene
        if effect.do not in PLAYER_VERBS and effect.do not in BLOCKS:
            transitive = takes_an_object(self.grammar.language, effect.do)
            return scene.frame.actor if transitive else scene.frame.piece
        unpicked = effect.target is not None and not effect.target.is_chosen
        if effect.do == "if" or unpicked or _offer(effect) or is_whole_clause(effect):
            return None
        return scene.player(effect.who)

    def _open(self, subject: Subject, first: bool) -> tuple[str, str]:
        """The subject's name, and the form of its verbs."""
        scene = self.scene
        same, scene.subject = subject == scene.subject, subject
        if subject is None:
            return "", "third"
        if isinstance(subject, Piece):
            if same and not subject.target.every:
                return self.say("same-piece"), "third"
            return scene.thing(subject, "nominative"), "third"
        if subject == scene.reader:
            if first and not scene.frame.aside:
                return "", "imperative"
            return scene.name(subject), "second"
        if same and not scene.is_several(subject):
            return self.say("same-player"), "they"
        form = "they" if subject == scene.last_player else "third"
        return scene.name(subject), form

    def _runs(self, effects: Effects, opening: Opening | None, nested: bool) -> Iterator[_Run]:
        scene, steps = self.scene, list(self._steps(effects))
        index, first = 0, True
        while index < len(steps):
            with scene.within(steps[index][1], deeper=False):
                subject = self._subject(steps[index][0])
                if index == 0 and opening and subject is not None and opening.subject == subject:
                    name, form, scene.subject = "", opening.form, subject
                elif subject is None:
                    name, form = "", "third"
                else:
                    name, form = self._open(subject, first)
            verbs: list[str] = []
            before: Effect | None = None
            while index < len(steps):
                effect, frame = steps[index]
                with scene.within(frame, deeper=False):
                    if before and (
                        subject is None or before.do in BLOCKS or self._subject(effect) != subject
                    ):
                        break
                    index += 1
                    self._add(verbs, effect, before, form, nested=nested, last=index == len(steps))
                before = effect
            ends_in_block = before is not None and before.do in BLOCKS
            text = f"{name} {self.grammar.series(verbs, 'and')}".strip()
            yield _Run(text, form, ends_in_block)
            first = ends_in_block or not nested

    def _add(
        self,
        verbs: list[str],
        effect: Effect,
        before: Effect | None,
        form: str,
        nested: bool,
        last: bool,
    ) -> None:
        """A multiplier must not seem to reach back over the verbs before its own."""
        if effect.do in BLOCKS:
            verbs.append(self._block(effect, form, nested, last))
        elif before is None or effect.per is None:
            verbs.append(predicate(self.scene, effect, form))
            if before and {before.do, effect.do} == {"gain", "anger"}:  # "gain 9 jabol and 1 anger"
                second = verbs.pop().removeprefix(verbs[-1].partition(" ")[0] + " ")
                verbs[-1] = self.say("and", first=verbs[-1], second=second)
            elif before and before.until == effect.until == "game" and before.per is None:
                self._share_the_verb(verbs)
        elif effect.do in PLAYER_VERBS and (before.do, before.until) == (effect.do, effect.until):
            per = counts.multiplier(self.scene, effect)
            verbs[-1] = self.say("plus", first=verbs[-1], amount=effect.amount, per=per)
        else:
            done = self.grammar.series(verbs, "and")
            verbs[:] = [f"{done}, {self._then(predicate(self.scene, effect, form))}"]

    def _share_the_verb(self, verbs: list[str]) -> None:
        """Gives "gets +1 income and +4 resistance for good"."""
        second = verbs.pop().partition(" ")[2]
        first = verbs[-1].removesuffix(self.grammar.message("card-until-game")).rstrip()
        verbs[-1] = self.say("and", first=first, second=second)

    def _then(self, text: str) -> str:
        return self.grammar.link(self.say("then"), text)

    # Blocks

    def _block(self, block: Effect, form: str, nested: bool, last: bool) -> str:
        """Inside another, it is bracketed unless nothing that follows could be read as its own."""
        scene, outer = self.scene, self._outer
        bracket = nested and (not last or any(_could_mix(block, each) for each in outer))
        self._outer = () if bracket else outer
        frame = scene.frame_inside(block)
        if block.do == "choose":
            text = self._choice(block, frame, form, bracket)
        elif block.do == "roll":
            text = self._roll(block, frame, form, bracket)
        elif block.target is not None and block.target.is_chosen:
            self._turn_to(frame.actor)
            plain = all(each.do not in PLAYER_VERBS | BLOCKS for each in block.effects)
            with scene.within(frame):
                text = self.picking(block.effects, form, bracket and not plain)
        else:
            text = self._conditional(block, frame)
            text = f"({text})" if bracket else text
        self._outer = outer
        return text

    def _turn_to(self, player: Player) -> None:
        """From here on, "they" is the one for whom the block is being done."""
        if isinstance(player, Each):
            self.scene.subject = self.scene.last_player = player

    def _branches(self, block: Effect) -> Iterator[int]:
        outer, count = self._outer, _branch_count(block)
        for index in range(count):
            self._outer = (*outer, _Outer(block, unfinished=index + 1 < count))
            yield index

    def _choice(self, block: Effect, frame: Frame, form: str, bracket: bool) -> str:
        scene, chooser = self.scene, frame.actor
        if offer := _offer(block):
            name, form = self._open(scene.player(block.who), first=True)
            head = self.say("may", name=name, form=form)
            self._turn_to(chooser)
            with scene.within(replace(frame, aside=True)):
                own = offer.cost or self._first_subject(offer.effects) == chooser
                text = self.option(offer, Opening(chooser, "infinitive") if own else None)
            text = f"{head} {text if own else self.say('decide', clause=text)}"
            return f"({text})" if bracket else text
        self._turn_to(chooser)
        texts = []
        with scene.within(frame):
            for index in self._branches(block):
                goes_on = scene.subject == chooser != scene.reader
                opening = Opening(chooser, "they") if goes_on else None
                texts.append(self.option(block.options[index], opening))
        plain = all(_clause_count(each, chooser) < 2 for each in block.options)
        if plain and not any("," in text or ":" in text for text in texts[:-1]):
            body = self.grammar.series(texts, "or")
        else:
            body = f"; {self.say('or-word')} ".join(texts)
        return _headed(self.say("choose", form=form), body, bracket)

    def _roll(self, block: Effect, frame: Frame, form: str, bracket: bool) -> str:
        self._turn_to(frame.them if block.who != "you" else "you")
        with self.scene.within(frame):
            texts = [
                self.grammar.link(
                    self.say("on-numbers", numbers=self._numbers(block.faces[index].on)),
                    self.branch(block.faces[index].effects),
                )
                for index in self._branches(block)
            ]
        return _headed(self.say("roll", form=form), "; ".join(texts), bracket)

    def _numbers(self, numbers: tuple[int, ...]) -> str:
        ordered = sorted(set(numbers))
        if len(ordered) > 2 and ordered[-1] - ordered[0] == len(ordered) - 1:
            return f"{ordered[0]}–{ordered[-1]}"
        return self.grammar.series([str(number) for number in ordered], "or-number")

    def _conditional(self, block: Effect, frame: Frame) -> str:
        """An `if`, or a `pick` of this card or of every match that has something to add."""
        scene, who, lead = self.scene, self.scene.player(block.who), ""
        if scene.is_several(who):
            if text := self._each_who(block, frame):
                return text
            lead = self.say("for-each", players=scene.name(who, "accusative"))
            who = frame.them
            scene.subject, scene.last_player = None, who
        with scene.within(frame):
            if block.test is not None:
                test = counts.condition(scene, block.test, who)
            else:
                test = scene.proviso(block.target) if block.target else ""
            texts = [self.branch(block.branches[index]) for index in self._branches(block)]
        text = self.say("if", test=test, then=texts[0]) if test else texts[0]
        if block.otherwise:
            text += "; " + self.grammar.link(self.say("otherwise"), texts[1])
        return self.grammar.link(lead, text)

    def _each_who(self, block: Effect, frame: Frame) -> str:
        """The short form "each rival who has …", where it says all."""
        scene, test = self.scene, block.test
        if test is None or test.of or test.lead or test.count == "effect" or block.otherwise:
            return ""
        theirs = [each.do in PLAYER_VERBS and each.who == "them" for each in block.effects]
        if not theirs or not all(theirs):
            return ""
        name = scene.name(scene.player(block.who))
        self._turn_to(frame.them)
        with scene.within(frame):
            has = counts.possession(scene, test, "third")
            does = self.branch(block.effects, Opening(frame.them, "third"))
        return self.say("each-who", name=name, has=has, does=does)


def _pays_the_owner(option: Option) -> bool:
    return option.effects[:1] == (Effect("gain", option.cost),)


def _clause_count(option: Option, chooser: Player) -> int:
    is_merged = chooser != "you" and _pays_the_owner(option)
    return len(option.effects) + bool(option.cost) - is_merged


def _branch_count(block: Effect) -> int:
    """As many as its text shows."""
    if block.do == "if":
        return 2 if block.otherwise else 1
    return 1 if _offer(block) else len(block.branches)


def _could_mix(block: Effect, outer: _Outer) -> bool:
    """Whether a reader could take a branch of either for the other's."""
    alike = outer.block.do == block.do
    if _branch_count(block) > 1:
        return alike or _branch_count(outer.block) > 1
    return outer.unfinished and (alike or outer.block.do == "choose")


def _headed(head: str, body: str, bracket: bool) -> str:
    return f"{head} ({body})" if bracket else f"{head}: {body}"


def _offer(block: Effect) -> Option | None:
    """The one real option of a choice whose other option is to do nothing."""
    real = [option for option in block.options if option.effects or option.cost]
    return real[0] if len(real) == 1 and len(block.options) == 2 else None
