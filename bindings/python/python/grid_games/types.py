"""The types of the plain values. Generated from the JSON Schema of grid-games: do not edit."""

from __future__ import annotations

from typing import Literal, NotRequired, TypeAlias, TypedDict


class Alphabet(TypedDict):
    """
    Letters to show along the top of a board, with numbers down its side. Cells keep their names in
    requests and snapshots.
    """

    language: str
    """The language whose players use it, such as `ru`."""
    letters: str
    """A letter for each column, from the left."""
    name: str
    """The text that chooses it."""


class BookGame(TypedDict):
    """A game of a book. Its text is a stranger's."""

    black: str | None
    """Who had black."""
    date: str | None
    """The date, as it was given."""
    event: str | None
    """The tournament or other occasion."""
    index: int
    """Its place among the games that were given, from 0."""
    white: str | None
    """Who had white."""


class BookMove(TypedDict):
    """A move of a book. Its results are those of the side that made it."""

    draws: int
    """Those that were drawn."""
    examples: list[BookGame]
    """The first three of its games."""
    games: int
    """The games that have it, with or without a result."""
    losses: int
    """Those that were lost."""
    move: str
    """The move."""
    opening: str | None
    """The name of the opening after it."""
    wins: int
    """Those that were won."""


class ChartShot(TypedDict):
    """A shot on a chart."""

    answer: str
    """What it was told."""
    answers: list[str]
    """The answers that there were to choose from."""
    cell: str
    """Where it fell."""
    shown: str | None
    """The piece that it showed, or that the hits made evident."""


class Choice(TypedDict):
    """A preset, or a value of an option."""

    description: str
    """What it means."""
    name: str
    """The text that chooses it."""


Color: TypeAlias = Literal["black", "white"]


DecisionKind: TypeAlias = Literal[
    "arrange", "move", "shoot", "opening-stone", "choose", "offer-fifth", "keep-fifth"
]
"""A kind of decision."""


class Explored(TypedDict):
    """What a `Book` has on a position."""

    moves: list[BookMove]
    """The most played first. Moves that a symmetry makes equal are one."""
    opening: str | None
    """The name of the opening so far, in a game that has such names."""


Finish: TypeAlias = Literal["played", "resignation", "timeout", "agreement", "forfeit"]
"""How a game ended, as a file states it."""


Format: TypeAlias = Literal["sgf", "json", "moves", "position", "ggf", "psq", "lib"]
"""What a tree can be written as."""


ScoreItem: TypeAlias = int


class Heat(TypedDict):
    """The odds of each cell of a chart, for a heat map."""

    chances: list[list[float]]
    """
    Each cell's chance, row by row from the top. It is 0 where a shot has fallen or is called.
    With no cell called, they add up to the heads or decks that are left to find.
    """
    count: str
    """The same in decimal digits. It is `0` when the answers contradict each other."""
    exact: bool
    """Whether the numbers are exact, and not estimates."""
    layouts: str
    """The number of layouts that agree with the chart, for people: `66816` or `about 1.8e15`."""
    of_heads: bool
    """Whether they are the chances of a head, and not of any part of a piece."""
    rough: bool
    """
    Whether the samples were too poor to use. The numbers then only rank the cells: draw them as
    colours, and not as percentages.
    """


Hue: TypeAlias = Literal["black", "white", "red", "yellow", "blue"]
"""The colour in which discs or stones are shown."""


Level: TypeAlias = Literal["easy", "medium", "hard", "expert"]


class Line(TypedDict):
    """A winning line."""

    cells: list[str]
    """Its cells, from one end to the other."""
    ends: list[str]
    """Its two ends."""


class Losses(TypedDict):
    """What a player threw away, in the unit of the values. A forced win counts as a score of 1,000."""

    endgame: float
    """In those of the endgame."""
    game: float
    """In all the moves."""
    mistakes: int
    """The number of mistakes."""


Mark: TypeAlias = Literal[
    "empty", "black", "white", "piece", "head", "called", "miss", "hit", "down", "water", "shown"
]
"""What is on a cell, as far as the viewer knows."""


Millis: TypeAlias = int
"""
Milliseconds: a length of time, or a moment counted from an origin that the caller keeps to,
such as the Unix epoch. Anything above 2^53 − 1 counts as that, which JavaScript holds exactly.
"""


Naming: TypeAlias = Literal["column-row", "row-column"]
"""Which of its two labels comes first in a cell's name."""


Offer: TypeAlias = Literal["takeback", "draw", "rematch"]
"""What needs both players' consent."""


class OptionInfo(TypedDict):
    """An option."""

    description: str
    """What it sets, and the form of its value where `values` is empty."""
    name: str
    """Its name."""
    values: list[Choice]
    """Its values, unless it takes a number or free text."""


Passes: TypeAlias = Literal["automatic", "manual"]
"""Who passes for a player who has no other action."""


PeerPhase: TypeAlias = Literal[
    "committing", "tossing", "calling", "asking", "answering", "revealing", "over"
]
"""What a peer does next. In every phase but `Calling` and `Over`, it waits for a message."""


Phase: TypeAlias = Literal["placing", "playing", "over"]
"""How far a match has come."""


class Piece(TypedDict):
    """A ship or a plane."""

    cells: list[str]
    """Its cells."""
    head: str | None
    """A plane's head."""
    name: str
    """Its place in the game's notation, such as `A1-A4` or `C5-up`."""
    shade: int
    """A small number from 0 that no piece beside it has, to choose a colour or a symbol by."""


Player: TypeAlias = Literal["first", "second"]


class Position(TypedDict):
    """A position as the board games store it."""

    rows: list[str]
    """Rows of `X`, `O` and `-`, from the top."""
    to_move: Color


class RefusalData(TypedDict):
    """
    Why something was refused, in any game: a stable code, the cells concerned, values for a
    translation, and an English sentence.
    """

    cells: list[str]
    """The cells concerned, in the game's notation."""
    code: str
    """The cause, under a name that later releases keep."""
    error: str
    """An English sentence, whose wording may change."""
    values: dict[str, str]
    """What else a translation of the sentence needs."""


class Remark(TypedDict):
    """Something to tell a person about a game that was read or written."""

    cells: list[str]
    """The cells concerned."""
    code: str
    """A stable name for its kind, such as `side-inferred`."""
    text: str
    """A sentence in English."""
    values: dict[str, str]
    """What else a translation of the sentence needs."""


class RequestName(TypedDict):
    """Sets the player's name."""

    name: str
    """At most 100 characters, none of them a control character, and not the other seat's name."""
    type: Literal["name"]


class RequestPlace(TypedDict):
    """Puts a piece on the seat's sheet."""

    cell: str
    """Where its head or its first deck goes."""
    length: NotRequired[int | None]
    """Its number of cells. The default is that of the longest piece left."""
    turns: NotRequired[int]
    """How many times it is turned."""
    type: Literal["place"]


class RequestRemove(TypedDict):
    """Lifts a piece."""

    cell: str
    """Any of its cells."""
    type: Literal["remove"]


RequestMove = TypedDict(
    "RequestMove",
    {
        "from": str,
        "to": str,
        "turns": NotRequired[int],
        "type": Literal["move"],
    },
)


class RequestTurn(TypedDict):
    """Turns a piece about its head or its first deck, the next way round that fits."""

    cell: str
    """Any of its cells."""
    type: Literal["turn"]


class RequestSheet(TypedDict):
    """Replaces the whole sheet, which need not be finished."""

    pieces: list[str]
    """The pieces in the game's notation. None clears it."""
    type: Literal["sheet"]


class RequestFill(TypedDict):
    """Places the rest of the pieces at random."""

    type: Literal["fill"]


class RequestHide(TypedDict):
    """Places the rest of the pieces so that they take many shots to find, as the hard bot does."""

    ready: NotRequired[bool]
    """Whether it also says that the sheet is finished."""
    type: Literal["hide"]


class RequestReady(TypedDict):
    """Says that the sheet is finished. The game begins when both are."""

    type: Literal["ready"]


class RequestLayout(TypedDict):
    """Replaces the whole sheet, and says that it is finished."""

    pieces: NotRequired[list[str] | None]
    """The pieces in the game's notation, or `None` for a random layout."""
    type: Literal["layout"]


class RequestAction(TypedDict):
    """Takes a turn."""

    action: str
    """The action in the game's notation."""
    type: Literal["action"]


class RequestResign(TypedDict):
    """Gives up, in turn or not, and also while placing."""

    type: Literal["resign"]


class RequestOffer(TypedDict):
    """Makes an offer. If the other seat has offered the same draw or rematch, this accepts it."""

    offer: Offer
    """What is offered."""
    type: Literal["offer"]


class RequestAccept(TypedDict):
    """Accepts the other seat's offer."""

    offer: Offer
    """What is accepted, so that an offer cannot be changed under the answer."""
    type: Literal["accept"]


class RequestDecline(TypedDict):
    """Declines an offer, or withdraws one's own."""

    offer: Offer
    """What is declined."""
    type: Literal["decline"]


Request: TypeAlias = (
    RequestName
    | RequestPlace
    | RequestRemove
    | RequestMove
    | RequestTurn
    | RequestSheet
    | RequestFill
    | RequestHide
    | RequestReady
    | RequestLayout
    | RequestAction
    | RequestResign
    | RequestOffer
    | RequestAccept
    | RequestDecline
)
"""
Something that a seat asks of a `Match`. In JSON, `type` names it.

Changing a sheet makes its seat not ready, until it says so again.

In a solo game the second seat is the host's. Until the first shot it may replace the hidden
layout, by `Layout`, or by `Hide` with `ready`.
"""


class Seat(TypedDict):
    """One seat at the table."""

    clock_runs: bool
    """Whether its clock runs."""
    color: Color | None
    """The colour that it plays, once no swap can change that."""
    name: str | None
    """The player's name."""
    ready: bool
    """Whether it has finished placing."""
    score: int | None
    """Its discs in reversi, or the pieces that it has brought down."""
    time_left: Millis | None
    """The time on its clock when the match was last told the time."""


class Shot(TypedDict):
    """A shot with its answer."""

    answer: str
    """The answer, such as `miss`, `kill` or `sunk3`."""
    cell: str
    """Where it fell."""
    shown: str | None
    """The piece that it brought down, where the rules show it."""


class Solution(TypedDict):
    """A reversi position under perfect play."""

    line: list[str]
    """Perfect play to the end."""
    margin: int
    """The final margin in discs for the side to move."""


class Start(TypedDict):
    """What any game's setup has besides its rules."""

    first: Player
    """The seat that begins."""
    layouts: list[list[str]]
    """By seat, the pieces that it hides."""
    position: Position | None
    """A board game's first position, unless it is the usual one."""


Surface: TypeAlias = Literal["plain", "felt", "wood", "sea", "sky"]
"""What a board is made of."""


class Threat(TypedDict):
    """A four or a three."""

    completions: list[str]
    """The points that make a four into five, or a three into an open four."""
    defences: list[str]
    """The points that stop it."""
    stones: list[str]
    """Its stones."""


class Threats(TypedDict):
    """What one colour threatens in gomoku."""

    counter_fours: list[str]
    """The other colour's fours, which gain a move against threes."""
    defences: list[str]
    """The points that stop all its fours, or if it has none all its threes."""
    four_points: list[str]
    """The points where it would make a four."""
    fours: list[Threat]
    """Its fours."""
    three_points: list[str]
    """The points where it would make a three."""
    threes: list[Threat]
    """Its threes."""


class Increment(TypedDict):
    base: Millis
    """The time for the whole game."""
    increment: Millis
    """What each action adds."""


class TimeControlIncrement(TypedDict):
    """A Fischer clock."""

    increment: Increment


TimeControlPerMove = TypedDict(
    "TimeControlPerMove",
    {
        "per-move": Millis,
    },
)


TimeControl: TypeAlias = TimeControlIncrement | TimeControlPerMove
"""How long the players may think. Placing gets the base or the limit once, on top of that."""


class TreeMark(TypedDict):
    """Something drawn on a cell."""

    cell: str
    """The cell."""
    label: str | None
    """The text of a label."""
    mark: str
    """`circle`, `cross`, `square`, `triangle` or `label`."""


class TreeNode(TypedDict):
    """A node of a `Tree`."""

    action: str | None
    """Its action. The root has none, nor has a node that only holds notes."""
    children: list[int]
    """The nodes that may follow, the main one first."""
    comment: str
    """What its author wrote."""
    id: int
    """Its number. The root is 0."""
    marks: list[TreeMark]
    """What its author drew on the board."""
    parent: int | None
    """The node before it."""
    playable: bool
    """Whether the rules allow the line to it. People's files hold lines that they do not."""


Unit: TypeAlias = Literal["discs", "score", "win", "loss", "chance", "rank"]
"""What a hint's value counts."""


class Verdict(TypedDict):
    """A result as a file states it."""

    finish: Finish
    """How the game ended."""
    margin: float | None
    """By how much, if stated. Komi can make it a fraction."""
    winner: Color | None
    """The winner, or `None` for a draw."""


Viewer: TypeAlias = Literal["first", "second", "spectator"]


class Allowance(TypedDict):
    """
    The limits of a search in plain values, time among them. What is left out is not limited.

    Time is an argument: the search is given a clock, which returns the time now, or `None` to stop.
    """

    depth: NotRequired[int | None]
    """How many actions to look ahead."""
    memory: NotRequired[int | None]
    """How many bytes tables may take. The default is 128 MB."""
    nodes: NotRequired[int | None]
    """How many nodes to spend."""
    threads: NotRequired[int | None]
    """The most threads for one search, in a build that has them. The default is one."""
    time: NotRequired[Millis | None]
    """How many milliseconds to spend."""
    top: NotRequired[int | None]
    """How many moves to rank. The default is one."""


class Board(TypedDict):
    """A board, or one seat's sheet with the shots at it. `Display` draws it."""

    afloat: list[int]
    """The number of cells in each piece that is not down, longest first."""
    columns: list[str]
    """The label of each column, from the left."""
    last: str | None
    """The cell that was last played or shot."""
    marks: list[list[Mark]]
    """What is on each cell, row by row from the top."""
    naming: Naming
    """How labels make a cell's name."""
    owner: Player | None
    """The seat whose pieces are hidden on it."""
    pieces: list[Piece]
    """The pieces that the viewer may see, so that two that touch can be told apart."""
    rows: list[str]
    """The label of each row, from the top."""
    title: str | None
    """A heading in English, if there is more than one thing that it could show."""


class BookFilter(TypedDict):
    """Which games a `Book` takes. The default takes all."""

    color: NotRequired[Color | None]
    """Only games in which that player had this colour."""
    player: NotRequired[str | None]
    """Only games of a player whose name has each of these words, in any order or case."""
    since: NotRequired[int | None]
    """Only games of this year or later."""
    until: NotRequired[int | None]
    """Only games of this year or earlier."""


class Clock(TypedDict):
    """Both seats' clocks."""

    control: TimeControl
    left: list[Millis]
    """By seat."""
    now: Millis | None
    """The latest time that was told. The clocks start at the first."""
    paused: bool
    """Whether time passes them by."""


class Decision(TypedDict):
    """What is due."""

    color: Color | None
    """The colour of the disc or stone to place."""
    kind: DecisionKind
    """What kind of thing."""
    left: int
    """How many are due in a row, this one included: pieces, a salvo's calls, or fifth moves."""
    text: str
    """A prompt in English."""


class EndingResign(TypedDict):
    """This seat gives up."""

    resign: Player


class EndingTimeout(TypedDict):
    """This seat ran out of time."""

    timeout: Player


Ending: TypeAlias = EndingResign | EndingTimeout | Literal["agreed-draw"] | Literal["abort"]
"""A way to end a game that is not a move."""


class Event(TypedDict):
    """An action and what it changed, to list or to animate. Everyone may see it."""

    action: str
    """The action: a cell, or a word such as `pass`."""
    color: Color | None
    """The colour of the disc or stone that joined the board."""
    flipped: list[str]
    """The discs that changed colour."""
    seat: Player
    """Who acted."""
    shots: list[Shot]
    """The shots that were answered: this one, or a whole salvo at its last call."""
    swapped: bool
    """Whether the players exchanged colours."""
    text: str
    """The rest of an English sentence that begins with the player."""


class Hint(TypedDict):
    """One of the best moves."""

    exact: bool
    """Whether the value is proved."""
    line: list[str]
    """The play that is expected, this move first."""
    move: str
    """The move."""
    text: str
    """The value for people, such as `+2.5`, `win in 3`, `41.0%` or `rank 2`."""
    unit: Unit
    """What the value counts."""
    value: float
    """What it is worth to the mover, where more is better."""


class Hints(TypedDict):
    """An `Analysis` in plain values."""

    depth: int
    """The last depth that was finished."""
    moves: list[Hint]
    """The best moves, in order. In a hidden game a shot that tells much may precede a likelier one."""
    nodes: int
    """The nodes that were spent."""
    untrained: NotRequired[bool]
    """Whether the engine lacked its trained weights, and so was far weaker than it can be."""


class Look(TypedDict):
    """How a game's boards look."""

    black: Hue
    """How the colour `black` is shown and called."""
    on_points: bool
    """Whether marks stand where the lines cross, and not in the squares between them."""
    surface: Surface
    """What the board is made of."""
    white: Hue
    """The same for `white`."""


class OpenOffer(TypedDict):
    """An offer that waits for an answer."""

    by: Player
    """Who made it."""
    offer: Offer
    """What is offered."""


class OutcomeWin(TypedDict):
    """This seat won."""

    win: Player


Outcome: TypeAlias = OutcomeWin | Literal["draw"] | Literal["void"]
"""How a game came out."""


class PeerFoul(TypedDict):
    """A lie, or another breach of the protocol."""

    by: Player
    """Whose it was."""
    refusal: RefusalData
    """What it was."""


class PeerVerdict(TypedDict):
    """How a game between peers came out."""

    foul: PeerFoul | None
    """The first foul, if there was one."""
    outcome: Outcome | None
    """The result of a fair game."""
    text: str
    """Either, in English."""


class Preview(TypedDict):
    """A piece held over a sheet."""

    cells: list[str]
    """Its cells on the sheet."""
    in_the_way: list[str]
    """The cells of other pieces that it overlaps or touches against the rules."""
    off_board: list[list[int]]
    """Its cells off the sheet, as a row and a column from 0, which may be negative."""
    refusal: RefusalData | None
    """Why it cannot be put down there, or `None` if it can."""


class ReviewedAction(TypedDict):
    """One move of a review. Values are the mover's."""

    allowed_win: bool
    """Whether the move allowed a forced win that another would not have."""
    best: Hint
    """The best move."""
    best_lead: float
    """The lead that the best move would have kept. In a hidden game it is the lead before the shot."""
    color: Color | None
    """The colour of its disc or stone."""
    endgame: bool
    """Whether it was made with 20 squares or fewer left in reversi, or in the last third of another game."""
    index: int
    """Its index among the game's events."""
    lead: float
    """
    The first seat's lead after it, from −1 to 1, for a graph. In a hidden game it is the
    difference in pieces down, as a share of the pieces.
    """
    loss: float
    """What the move threw away, in the unit of the values. It is never negative."""
    missed_win: bool
    """Whether the mover had a forced win, and gave it up."""
    mistake: bool
    """Whether it did either, or gave away much of the lead. A slip in a game long decided is none."""
    number: int
    """Its number as players count, from 1 and without forced passes."""
    played: Hint
    """The move of the game."""
    seat: Player
    """Who made it."""


class Settings(TypedDict):
    """What a host sets before a match begins."""

    clock: NotRequired[TimeControl | None]
    """The clocks. The default is none."""
    first: NotRequired[Player | None]
    """The seat that shoots first in a duel. The default is the first, as in every other game."""
    passes: NotRequired[Passes]
    """Who makes forced passes."""


class StoredMatch(TypedDict):
    """A whole match, in any phase. It holds the secrets."""

    actions: list[str]
    clock: Clock | None
    ending: Ending | None
    generators: list[str]
    """By seat, the source of its random layouts."""
    match_of: str
    """The game's name. A record has it under `game`, which tells the two apart."""
    names: list[str | None]
    """By seat."""
    offer: OpenOffer | None
    passes: Passes
    ready: list[bool]
    """Which seats have finished placing. The game has begun if both have."""
    round: int
    """1, and one more for each rematch."""
    rules: dict[str, str]
    """Every option with its value."""
    start: Start
    version: int
    """The version of this form."""


class TreeInfo(TypedDict):
    """What a file says about its game. It is a stranger's text."""

    black: str | None
    """Who had black, or the first seat of a hidden game."""
    date: str | None
    """The date, as it was given."""
    event: str | None
    """The tournament or other occasion."""
    result: str | None
    """The stated result, in English."""
    verdict: Verdict | None
    """The stated result as data."""
    white: str | None
    """Who had white, or the second seat."""


class GameInfo(TypedDict):
    """A game."""

    alphabets: list[Alphabet]
    """Other letters that players put on the edge of its board."""
    description: str
    """What it is about."""
    has_weights: bool
    """Whether its expert has trained weights that a build may leave out."""
    hides: str | None
    """What each player hides, in the plural, if anything. Such a game has no takebacks."""
    look: Look
    """How its boards look, unless the option `colors` changes that."""
    name: str
    """Its name in code and in records."""
    options: list[OptionInfo]
    """What can be changed in a preset."""
    presets: list[Choice]
    """Its presets, the default first."""
    solo: str | None
    """The name of its form for one player, if it has one."""
    title: str
    """Its name for people."""


class GameResult(TypedDict):
    """How a game ended."""

    outcome: Outcome
    """Who won."""
    rank: str | None
    """What a win in solo planes has earned."""
    reason: str
    """Why, as a code such as `five`, `all-down` or `timeout`."""
    score: list[ScoreItem] | None
    """Reversi's tournament score by seat, in which empty squares go to the winner."""
    text: str
    """Why, in English."""


class Review(TypedDict):
    """A game's moves, each beside the best one."""

    losses: list[Losses]
    """What the first seat and the second threw away in those moves."""
    moves: list[ReviewedAction]
    """The moves in order. Forced passes are left out."""
    opening: str | None
    """The name of the opening, in a game that has such names."""
    untrained: NotRequired[bool]
    """Whether the engine lacked its trained weights, and so was far weaker than it can be."""


class Snapshot(TypedDict):
    """
    A match as one viewer knows it. It holds no secret of another seat until the game is over.

    `Display` draws the boards side by side.
    """

    boards: list[Board]
    """One board, or a sheet for each seat that hides. The viewer acts on the last."""
    clock: TimeControl | None
    """The clocks' rule, if there are any."""
    decision: Decision | None
    """What is due from that seat, or from the viewer while placing."""
    events: list[Event]
    """Every action so far, in order. The last is the last move."""
    flips: dict[str, int]
    """In reversi, how many discs each move of the side to move flips."""
    forbidden: list[str]
    """The points that are forbidden to the side to move."""
    game: str
    """The game's name."""
    legal: list[str]
    """
    The viewer's actions, or none unless it is their turn. One that is the label of a column or a
    row stands for all of its cells.
    """
    lines: list[Line]
    """Each winning line."""
    look: Look
    """How the boards look."""
    offer: OpenOffer | None
    """The offer that waits for an answer."""
    offered: list[str]
    """The fifth moves on offer in a gomoku opening."""
    phase: Phase
    """How far the match has come."""
    result: GameResult | None
    """How the game ended."""
    round: int
    """1, and one more for each rematch."""
    rules: dict[str, str]
    """Every option with its value."""
    seats: list[Seat]
    """The first seat and the second."""
    shape: list[list[Mark]]
    """A picture of the plane that is hidden, pointing up, as rows of marks."""
    to_place: list[int]
    """The number of cells in each piece that the viewer has still to place, longest first."""
    turn: Player | None
    """The seat that acts next, while the game is played."""
    viewer: Viewer
    """Whose snapshot it is."""
