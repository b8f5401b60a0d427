import subprocess
import sys
import unicodedata

import pytest

from codewort import is_correct_guess
from codewort.words.judging.guesses import names_a_part


def cases(de="", en=""):
    """Comma-separated pairs of "guess = term", for each language."""
    rows = [
        (*(side.strip() for side in pair.split("=")), lang)
        for lang, pairs in (("de", de), ("en", en))
        for pair in pairs.split(",")
        if pair.strip()
    ]
    return pytest.mark.parametrize(("guess", "term", "lang"), rows)


@cases(
    de="""STAUBSAUGER = Staubsauger, staub sauger = Staubsauger, Staub-Sauger! = Staubsauger,
    tshirt = T-Shirt, oelkanne = Ölkanne, FUSS = Fuß, FUẞ = Fuss,
    zaehneputzen = Zähne putzen, ein Horn = Einhorn, Cafe = Café""",
    en="icecream = ice cream, cats cradle = cat’s cradle, rain bow = rainbow",
)
def test_case_spaces_hyphens_and_written_out_umlauts_do_not_matter(guess, term, lang):
    assert is_correct_guess(guess, term, lang)


def test_the_unicode_form_does_not_matter():
    assert is_correct_guess(unicodedata.normalize("NFD", "Bär"), "Bär", "de")


@cases(
    de="""der Hund = Hund, eine Kuh = Kuh, Faden verlieren = den Faden verlieren, ein Mond = der Mond,
    die Elefanten = Elefant, der Elefand = Elefant, der rote Teppich = roter Teppich""",
    en="the cat = cat, an owl = owl, last straw = the last straw",
)
def test_a_leading_article_does_not_matter(guess, term, lang):
    assert is_correct_guess(guess, term, lang)


@cases(
    de="""Eier = Ei, Häuser = Haus, Kühe = Kuh, Äpfel = Apfel, Mütter = Mutter, Autos = Auto, Busse = Bus,
    Bären = Bär, Eisbären = Eisbär, Tauben = Taube, Fliegen = Fliege, Trommeln = Trommel, Säle = Saal,
    Kakteen = Kaktus, Museen = Museum, Pizzen = Pizza, Lehrerinnen = Lehrerin, Kindern = Kinder,
    Feuerwehrleute = Feuerwehrmann, Schneemänner = Schneemann, SCHNEEMAENNER = Schneemann,
    Staubsaugern = Staubsauger, Ölkannen = Ölkanne, T-Shirts = T-Shirt, uboote = U-Boot, Emojis = Emoji,
    Dracheneier = Drachenei, Zuckerwattebäume = Zuckerwattebaum, Weltraumkühe = Weltraumkuh""",
    en="""cats = cat, boxes = box, ponies = pony, mice = mouse, leaves = leaf, knives = knife, cacti = cactus,
    dormice = dormouse,
    people = person, children = child, snowmen = snowman, moongeese = moongoose, T-shirts = T-shirt""",
)
def test_a_plural_does_not_matter_either_way(guess, term, lang):
    assert is_correct_guess(guess, term, lang)
    assert is_correct_guess(term, guess, lang)


@cases(
    de="""Kühe melken = Kuh melken, Zahn putzen = Zähne putzen, blinde Passagiere = blinder Passagier,
    Haare in den Suppen = Haar in der Suppe, aesteabsaegen = Ast absägen""",
    en="brushing tooth = brushing teeth, mothers in law = mother-in-law, hot dogs = hot dog",
)
def test_a_plural_inside_a_phrase_does_not_matter(guess, term, lang):
    assert is_correct_guess(guess, term, lang)


@cases(
    de="""Elefand = Elefant, Elfant = Elefant, Eleffant = Elefant, Elefnat = Elefant, El3fant = Elefant,
    Elefanden = Elefant, Schlussel = Schlüssel, Schlissel = Schlüssel, Schülssel = Schlüssel,
    Fuball = Fußball, roter Tepich = roter Teppich, Tiegr = Tiger""",
    en="elephent = elephant, girafe = giraffe, ice craem = ice cream",
)
def test_one_typo_is_forgiven(guess, term, lang):
    assert is_correct_guess(guess, term, lang)


@cases(de="Elifand = Elefant, rotr Tepich = roter Teppich, Waer = Wasser", en="elefant = elephant")
def test_two_typos_are_not(guess, term, lang):
    assert not is_correct_guess(guess, term, lang)


@cases(
    de="Hunt = Hund, Bauum = Baum, der Mont = der Mond, Hunte = Hund", en="frgo = frog, the frgo = the frog"
)
def test_a_term_under_five_letters_forgives_no_typo(guess, term, lang):
    assert not is_correct_guess(guess, term, lang)


@cases(
    de="""Kirsche = Kirche, kirsche = Kirche, KIRSCHE = Kirche, Kirschen = Kirche, die Kirsche = Kirche,
    Kir sche = Kirche, Schüssel = Schlüssel, Schuessel = Schlüssel, SCHUESSEL = Schlüssel, Küchen = Kuchen,
    Kirsche im Dorf = Kirche im Dorf, S-Bahn = U-Bahn, sbahn = U-Bahn, Vitamin D = Vitamin C""",
    en="house = horse, HOUSE = horse, dessert = desert, princess = prince, hot fog = hot dog",
)
def test_another_word_is_never_a_typo(guess, term, lang):
    assert not is_correct_guess(guess, term, lang)


@cases(
    de="""Eis = Ei, Eisen = Eis, Reise = Reis, Reisen = Reis, Buche = Buch, Bären = Bar, Ritter = Ritt,
    reif = Reifen, besser = gut, schließen = Schloss, Lehrerin = Lehrer, Ballen = Ball""",
    en="see = saw, paint = painting, better = good, new = news, leave = leaf, safe = saves, bore = bored",
)
def test_a_shared_lemma_or_a_likely_ending_does_not_make_a_plural(guess, term, lang):
    assert not is_correct_guess(guess, term, lang)
    assert not is_correct_guess(term, guess, lang)


@cases(
    de="""sich die Zähne putzen = Zähne putzen, einen Bären aufbinden = jemandem einen Bären aufbinden,
    Ebbe & Flut = Ebbe und Flut, 1. Hilfe = Erste Hilfe, auf Wolke 7 schweben = auf Wolke sieben schweben,
    Formel eins = Formel 1, Reifenwechsel = Reifen wechseln""",
    en="""brush your teeth = Brushing your teeth, brushing teeth = Brushing your teeth,
    brush my teeth = Brushing your teeth, juggle = Juggling, jog = Jogging, walk the dog = Walking the dog,
    tie shoelaces = Tying your shoelaces, build a snowman = Building a snowman, ice skate = Ice skating,
    breaking the ice = Break the ice, pulling my leg = Pull someone's leg, hide & seek = Hide and seek,
    hide&seek = Hide-and-seek, rock and roll = Rock & roll, 6th sense = Sixth sense""",
)
def test_a_phrase_may_be_put_as_people_say_it(guess, term, lang):
    assert is_correct_guess(guess, term, lang)


@cases(
    de="""Rinde = Rind, Rachen = Rache, Rache = Rachen, kämmen = Kamm, träumen = Traum, Nähe = nähen,
    Mal = malen, hämmern = Hammer,
    11 = Elf, Wolke 8 = Wolke sieben, 2. Hilfe = Erste Hilfe, Vitamin = Vitamin A, putzen = Zähne putzen""",
    en="""bowl = Bowling, fence = Fencing, build = Building, even = Evening, ear = Earring, training = Train,
    nursing = Nurse, oil paint = Oil painting, 7th sense = Sixth sense, 6 sense = Sixth sense,
    walk = Walking the dog, brush your hair = Brushing your teeth, hide or seek = Hide and seek,
    jiggle = Juggling, jungle = Juggling, k = King, your = Your turn""",
)
def test_a_word_that_only_looks_related_is_wrong(guess, term, lang):
    assert not is_correct_guess(guess, term, lang)


@cases(
    de="Staub = Staubsauger, Boot = U-Boot, Shirt = T-Shirt, Horn = Einhorn, Einhorn = Horn, der = der Mond",
    en="snow = snowman, frame = A-frame, ray = X-ray, corn = acorn",
)
def test_a_part_alone_is_wrong(guess, term, lang):
    assert not is_correct_guess(guess, term, lang)


@pytest.mark.parametrize(
    "guess", ["Hund Staubsauger", "Staubsauger, Besen", "Staub, Sauger", "Staubsauger " * 2]
)
def test_a_list_of_words_is_wrong(guess):
    assert not is_correct_guess(guess, "Staubsauger", "de")


@cases(
    de="""Alptraum = Albtraum, Alpträume = Albtraum, das Kleingedruckte = Kleingedrucktes,
    Mäusefalle = Mausefalle, Känguruh = Känguru, Autoskooter = Autoscooter, Delphin = Delfin,
    Sankt Martin = St. Martin, Photograph = Fotograf, Schi fahren = Ski fahren""",
    en="""grey = gray, grey wolves = gray wolf, colours = color, town centre = town center, donut = Doughnut,
    travelling = traveling, Saint Patrick = St. Patrick""",
)
def test_another_spelling_is_right_either_way(guess, term, lang):
    assert is_correct_guess(guess, term, lang)
    assert is_correct_guess(term, guess, lang)


@cases(de="Tur = Tür, Ol = Öl, Zahne putzen = Zähne putzen, Uberraschungsparty = Überraschungsparty")
def test_umlauts_may_be_typed_bare(guess, term, lang):
    assert is_correct_guess(guess, term, lang)


@cases(de="Bar = Bär, schon = schön, Eisbar = Eisbär, Bär = Bar", en="for = four, tier = tire")
def test_a_spelling_that_is_another_word_is_not_right(guess, term, lang):
    assert not is_correct_guess(guess, term, lang)


@cases(
    de="Bücherturm = Bücherwurm, Eisburg = Eisberg, Eisentor = Eigentor",
    en="bookwork = bookworm, moonwall = moonwalk",
)
def test_a_typo_that_makes_other_words_is_not_right(guess, term, lang):
    assert not is_correct_guess(guess, term, lang)


@pytest.mark.parametrize(
    ("guess", "term", "lang"),
    [
        ("ist es Fußball?", "Fußball", "de"),
        ("Hmm, ich glaube, das ist ein Elefand", "Elefant", "de"),
        ("Fußball, oder?", "Fußball", "de"),
        ("vielleicht Ebbe & Flut", "Ebbe und Flut", "de"),
        ("I think it’s a cat", "cat", "en"),
        ("is it maybe tomorrow?", "Maybe tomorrow", "en"),
    ],
)
def test_a_guess_may_be_a_question_or_hedged(guess, term, lang):
    assert is_correct_guess(guess, term, lang)


@pytest.mark.parametrize(
    "guess",
    ["kein Fußball", "es ist nicht Fußball", "ist es Fußball oder Tennis?", "vielleicht Fuß, Ball", "oder"],
)
def test_a_denial_or_a_list_is_no_hedge(guess):
    assert not is_correct_guess(guess, "Fußball", "de")


def test_digits_count():
    assert is_correct_guess("formel1", "Formel 1", "de")
    assert is_correct_guess("Fromel 1", "Formel 1", "de")
    assert is_correct_guess("007", "007", "de")
    for guess in ("Formel 2", "Formel", "Formel 11", "1"):
        assert not is_correct_guess(guess, "Formel 1", "de")
    assert not is_correct_guess("Formel 1", "Formel", "de")


@pytest.mark.parametrize("guess", ["", "  ", "?!", "123", "🐘"])
@pytest.mark.parametrize("term", ["Elefant", "", "???"])
def test_a_guess_with_no_letters_is_wrong(guess, term):
    assert not is_correct_guess(guess, term, "de")


def test_a_term_in_another_script_is_compared_as_written():
    assert is_correct_guess("СЛОН", "слон", "de")
    assert not is_correct_guess("кот", "слон", "de")


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="unknown language 'it'"):
        is_correct_guess("chat", "chat", "it")


def test_importing_the_package_loads_no_dictionary():
    check = "import sys, codewort; assert not {'simplemma', 'rapidfuzz'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize("guess", ["stein", "STEINE", "die Schuhe"])
def test_a_part_gets_the_nod(guess):
    assert names_a_part(guess, ("Stein", "im", "Schuh"), "de")


@pytest.mark.parametrize("guess", ["im", "Steinbock", "Stein Schuh", "Stern", ""])
def test_nothing_else_gets_the_nod(guess):
    assert not names_a_part(guess, ("Stein", "im", "Schuh"), "de")
