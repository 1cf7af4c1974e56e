### A teacher's own function, which a table calls.

# $line is her code, and $problem is Python's own message.
failed = Your function { $name } stopped at “{ $line }” with { $problem }. The game goes on, and no answer is lost.
not-a-function = on_answer takes a function, not { $given }. Give its name, with no brackets after it.
