### Choosing something to print.

title = Print
how = Each button saves a PDF to your downloads.
# $span says which ends the chosen dates have.
dates =
    { $span ->
        [between] Reports cover answers from { DAY($first, pattern: "y-MM-dd") } up to { DAY($last, pattern: "y-MM-dd") }.
        [since] Reports cover answers from { DAY($first, pattern: "y-MM-dd") }.
        [until] Reports cover answers up to { DAY($last, pattern: "y-MM-dd") }.
       *[always] Reports cover answers from all dates.
    }
choose-dates = Choose dates on the report.
busy = Making the PDF…

## Sizes of paper

paper = Paper
a4 = A4
letter = Letter

## Sheets

heart-battle = Heart Battle sheet
double-trouble = Double Trouble score card
rules = Rule sheet
booklet = Booklet of all the games
pocket-card = Pocket card
kit = Kit of frames, cards and boards
tick-sheet = Tick sheet
cards = Answer cards
report = Letters to families
child-report = { $name }'s progress

## Worksheets

worksheets = Worksheets
about-worksheets = A page for each child, at their own level, and then the answers. Pages are new each day. Until a child plays again, today's can be printed again.
skill = What to practise
needed = What is needed now
worksheet = Worksheets and answers
child-worksheet = { $name }'s worksheet
other-sheets = Other sheets

## Trouble

whose-worksheet = Whose worksheet? Give the name of a child or a class.
whose-report = Whose report? Give the name of a child or a class.
whose-cards = Whose cards? Give the name of a class.
too-few-cards = These records have held more children than there are different cards. Without a card: { $names }.
empty-class = { $name } has no children yet. Add its class list first.
unprintable = Some letters in these names cannot be printed on this computer, and show as "?": { $names }. Write them in by hand, or rename them in other letters before you print.
