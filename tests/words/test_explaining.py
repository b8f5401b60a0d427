import unicodedata

import pytest

from codewort.words.judging.clues import check_line


def giveaways(line, term, parts, lang):
    return list(check_line(line, term, parts, lang).giveaways)


def held_back(line, term, parts, lang):
    check = check_line(line, term, parts, lang)
    return [*check.giveaways, *check.doubtful]


def cases(de, en):
    """For each language, parts with the words to try on them."""
    rows = [
        (word, part, lang)
        for lang, table in (("de", de), ("en", en))
        for part, words in table.items()
        for word in words.split()
    ]
    return pytest.mark.parametrize(("word", "part", "lang"), rows)


@cases(
    de={
        "Ei": "Ei EIER Eiern",
        "Haus": "Häuser haeusern Hauses Häuschen",
        "Bär": "Bären",
        "Staub": "staubig Staub1",
        "werfen": "wirft warf geworfen",
        "Fechten": "ficht",
        "rot": "roten",
        "roter": "rot",
        "Zähne": "Zahn",
    },
    en={
        "mouse": "mice",
        "cat": "Cats cat's",
        "run": "ran running",
        "dancing": "dance danced",
        "leaf": "leaves",
    },
)
def test_a_part_is_held_back_in_any_form(word, part, lang):
    assert held_back(f"... {word}!", "Xyz", [part], lang) == [word]


@cases(
    de={
        "Staub": "Staubtuch Hausstaub Staub-Tuch Feinstaubfilter Staubtücher",
        "Ei": "Eierbecher Eigelb Spiegelei Ostereier Rührei Dinosaurierei",
        "Eis": "Eisbär Eistee Vanilleeis",
        "Schule": "Schulhof Grundschule",
        "Arbeit": "Arbeitsplatz",
        "Sonne": "Sonnenblume",
        "drehen": "Drehtür",
        "Wald": "Urwald",
        "packen": "ausgepackt",
    },
    en={"sun": "sunflower sunglasses", "ball": "football snowballs", "man": "snowmen", "rain": "rainbow"},
)
def test_a_part_inside_a_compound_is_held_back(word, part, lang):
    assert held_back(word, "Xyz", [part], lang) == [word]


@cases(
    de={
        "Ei": """ein eine Eis zwei drei Eisen Eimer Eiche eigen eigentlich Eisbär Eingang einmal Bäckerei
        Polizei Partei klein Zeit dabei Eifer""",
        "Eis": "Ei Reis Kreis Eisen Milchreis Ameise Beispiel meistens",
        "Eisen": "Eis reisen",
        "Tor": "Motor Torte Autor Storch",
        "Wein": "Schwein",
        "Rücken": "drücken",
        "Arm": "warm Armee Alarm",
        "Schloss": "schließen",
        "eins": "ein eine",
    },
    en={
        "car": "carpet carrot scar care card",
        "ear": "heart year early earth",
        "saw": "see",
        "hop": "workshop",
        "sea": "season search",
        "rain": "train brain",
        "ant": "want important plant elephant",
    },
)
def test_letters_shared_by_chance_are_at_most_doubtful(word, part, lang):
    assert giveaways(word, "Xyz", [part], lang) == []


@pytest.mark.parametrize(
    ("line", "marked"),
    [
        ("ein Ele fant halt", ["Ele", "fant"]),
        ("ein Ele-fant", ["Ele-fant"]),
        ("E l e f a n t", ["E", "l", "e", "f", "a", "n", "t"]),
        ("Ele\u200bfanten", ["Ele", "fanten"]),
        ("xxelefantxx", ["xxelefantxx"]),
    ],
)
def test_the_term_cannot_be_spelled_apart_or_padded(line, marked):
    assert held_back(line, "Elefant", [], "de") == marked


@cases(
    de={"Bestechung": "bestechen besticht bestechlich", "Abkürzung": "abkürzen", "Eifersucht": "Eifer"},
    en={
        "freeze": "freezing frozen",
        "hunt": "hunting hunted",
        "Nostalgia": "nostalgic",
        "Jealousy": "jealous",
        "Inventor": "invent invention",
    },
)
def test_a_word_of_the_same_family_is_held_back(word, part, lang):
    assert held_back(word, part, [part], lang) == [word]


@pytest.mark.parametrize(
    ("line", "term", "parts", "lang", "marked"),
    [
        ("Thinking outside the …", "Thinking outside the box", "think box", "en", ["Thinking", "outside"]),
        ("under + puppy", "Underdog", "under dog", "en", ["under"]),
        ("under a cloud", "Under the weather", "under the weather", "en", []),
        ("endet auf Morgana", "Fata Morgana", "", "de", ["Morgana"]),
        ("nach dem Jet", "Jetlag", "Jetlag", "de", ["Jet"]),
        ("frisst Staub", "Staubsauger", "Staubsauger", "de", ["Staub"]),
        ("wie ein Ei", "Eisbär", "Eisbär", "de", []),
    ],
)
def test_the_terms_own_words_and_pieces_count_whatever_its_parts(line, term, parts, lang, marked):
    assert held_back(line, term, parts.split(), lang) == marked


def test_words_come_back_as_typed_in_order_and_once():
    line = "Der SAUGER frisst Staub, viel Staub."
    assert held_back(line, "Staubsauger", ["Staub", "Sauger"], "de") == ["SAUGER", "Staub"]
    decomposed = unicodedata.normalize("NFD", "Bären")
    assert held_back(f"zwei {decomposed}", "Eisbär", ["Eis", "Bär"], "de") == [decomposed]


def test_articles_and_prepositions_are_never_giveaways():
    term, parts = "Stein im Schuh", ["Stein", "im", "Schuh"]
    assert held_back("Es drückt im Stiefel", term, parts, "de") == []
    assert held_back("Stein im Schuh", term, parts, "de") == ["Stein", "Schuh"]
    assert giveaways("a slice of the pie", "piece of cake", ["piece", "of", "cake"], "en") == []
    assert held_back("meet me at noon", "meat", ["meat"], "en") == []


@pytest.mark.parametrize("line", ["", "?!", "Damit putzt man den Teppich", "ae" * 500])
def test_a_line_without_the_term_is_fine(line):
    assert held_back(line, "Staubsauger", ["Staub", "Sauger", ""], "de") == []


@cases(
    de={"Haus": "Haus Häusern Hauses", "werfen": "wirft geworfen", "Albtraum": "Alptraum"},
    en={"mouse": "mice", "run": "ran", "gray": "grey"},
)
def test_a_form_or_another_spelling_is_a_giveaway(word, part, lang):
    assert check_line(word, part, [], lang) == ((word,), ())


@cases(
    de={
        "Albtraum": "träumt",
        "Ironie": "ironisch",
        "Langeweile": "langweilig",
        "Chaos": "chaotisch",
        "Optimist": "Optimismus",
        "Recycling": "recyceln",
        "Fahrprüfung": "Fahrschule",
        "Wunschzettel": "wünschen",
        "Rache": "rächen",
        "Mutprobe": "mutig",
        "Kompromiss": "Kompromis",
    },
    en={"Farmer": "farm", "Winner": "win", "Lemonade": "lemon", "Rain": "rainy"},
)
def test_a_word_that_opens_like_the_term_or_a_piece_of_it_is_held_back(word, part, lang):
    assert held_back(word, part, [], lang) == [word]


@cases(
    de={
        "müde": "Müdigkeit",
        "Redner": "redet",
        "Bildung": "ungebildet",
        "trinken": "Getränk",
        "Flug": "fliegen",
    },
    en={"phone": "telephone", "song": "sing", "Gorilla": "gorrila"},
)
def test_a_word_with_another_ending_prefix_vowel_or_double_letter_is_doubtful(word, part, lang):
    assert check_line(word, part, [], lang) == ((), (word,))


def test_a_chance_likeness_is_only_doubtful():
    check = check_line("Im Fußball zum Beispiel", "Nachspielzeit", ["nach", "Spiel", "Zeit"], "de")
    assert check == ((), ("Beispiel",))


@cases(
    de={
        "Ei": "ein zwei Zeit klein",
        "Eis": "Preis meistens",
        "Schule": "Schiff Schlange",
        "Arm": "warm",
    },
    en={"ear": "heart year", "rain": "train brain", "ant": "want plant"},
)
def test_a_word_that_neither_opens_alike_nor_shares_a_piece_is_clean(word, part, lang):
    assert held_back(word, part, [], lang) == []
