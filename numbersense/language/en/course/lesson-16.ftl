### Comparing two-digit numbers, tens first.

title = Look at the tens first
goal = Let's compare big numbers without counting them.

watch-1 = Forty-one and twenty-nine. That nine looks big! But it is only nine ones.
watch-2 = Tens are worth more than ones, so I look at the tens first.
watch-2-then = Four tens beat two tens. Forty-one is higher.
watch-3 = Fifty-three and fifty-seven. The tens are the same.
watch-3-then = Only now do the ones decide. Fifty-three is lower.
watch-4 = These have the same digits. Which is higher?

other-title = Who is further along?
other-1 = Nineteen and twenty-one. Which do we come to first when we count?
other-1-then = Nineteen comes first. Twenty-one is further along, so it is higher.
other-2 = Twenty-eight is in the twenties. Forty-one is in the forties.
other-2-then = It is a long way on to forty-one. Forty-one is higher.
other-3 = Thirty-four and forty-three. Travel from the lower one to the higher one.

try = Look at the tens. Only if they match, look at the ones.
play = Let the tens decide.
talk-1 = The robot says that thirty-nine is higher, because it has a nine. What would you say?
talk-2 = You have a seven and a four. Which goes first, to make the higher number? Why?
learned = You can compare two-digit numbers.
