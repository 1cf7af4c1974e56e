title = Number stories

ask-arrive-hearts =
    You have { $larger } { $larger ->
        [one] heart
       *[other] hearts
    }. You win { $smaller } more. How many now?
ask-arrive-hearts-gentle =
    You have { $larger } { $larger ->
        [one] balloon
       *[other] balloons
    }. You win { $smaller } more. How many now?
ask-arrive-soldiers =
    You have { $larger } { $larger ->
        [one] soldier
       *[other] soldiers
    }. You get { $smaller } more. How many now?
ask-arrive-soldiers-gentle =
    You have { $larger } { $larger ->
        [one] skittle
       *[other] skittles
    }. You get { $smaller } more. How many now?
ask-arrive-stars =
    You have { $larger } { $larger ->
        [one] star
       *[other] stars
    }. You catch { $smaller } more. How many now?
ask-go-hearts = You have { $larger } hearts. You lose { $smaller }. How many are left?
ask-go-hearts-gentle = You have { $larger } balloons. You lose { $smaller }. How many are left?
ask-go-soldiers = You have { $larger } soldiers. You give away { $smaller }. How many are left?
ask-go-soldiers-gentle = You have { $larger } skittles. You give away { $smaller }. How many are left?
ask-go-apples = You have { $larger } apples. You eat { $smaller }. How many are left?
ask-came-soldiers = You had { $smaller } soldiers. Now you have { $larger }. How many came?
ask-came-soldiers-gentle = You had { $smaller } skittles. Now you have { $larger }. How many did you get?
ask-came-stars = You had { $smaller } stars. Now you have { $larger }. How many did you catch?
ask-went-hearts = You had { $larger } hearts. Now you have { $smaller }. How many did you lose?
ask-went-hearts-gentle = You had { $larger } balloons. Now you have { $smaller }. How many did you lose?
ask-went-apples = You had { $larger } apples. Now you have { $smaller }. How many did you eat?
ask-before-coming-stars = You catch { $smaller } stars. Now you have { $larger }. How many at first?
ask-before-going-hearts =
    You lose { $smaller } { $smaller ->
        [one] heart
       *[other] hearts
    }. Now you have { $larger }. How many at first?
ask-before-going-hearts-gentle =
    You lose { $smaller } { $smaller ->
        [one] balloon
       *[other] balloons
    }. Now you have { $larger }. How many at first?
ask-before-going-apples =
    You drop { $smaller } { $smaller ->
        [one] apple
       *[other] apples
    }. Now you have { $larger }. How many at first?
ask-more-than-stars = Owl has { $larger } stars. You have { $smaller } more. How many do you have?
ask-how-many-more-soldiers = You have { $larger } soldiers. Owl has { $smaller }. How many more do you have?
ask-how-many-more-soldiers-gentle = You have { $larger } skittles. Owl has { $smaller }. How many more do you have?
ask-how-many-more-apples = You have { $larger } apples. Owl has { $smaller }. How many more do you have?
ask-together-apples = You have { $larger } apples. Owl has { $smaller }. How many in all?
ask-part-apples = You and Owl have { $larger } apples in all. You have { $smaller }. How many does Owl have?
ask-how-many-fewer-stars = Owl has { $larger } stars. You have { $smaller }. How many fewer do you have?
ask-fewer-than-stars = Owl has { $larger } stars. You have { $smaller } fewer. How many do you have?
ask-that-is-more-stars = Owl has { $larger } stars. That is { $smaller } more than you have. How many do you have?
ask-that-is-fewer-stars = Owl has { $larger } stars. That is { $smaller } fewer than you have. How many do you have?

hint-arrive = Start with { $larger }.
worked-arrive = { $larger } and { $smaller } more make { $answer }. Tap { $answer }.
right-arrive = Yes! You have { $answer } now.
idea-arrive = Here is a story. You have { $larger }, and get { $smaller } more. #Now you have { $answer }.

hint-go = Start with { $larger }, and take { $smaller } away.
worked-go = { $larger } take away { $smaller } leaves { $answer }. Tap { $answer }.
right-go = Yes! You have { $answer } left.
idea-go = Here is a story. You have { $larger }, and lose { $smaller }. #Now you have { $answer }.

hint-came = Go from { $smaller } up to { $larger }. Count what comes.
worked-came = { $smaller } and { $answer } more make { $larger }. Tap { $answer }.
right-came = Yes! You got { $answer } more.
idea-came = Watch it happen. #{ $smaller } and { $answer } more make { $larger }.

hint-went = Go from { $larger } down to { $smaller }. Count what goes.
worked-went = { $larger } take away { $answer } leaves { $smaller }. Tap { $answer }.
right-went = Yes! You have { $answer } fewer.
idea-went = Watch it happen. #{ $larger } take away { $answer } leaves { $smaller }.

hint-before-coming = Undo the story. Give back { $smaller }.
worked-before-coming = Undo the story. { $larger } take away { $smaller } leaves { $answer }. Tap { $answer }.
right-before-coming = Yes! You had { $answer } at first.
idea-before-coming = Undo the story. { $larger } take away { $smaller } leaves { $answer }.

hint-before-going = Undo the story. Get back { $smaller }.
worked-before-going = Undo the story. { $larger } and { $smaller } more make { $answer }. Tap { $answer }.
right-before-going = Yes! You had { $answer } at first.
idea-before-going = Undo the story. { $larger } and { $smaller } more make { $answer }.

hint-more-than = Start at Owl's { $larger }, and go { $smaller } more.
worked-more-than = { $smaller } more than { $larger } is { $answer }. Tap { $answer }.
right-more-than = Yes! You have { $answer }.
idea-more-than = Watch it happen. #{ $smaller } more than { $larger } is { $answer }.

hint-how-many-more = Count up from { $smaller } to { $larger }.
worked-how-many-more = { $larger } is { $answer } more than { $smaller }. Tap { $answer }.
right-how-many-more = Yes! You have { $answer } more than Owl.
idea-how-many-more = Watch it happen. #{ $larger } is { $answer } more than { $smaller }.

hint-together = Find the whole.
worked-together = Two parts make the whole. { $larger } and { $smaller } make { $answer }. Tap { $answer }.
right-together = Yes! { $larger } and { $smaller } make { $answer }.
idea-together = Two parts make the whole. { $larger } and { $smaller } make { $answer }.

hint-part = Find Owl's part.
worked-part = Two parts make the whole. { $smaller } and { $answer } make { $larger }. Tap { $answer }.
right-part = Yes! Owl has { $answer }.
idea-part = Two parts make the whole. { $smaller } and { $answer } make { $larger }.

hint-how-many-fewer = Find the gap.
worked-how-many-fewer = { $smaller } is { $answer } fewer than { $larger }. Tap { $answer }.
right-how-many-fewer = Yes! You have { $answer } fewer than Owl.
idea-how-many-fewer = { $smaller } is { $answer } fewer than { $larger }.

hint-fewer-than = You have fewer than Owl.
worked-fewer-than = You have fewer than Owl. { $larger } take away { $smaller } leaves { $answer }. Tap { $answer }.
right-fewer-than = Yes! You have { $answer }.
idea-fewer-than = You have fewer than Owl. { $larger } take away { $smaller } leaves { $answer }.

hint-that-is-more = Owl has more, so you have fewer.
worked-that-is-more = Owl has more, so you have fewer. { $larger } take away { $smaller } leaves { $answer }. Tap { $answer }.
right-that-is-more = Yes! You have { $answer }.
idea-that-is-more = Owl has more, so you have fewer. { $larger } take away { $smaller } leaves { $answer }.

hint-that-is-fewer = Owl has fewer, so you have more.
worked-that-is-fewer = Owl has fewer, so you have more. { $larger } and { $smaller } more make { $answer }. Tap { $answer }.
right-that-is-fewer = Yes! You have { $answer }.
idea-that-is-fewer = Owl has fewer, so you have more. { $larger } and { $smaller } more make { $answer }.

slip-other-way = More, or fewer?
slip-repeats = We knew that one.

treasure = Baby dragon
treasure-gold = Golden baby dragon
earned = { $name } earned the baby dragon! Try it on.
    .said = You earned the baby dragon! Try it on.
earned-gold = { $name } earned the golden baby dragon! Try it on.
    .said = You earned the golden baby dragon! Try it on.

## For adults

advice = Tell small stories about the child's own things, and act each one out with them before anyone says a sum.
habit-other-way = { $name } possibly adds when a story takes away, or the other way round.
group-other-way = Number stories: possibly adds when a story takes away, or the other way round
remedy-other-way = Act the story out, and ask whether the answer will be more or fewer. Do not teach key words.
habit-repeats = { $name } possibly answers with a number from the story.
group-repeats = Number stories: possibly answers with a number from the story
remedy-repeats = Ask the child to tell the story back, and to say what is not known yet.
written-arrive = a story of { $larger } + { $smaller }
written-go = a story of { $larger } − { $smaller }
written-came = a story of { $smaller } + ? = { $larger }
written-went = a story of { $larger } − ? = { $smaller }
written-before-coming = a story of ? + { $smaller } = { $larger }
written-before-going = a story of ? − { $smaller } = { $larger }
written-more-than = a story of { $smaller } more than { $larger }
written-how-many-more = a story of how many more { $larger } is than { $smaller }
