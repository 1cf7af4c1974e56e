### The grid on which a teacher notes who missed which question.

title = Tick sheet
title-for = Tick sheet: { $room }
# The teacher writes the sheet's number in the gap.
note = Sheet ___. Mark only the misses, under the number on the screen, and enter them later in "Mark answers". After question { $last } the screen goes on to sheet 2, so print a few.
