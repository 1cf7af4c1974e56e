hello = Hello, { $name }!
    .said = Hello!
egg =
    { $cracks ->
        [0] Here is a new egg. Play to crack it!
        [1] Your egg has a crack. Who is inside?
       *[other] Your egg is ready to hatch!
    }
done-already = You have done today! Your egg is asleep until another day.
where = Where shall we go?
where-next = Where next?
built = Look what you built!
something-new = Something new
call-job = A friend needs your help!
call-lesson = Come and see something new!
call-teacher = Your teacher has picked something for you.
more = Now a few more puzzles.
game = Game time!
time-up = Time is up! { $name } has more left, and wins!
    .said = Time is up! Whoever has more left wins!
time-up-draw = Time is up, and you both win!
part = Part { $number } of { $parts }

hatched = A new friend has hatched! Say hello to { $name }.
    .said = A new friend has hatched!
cracked =
    { $cracks ->
        [1] Crack! Come back another day for your egg.
       *[other] Crack! Your egg will hatch next time.
    }
resting = Your egg is asleep until another day.
show-a-grown-up = Now show a grown-up!
goodbye = Goodbye!
