// Every German text of the kit.
#import "../alphabet.typ": all-letters

#let blank = [Diese Rückseite bleibt frei.]

#let teams = (foxes: [Füchse], whales: [Wale], frogs: [Frösche], owls: [Eulen])

#let modes = (
  draw: (
    name: [Zeichnen],
    allowed: [*Du darfst* nicken, wenn ein Teil des Begriffs fällt.],
    barred: [*Verboten:* Reden, Gesten, Buchstaben und Zahlen.],
  ),
  explain: (
    name: [Erklären],
    allowed: [*Du darfst* umschreiben, so viel du willst.],
    barred: [*Verboten:* der Begriff selbst und jeder Teil davon.],
  ),
  mime: (
    name: [Darstellen],
    allowed: [*Du darfst* auf deine eigenen Körperteile zeigen.],
    barred: [*Verboten:* Worte, Geräusche, Dinge benutzen oder auf sie zeigen.],
  ),
)

#let cover = (
  motto: [Begriffe raten. Buchstaben sammeln. Codewort knacken.],
  players: [Das Partyspiel für 2 bis 4 Teams, ab 4 Personen],
  steps-title: [So wird ein Spiel daraus],
  steps: (
    [*Drucken:* in Originalgröße (100~%) und beidseitig, über die lange Kante gewendet. Auf festem Papier ab 160~g/m² scheint weniger durch.],
    [*Schneiden:* Karten und Notizblätter von vorn, immer von Marke zu Marke.],
    [*Falten:* den Würfel ausschneiden und kleben.],
    [*Umdrehen:* Die Regeln stehen auf der Rückseite.],
  ),
  parts-title: [Das ist drin],
  page: [S.],
  notes: count => [#count Notizblätter],
  cards: count => if count == 1 [1 Karte] else [#count Karten],
  bring: [*Ihr braucht noch* Stifte, Papier zum Zeichnen und eine Sanduhr oder einen Timer für 60~Sekunden.],
)

#let rules = (
  title: [Spielregeln],
  aim: [Jedes Team hütet ein geheimes Wort. Mit jedem erratenen Begriff dürft ihr das Team rechts von euch nach einem Buchstaben fragen. *Wer dessen Codewort zuerst nennt, gewinnt.*],
  set-up-title: [Bevor es losgeht],
  set-up: [Setzt euch in zwei bis vier etwa gleich großen Teams um den Spielplan, mindestens zu zweit. Jedes Team denkt sich ein *Codewort mit acht Buchstaben* aus und schreibt es heimlich hinten auf sein Notizblatt. #if all-letters [Alle 26 Buchstaben sind erlaubt. Akzente fallen weg, aus Ñ wird N und aus Œ wird OE.] else [Q, X und Y dürfen nicht vorkommen; aus Ä, Ö, Ü und ß werden AE, OE, UE und SS. „Fußball“ passt also genau.] Mischt die Karten und legt sie verdeckt auf den Plan. Gespielt wird im Uhrzeigersinn.],
  turn-title: [Wenn ihr dran seid],
  turn: (
    [*Wer tritt auf?* Bestimmt, wer von euch in diesem Zug auf die Bühne geht.],
    [*Schon einen Verdacht?* Nur jetzt, vor dem Würfeln, dürft ihr das Codewort des Teams rechts von euch nennen. Stimmt es, habt ihr gewonnen. Wenn nicht, geht euer Zug einfach weiter.],
    [*Würfeln und ziehen.* Du trittst auf? Der Würfel sagt dir, wie. Zieh eine Karte, die nur du siehst, und merk dir einen der beiden Begriffe neben dem gewürfelten Zeichen.],
    [*Die Zeit läuft.* Dreh die Sanduhr um und leg los. Dein Team rät.],
    [*Erraten?* Fragt das Team rechts von euch nach dem ersten Buchstaben des Begriffs. Es verrät, wie oft er in seinem Codewort steckt: Notiert die Zahl oder streicht den Buchstaben. Habt ihr nach ihm schon gefragt, nehmt den nächsten neuen im Begriff. „Ölsardine“ bringt also O, sonst E, sonst L.],
    [*Nicht erraten?* Die anderen Teams dürfen klauen: Jedes hat reihum einen Versuch, sofort und ohne Absprache. Wer richtig liegt, fragt das Team rechts von sich. Beim Erklären wird nicht geklaut.],
  ),
  open-round: [*Offene Runde.* Hat dein Begriff einen Stern, holst du dir einen Partner aus einem anderen Team. Zeig ihm den Begriff: Ihr tretet gemeinsam auf, und alle Teams raten mit. Wer richtig liegt, fragt das Team rechts von sich.],
  rulings-title: [Unsere Antworten auf Streitfragen],
  rulings: (
    [Lost aus, wer beginnt. Danach ist immer das Team links dran, egal, wer den Buchstaben bekam.],
    [Die Sanduhr läuft 60 Sekunden. Zum Klauen hat jedes Team zehn Sekunden.],
    [Ob richtig und rechtzeitig geraten wurde, entscheidet, wer auftritt.],
    [Pro Zug dürft ihr nur ein Wort nennen. Die Buchstaben müssen in der richtigen Reihenfolge stehen.],
    [Überspringt im Begriff #if not all-letters [Q, X, Y und] alles, was kein Buchstabe ist. Bleibt kein neuer übrig, wählt ihr frei.],
    [Wer Verbotenes tut, foult: Der Zug ist vorbei. Foult der Partner, scheidet nur sein Team für diesen Begriff aus.],
    [Ist der Stapel leer, mischt die gespielten Karten neu.],
  ),
  gaps: [*Kein Begriff* neben deinem Zeichen? Zieh die nächste Karte.],
  free: [*Ein Karo* hinter dem Begriff? Dann wählst du selbst, wie du auftrittst.],
  notes: [*Blass Gedrucktes* zählt nicht zum Begriff.],
  missing: names => [*Ohne #names.join[ und ]:* Dafür hat dieser Kartensatz keine Begriffe und der Würfel keine Seite.],
)

#let board = (
  title: [Spielplan],
  seat: [Ihr knackt das Codewort des Teams rechts von euch.],
  cracks: [fragen],
  pile: [Nachziehstapel],
  played: [Gespielte Karten],
  die: [Würfel],
  order: [Die Pfeile zeigen, wer wen fragt; freie Plätze zählen nicht. Gespielt wird andersherum, im Uhrzeigersinn.],
)

#let die = (
  title: [Würfel zum Falten],
  glue: [kleben],
  steps: (
    [Schneide an der durchgezogenen Außenlinie entlang.],
    [Knicke alle gestrichelten Linien nach hinten. Über einem Lineal werden die Kanten schön scharf.],
    [Klebe die Laschen innen fest, den Deckel zuletzt.],
  ),
  stand-in: [*Kein Kleber im Haus?* Ein gewöhnlicher Würfel tut es auch:],
)

#let notes = (
  title: [Notizblatt],
  we: [Wir sind],
  rival: [Wir fragen],
  never: [Q, X und Y \ gibt es nicht],
  how: [Kommt vor? Anzahl eintragen. Fehlt? Durchstreichen.],
  guess: [Das Wort könnte heißen:],
  secret: [Unser Codewort],
  spelling: if all-letters [Acht Buchstaben, ohne Akzente. \ É = E, Ñ = N, Œ = OE] else [Acht Buchstaben, ohne Q, X und Y. \ Ä = AE, Ö = OE, Ü = UE, ß = SS],
  hide: [Schreibt mit Bleistift, damit nichts durchscheint, und lasst diese Seite unten liegen.],
)
