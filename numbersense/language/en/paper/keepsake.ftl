### The booklet, the pocket card and the kit.

booklet = Games for the kitchen table
booklet-about = Most need only a die and a pencil. Play to win, and now and then ask the question under the game. One question a turn is plenty.
booklet-for = A star marks the games that suit { $name } now.
with-a-die = With one die and a pencil
from-the-screen = From the screen
from-the-lessons = From the lessons
ask = Ask: { $question }

pocket-card = Games while we wait
pocket-card-for = For { $name }
no-die = No die? Shut your eyes and point.
fold = Fold the top half back, and then close it like a card.
questions = To ask on the way home
answers = Answers: { $answers }

frames = Frames and counters
frames-about = Cut out the counters, or use buttons or beans. Fill a frame from its top row.
digits = Digit cards
digits-about = Cut them out. Make the highest number, find the pairs that make ten, or lay out a true sum.
parts = Parts and wholes
parts-about = Put counters in the top circle, and split them between the other two. The line is for hopping along, or for guessing where a number lives.
path = A path to 20
path-about = Roll, and hop with a coin. Say the number of each stone that you land on.
square = The hundred square
square-about = Move a coin by ones and by tens, or cover a number and ask what is hiding.
places = A mat for tens and ones
places-hundreds = A mat for hundreds, tens and ones
places-about = Roll, and add that many straws to the ones. Ten in a column go next door as one bundle.
hundreds = Hundreds
tens = Tens
ones = Ones
