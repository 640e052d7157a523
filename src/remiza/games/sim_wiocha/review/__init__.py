"""A bot's opinion of how one seat played, from what that seat could see and nothing else.

`history` finds the seat's decisions in a table's log and positions, and each is a `moments.Moment`
with the moves made. `lines` lists what else could have been done, and `playouts` plays a line
forward. The `inquiry` screens every decision cheaply, and `findings` confirms and explains a few.
They and the `chart` make up the `report` that the page gets.
"""

from remiza.core.review import Reviewer
from remiza.games.sim_wiocha.review.history import deal_again
from remiza.games.sim_wiocha.review.inquiry import begin, go_on

REVIEWER = Reviewer(begin, go_on, deal_again)
