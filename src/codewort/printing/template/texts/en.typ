// Every English text of the kit.
#import "../alphabet.typ": all-letters

#let blank = [This side stays empty.]

#let teams = (foxes: [Foxes], whales: [Whales], frogs: [Frogs], owls: [Owls])

#let modes = (
  draw: (
    name: [Draw],
    allowed: [*You may* nod when someone says part of the term.],
    barred: [*Off limits:* talking, gestures, letters and digits.],
  ),
  explain: (
    name: [Explain],
    allowed: [*You may* talk your way round it as much as you like.],
    barred: [*Off limits:* the term itself and every part of it.],
  ),
  mime: (
    name: [Mime],
    allowed: [*You may* point to parts of your own body.],
    barred: [*Off limits:* words, noises, using things or pointing at them.],
  ),
)

#let cover = (
  motto: [Guess the terms. Collect the letters. Crack the code.],
  players: [The party game for 2 to 4 teams, 4 players or more],
  steps-title: [From paper to game],
  steps: (
    [*Print* at actual size (100%) on both sides, flipped on the long edge. Less shows through on card of 160~g/m² (60~lb cover) or more.],
    [*Cut* the cards and note sheets from the front, always from mark to mark.],
    [*Fold* and glue the die.],
    [*Turn over:* the rules are on the back of this sheet.],
  ),
  parts-title: [In the box],
  page: [p.],
  notes: count => [#count note sheets],
  cards: count => if count == 1 [1 card] else [#count cards],
  bring: [*You also need* pencils, paper to draw on, and an hourglass or a timer for 60~seconds.],
)

#let rules = (
  title: [Rules],
  aim: [Every team guards a secret word. Each term you guess lets you ask the team on your right about one letter of theirs. *Be the first to name your neighbours' code word and you win.*],
  set-up-title: [Before you start],
  set-up: [Sit round the board in two to four teams of similar size, with nobody on their own. Each team thinks up a *code word of eight letters* and writes it, unseen, on the back of its note sheet. #if all-letters [All 26 letters are allowed. Accents are dropped, Ñ becomes N and Œ becomes OE.] else [It cannot contain Q, X or Y, and Ä, Ö, Ü and ß become AE, OE, UE and SS.] Shuffle the cards and put them face down on the board. Turns go clockwise.],
  turn-title: [On your turn],
  turn: (
    [*Who is up?* Decide which of you performs this time.],
    [*Got a hunch?* Now, before the roll, is your only chance to name the code word of the team on your right. If you have it, you have won. If not, carry on with your turn.],
    [*Roll and take a card.* Performer, the die tells you how to perform. Keep the card to yourself and remember one of the two terms next to the symbol you rolled. Its letter is German: Zeichnen, Erklären or Darstellen.],
    [*The clock is running.* Turn the hourglass over and begin. Your team guesses.],
    [*Got it?* Ask the team on your right about the term's first letter. They tell you how many times it is in their code word: write the number down, or strike the letter out. If you have asked that letter before, move along the term to the first new one. "Lighthouse" gives L, or else I, or else G.],
    [*Missed it?* The other teams may steal: each gets a single guess in turn, straight away and with no whispering. The first to get it asks the team on its own right. Explained terms can't be stolen.],
  ),
  open-round: [*Open round.* If your term has a star, fetch a partner from another team. Show them the term: you perform as a pair, and all teams join in the guessing. Whichever team gets it asks the team on its own right for the letter.],
  rulings-title: [Our rulings, in case of an argument],
  rulings: (
    [Draw lots for who starts. The turn always passes to the left, no matter who earned the letter.],
    [The hourglass runs for 60 seconds. For a steal, each team has ten seconds.],
    [The performer decides whether a guess was right and in time.],
    [You may name one code word a turn. The right letters in the wrong order do not count.],
    [In a term, skip #if not all-letters [Q, X, Y and] all that is not a letter. If no new letter is left, choose any you like.],
    [A foul ends the turn for everyone. A partner's foul only stops the partner's team from guessing.],
    [When the pile is gone, shuffle the played cards.],
  ),
  gaps: [*No term* next to your symbol? Take the next card.],
  free: [*A diamond* after your term? Then you choose how to perform it.],
  notes: [*Pale print* is not part of the term.],
  missing: names => [*No #names.join[ or ]:* this deck has no such terms, so the die has no such face.],
)

#let board = (
  title: [Board],
  seat: [You crack the code word of the team on your right.],
  cracks: [ask],
  pile: [Pile],
  played: [Played cards],
  die: [Die],
  order: [The arrows show who asks whom; skip empty seats. Turns go the other way, clockwise.],
)

#let die = (
  title: [Die to fold],
  glue: [glue],
  steps: (
    [Cut along the solid outline.],
    [Fold every dashed line backwards. A ruler helps to make the edges crisp.],
    [Glue the tabs on the inside, and close the lid last.],
  ),
  stand-in: [*No glue in the house?* An ordinary die will do:],
)

#let notes = (
  title: [Note sheet],
  we: [We are],
  rival: [We ask],
  never: [never \ Q, X or Y],
  how: [In the word? Note how often. Not in it? Strike it out.],
  guess: [The word might be:],
  secret: [Our code word],
  spelling: if all-letters [Eight letters, with no accents. \ É = E, Ñ = N, Œ = OE] else [Eight letters, with no Q, X or Y. \ Ä = AE, Ö = OE, Ü = UE, ß = SS],
  hide: [Use a pencil, so that nothing shows through, and keep this side face down.],
)
