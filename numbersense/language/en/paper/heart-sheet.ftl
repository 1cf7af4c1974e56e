### The sheet on which two children play Heart Battle.

title = Heart Battle
note = Finish your character. Roll to fill the hearts, then add them up. The lower total starts.
total = Total

## Each is above a line that the child writes on.

my-name = My name
called = My character is called
can = It can
