"""French."""

from codewort.words.languages.german import GERMAN
from codewort.words.languages.record import (
    Derivation,
    Grammar,
    Language,
    phrases,
    swaps,
    word_groups,
    word_list,
    word_set,
)

_ARTICLES = word_set("le la les l' un une des du")
_POSSESSIVES = word_set("mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs")

FRENCH = Language(
    standard_deck="fr-learner",
    kids_deck=None,
    given_names=word_list(
        """Abricot Airelle Amande Ananas Avocat Banane Cacao Cajou Cassis Cerise Châtaigne Citron Citrouille
        Clémentine Coco Coing Datte Figue Fraise Framboise Goyave Grenade Groseille Kiwi Litchi Mandarine
        Mangue Melon Mirabelle Mûre Myrtille Nectarine Noisette Noix Olive Orange Papaye Pastèque Pêche
        Pistache Poire Pomme Prune Raisin Sureau Vanille"""
    ),
    spreadsheet=GERMAN.spreadsheet,
    grammar=Grammar(
        articles=_ARTICLES,
        elided=word_set("c' d' j' l' m' n' s' t' qu' jusqu' lorsqu' puisqu'"),
        reflexives=word_set("se s'"),
        function_words=_ARTICLES
        | _POSSESSIVES
        | word_set(
            """à au aux de d' en dans sur sous avec sans pour par chez entre vers contre et ou mais donc si
            que qu' qui quand comme ne n' pas je j' tu il elle on nous vous ils elles me m' te t' se s' moi
            toi lui y ce c' cet cette ces ça quelqu'un suis es est sont ai as ont"""
        ),
        fillers=_ARTICLES | _POSSESSIVES | word_set("de d' se s' quelqu'un"),
        ampersand="et",
        numbers=swaps(
            """DEUX>2 TROIS>3 QUATRE>4 CINQ>5 SIX>6 SEPT>7 HUIT>8 NEUF>9 DIX>10 ONZE>11 DOUZE>12 QUATORZE>14
            CENT>100 MILLE>1000 PREMIER>1ER DEUXIEME>2E TROISIEME>3E"""
        ),
        lemmas_are_base_forms=True,
        plural_endings=swaps(">S AU>AUX EU>EUX OU>OUX AL>AUX AIL>AUX"),
        irregular_plurals=swaps(
            """OEIL>YEUX CIEL>CIEUX MONSIEUR>MESSIEURS MADAME>MESDAMES MADEMOISELLE>MESDEMOISELLES
            BONHOMME>BONSHOMMES"""
        ),
        lookalikes=word_set("bois cours dos fils fois frais mois pas pois puis repas sous tas temps vers"),
        gerund=None,
        derivation=Derivation(
            suffixes=word_set(
                """e er ir re oir ée ie i u age ade aine ain al ance ant ard asse aire ation eau el elle ement
                erie esse et ette eur euse eux ien ienne ier ière if ille illon in ine ique iste ité ive oire
                on onne ot otte rice ure"""
            ),
            prefixes=word_set("a dé dés é em en im in re ré"),
            stem_changes=swaps("E>A AI>A EU>O EU>OU OI>E IE>E EAU>EL"),
        ),
        attached_pronouns=frozenset(),
        infinitive_ending=None,
        takes_umlauts=False,
        adjective_endings=(),
        joining_endings=(),
        spelling_rules=(),
        other_spellings=word_groups(
            """cacahuète=cacahouète clé=clef cuillère=cuiller docteur=Dr nénuphar=nénufar oignon=ognon
            saint=St sainte=Ste yaourt=yogourt=yoghourt"""
        ),
        folding_rules=swaps("PH>F QU>C GU(?=[EI])>G"),
        hedges=phrases(
            """c' est, cest, c' était, ce sont, est-ce, est ce, est-ce que, est ce que, ce serait, ça serait,
            serait-ce, ça doit être, ça peut être, ça pourrait être, il s' agit de, il s' agit d', je pense,
            je pense que, je pense à, je crois, je crois que, je dirais, je dis, j' imagine, à mon avis, tu
            veux dire, peut-être, peut être, ptet, sûrement, probablement, sans doute, bien sûr, genre,
            plutôt, alors, donc, non, par hasard, ou quoi, ah, bah, ben, euh, heu, hein, hm, hmm, oh"""
        ),
        question_tags=frozenset(),
        evasions=word_set("pas jamais ni ou"),
    ),
)
