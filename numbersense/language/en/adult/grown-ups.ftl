### The sum that keeps a child from deleting, merging or restoring.

# Above a multiplication, such as 17 × 8, and a box for its answer.
ask = This is for grown-ups. To go on, type the answer:
not-right = That was not the answer, so nothing has changed. Here is another one to try.
no-answer = Nothing has changed. To go on, a grown-up types the answer in the box.
