"""Spelling, headwords and typed play in the languages that the printed game does not have."""

import pytest

from codewort import is_correct_guess, next_letter, parse_code_word, spell
from codewort.decks.typed_line import terms_on_line
from codewort.words.dictionary import check_code_word
from codewort.words.headwords import headword_of
from codewort.words.judging.closeness import is_near
from codewort.words.judging.clues import check_line


@pytest.mark.parametrize(
    ("text", "lang", "word"),
    [
        ("pingüino", "es", "PINGUINO"),
        ("española", "es", "ESPANOLA"),
        ("baguette", "fr", "BAGUETTE"),
        ("exercice", "fr", "EXERCICE"),
        ("physique", "fr", "PHYSIQUE"),
        ("œillets", "fr", "OEILLETS"),
        ("smörgåsa", "other", "SMORGASA"),
    ],
)
def test_accents_are_dropped_and_every_letter_is_allowed(text, lang, word):
    assert parse_code_word(text, lang) == word


def test_the_functions_spell_as_the_printed_game_unless_told_a_language():
    assert spell("pingüino") == "PINGUEINO"
    assert [next_letter("queso", set()), next_letter("queso", set(), "es")] == ["U", "Q"]
    with pytest.raises(ValueError, match="unknown language"):
        spell("ciao", "it")


@pytest.mark.parametrize(
    ("word", "lang", "verdict"),
    [
        ("CHOCOLAT", "fr", "ok"),
        ("VOITURES", "fr", "inflected"),
        ("LANDWIRT", "fr", "unknown"),
        ("COMIERON", "es", "inflected"),
        ("QQQQQQQQ", "other", "ok"),
    ],
)
def test_code_words_are_checked_in_their_own_dictionary(word, lang, verdict):
    assert check_code_word(word, lang) == verdict


HEADWORDS = {
    "fr": {
        "les vacances": "vacances",
        "l'école": "école",
        "L’école (f.)": "école",
        "l'ami/l'amie": "ami",
        "un/une élève": "élève",
        "le/la journaliste": "journaliste",
        "de l'eau": "eau",
        "de la confiture": "confiture",
        "le cheval, les chevaux": "cheval",
        "acteur, -trice": "acteur",
        "un étudiant·e": "étudiant",
        "grand, grande": "grand",
        "grand(e)": "grand",
        "maison f.": "maison",
        "maison, la": "maison",
        "s'habiller": "habiller",
        "se laver": "laver",
        "téléphoner à qn": "téléphoner",
        "la pomme de terre": "pomme de terre",
        "aujourd'hui": "aujourd'hui",
        "s'il vous plaît": "s'il vous plaît",
        "la vitamine C": "vitamine C",
        "là": "là",
        "les": "les",
    },
    "es": {
        "el/la estudiante": "estudiante",
        "el / la cantante": "cantante",
        "el, la artista": "artista",
        "el profesor, la profesora": "profesor",
        "el/la niño/a": "niño",
        "alto, -a": "alto",
        "las vacaciones pl.": "vacaciones",
        "querer (ie)": "querer",
        "ducharse": "ducharse",
        "el fin de semana": "fin de semana",
        "él mismo": "él mismo",
        "gracias, de nada": "gracias, de nada",
    },
    "other": {"die Birne, -n": "die Birne, -n", "la casa (f.)": "la casa (f.)"},
}


@pytest.mark.parametrize("lang", HEADWORDS)
def test_headwords(lang):
    assert {term: headword_of(term, lang) for term in HEADWORDS[lang]} == HEADWORDS[lang]


@pytest.mark.parametrize(
    ("guess", "term", "lang"),
    [
        ("l'ecole", "école", "fr"),
        ("école", "l’école", "fr"),
        ("c'est une école ?", "école", "fr"),
        ("est-ce que c'est l'oiseau", "oiseau", "fr"),
        ("les chevaux", "cheval", "fr"),
        ("yeux", "œil", "fr"),
        ("pommes de terre", "pomme de terre", "fr"),
        ("s'habiller", "habiller", "fr"),
        ("clef", "clé", "fr"),
        ("ordinatuer", "ordinateur", "fr"),
        ("pinguino", "pingüino", "es"),
        ("¿es un lápiz?", "lápiz", "es"),
        ("un gato, ¿no?", "gato", "es"),
        ("las flores", "flor", "es"),
        ("lapices", "lápiz", "es"),
        ("creo que son las canciones", "canción", "es"),
        ("SMORGAS", "smörgås", "other"),
    ],
)
def test_right_guesses(guess, term, lang):
    assert is_correct_guess(guess, term, lang)


@pytest.mark.parametrize(
    ("guess", "term", "lang"),
    [
        ("poison", "poisson", "fr"),
        ("cheveux", "cheval", "fr"),
        ("fil", "fils", "fr"),
        ("pas un chat", "chat", "fr"),
        ("chat ou chien", "chat", "fr"),
        ("afectarse", "afeitarse", "es"),
        ("gato no", "gato", "es"),
        ("abuela", "abuelo", "es"),
        ("no es un gato", "gato", "es"),
        ("kanelbulla", "kanelbulle", "other"),
        ("hunds", "hund", "other"),
    ],
)
def test_guesses_that_are_not_right(guess, term, lang):
    assert not is_correct_guess(guess, term, lang)


def test_with_no_dictionary_a_typo_is_left_to_the_performer():
    assert is_near("kanelbulla", "kanelbulle", (), "other")


@pytest.mark.parametrize(
    ("clue", "term", "lang", "giveaways"),
    [
        ("on va à l'école", "école", "fr", ("l'école",)),
        ("il y a de l'eau", "château d'eau", "fr", ("l'eau",)),
        ("nous mangeons", "manger", "fr", ("mangeons",)),
        ("l'endroit de la classe", "château d'eau", "fr", ()),
        ("dos lápices", "lápiz", "es", ("lápices",)),
        ("en stor HUND", "hund", "other", ("HUND",)),
    ],
)
def test_giveaways(clue, term, lang, giveaways):
    assert check_line(clue, term, (), lang).giveaways == giveaways


@pytest.mark.parametrize(
    ("clue", "term", "lang"),
    [("mesita", "mesa", "es"), ("tía", "tío", "es"), ("adinerado", "dinero", "es"), ("salière", "sel", "fr")],
)
def test_a_word_from_the_same_stem_is_doubtful(clue, term, lang):
    assert check_line(clue, term, (), lang).doubtful == (clue,)


def test_a_guests_line_of_nouns_is_several_terms_and_a_saying_is_one():
    assert terms_on_line("le vélo, le train", "fr") == ["le vélo", "le train"]
    assert terms_on_line("tel père, tel fils", "fr") == ["tel père, tel fils"]
