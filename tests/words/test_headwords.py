import pytest

from codewort.words.headwords import headword_of

HEADWORDS = {
    "Gabel": ["die Gabel", "die Gabel, -n", "Gabel, die", "Gabel (die)", "e Gabel,-n", "die Gabel -n"],
    "Topf": [
        *("der Topf, ¨-e", "der Topf, -ö, e", 'der Topf, "-e', "der Topf, ö, -e", "der Topf, -¨e", "Topf m."),
        *("der Topf, die Töpfe", "Topf, Töpfe", "Topf, der, -¨e", "ein Topf", "der Topf – pot", "Topf = pot"),
    ],
    "Löffel": ["der Löffel, -", "der Löffel, –", "der Löffel, die Löffel", "Der Löffel {m}"],
    "Schloss": ["das Schloss(2)", "Schloss²", "das Schloss (an der Tür), ¨-er"],
    "Museum": ["das Museum, die Museen", "das Museum, Museen"],
    "Eltern": ["die Eltern (Pl.)", "die Eltern, Pl.", "die Eltern, nur Plural"],
    "Lehrer": ["der/die Lehrer/in", "Lehrer(in)", "der Lehrer, - / die Lehrerin, -nen"],
    "kämmen": ["sich kämmen", "(sich) kämmen", "kämmen, sich", "jdn. kämmen", "kämmen, kämmt, hat gekämmt"],
    "Nase putzen": ["sich die Nase putzen"],
    "Tisch decken": ["den Tisch decken"],
    "warten auf": ["warten auf + Akk.", "warten auf etw."],
    "swim": ["to swim", "(to) swim", "To swim (v.)", "to swim, swam, swum", "swim [swɪm]", "swim /swɪm/"],
    "owl": ["an owl", "the owl", "owl (n.)", "owl, owls"],
    "goose": ["a goose", "goose, geese"],
    "lesen": ["lesen, er liest", "lesen, liest, las, hat gelesen", "lesen, du liest, er/sie liest"],
    "schlafen": ["schlafen, schläft", "schlafen, ich schlafe, du schläfst"],
    "laufen": ["laufen, lief, gelaufen", "laufen, läuft, lief, ist gelaufen"],
    "aufstehen": ["aufstehen, steht auf", "aufstehen, stand auf, aufgestanden"],
    "verstehen": ["verstehen, verstand, verstanden"],
    "waschen": ["sich waschen, er wäscht sich"],
    "Rad fahren": ["Rad fahren, fährt Rad"],
    "wiederholen": ["wiederholen, hat wiederholt"],
    "studieren": ["studieren, hat studiert"],
    "sein": ["sein, ist, war, gewesen"],
    "go": ["go, went, gone"],
    "gehen": [
        "gehen, geht",
        "gehen, ging, gegangen",
        "gehen – ging – gegangen",
        "gehen/ging/gegangen",
        "gehen; er geht",
        "gehen, ging, bin gegangen",
    ],
    "get up": ["get up, got up, got up", "to get up, got up, got up"],
    "lie": ["lie, lay, lain"],
    "bad": ["bad, worse, worst"],
    "famous": ["famous, more famous, most famous"],
    "sing": ["sing, sang, sung"],
    "buy": ["buy, bought, bought"],
    "gut": ["gut, besser, am besten"],
    "big": ["big, bigger, biggest"],
    "die out": ["to die out"],
}


@pytest.mark.parametrize(("term", "headword"), [(t, word) for word in HEADWORDS for t in HEADWORDS[word]])
def test_a_headword_is_the_term_without_its_grammar(term, headword):
    assert headword_of(term) == headword


@pytest.mark.parametrize(
    "term",
    [
        *("Dieb", "die", "A-Team", "Vitamin A", "Formel 1", "CO²", "Hahn im Korb", "Ende gut, alles gut"),
        *("an der Ampel warten", "an einem Strang ziehen", "an Bord", "den mother", "to the moon", "(1)"),
        *("Kam, sah, siegte", "Wer rastet, der rostet", "Tom – der Kater", "AC/DC", "Hals- und Beinbruch"),
        *("laufen, lachen, gewinnen", "kochen, Kunst", "cat, cow, chicken", "Lachen, bis der Arzt kommt"),
        *(
            "Regen, rot",
            "singen, sing",
            "tiger, river, forest",
            "dog, cat, dog",
            "kommen/gehen",
            "Essen – ist gut",
        ),
    ],
)
def test_a_term_with_no_grammar_is_its_own_headword(term):
    assert headword_of(term) == term
