"""What the buttons' menu shows at one moment."""

from dataclasses import dataclass

from controller.console.set_up import SetUpView
from controller.console.teaching import LessonView
from engine.views import Caption


@dataclass(frozen=True)
class MenuView:
    title: str = ""
    items: tuple[str, ...] = ()
    index: int = 0
    text: str = ""
    """Shown above the items. It may hold the join code, so it is for the table's own displays only."""
    qr: str | None = None
    """A link to show as a QR code. It too may hold the join code."""
    moved: bool = False
    """Whether anybody has stepped through the menu."""
    covers_the_game: bool = False
    """It is one of the table's own menus, and has the whole display."""
    reminding: bool = False
    """OK means "I have moved those pieces", and does not take the marked item."""
    short: str = ""
    """The title for a small display, if it has a shorter form."""
    shorts: tuple[str, ...] = ()
    """The items for a small display."""
    captions: tuple[Caption | None, ...] = ()
    """What each item does, where the game says."""
    is_the_first: bool = True
    """No step has been taken into the game's menu."""
    figures: bool = False
    """Its items end in sums, and the chosen one is shown alone and large. One that ends in "…" can take more digits."""
    total: str = ""
    """Among such figures, the sum that the marked item would enter."""
    standings: bool = False
    """Its items are the players and then everybody, and the chosen one's standing fills the display."""
    seat: int | None = None
    """The player whom it is about, where that need not be the one who is asked."""
    scores_first: bool = False
    """Until somebody turns to it, the display shows the scores, and only what OK would do."""
    set_up: SetUpView | None = None
    """How far the laying out of the board has got, while that is under way."""
    public: bool = False
    """Its `text` holds nothing secret, and goes into the state."""
    lesson: LessonView | None = None
    """The page that the TV and the phones are showing."""
    is_the_lesson: bool = False
    """This menu is that page, and no other has taken the display from it."""
    lesson_on_offer: bool = False
    """Somebody is new to the game, and should be told of its lesson."""
