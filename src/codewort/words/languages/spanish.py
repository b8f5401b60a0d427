"""Spanish."""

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

_ARTICLES = word_set("el la los las un una unos unas")
_POSSESSIVES = word_set("mi mis tu tus su sus")

SPANISH = Language(
    standard_deck="es-learner",
    kids_deck=None,
    given_names=word_list(
        """Aceituna Aguacate Albaricoque Almendra Anacardo Arándano Avellana Cacahuete Cacao Calabaza Castaña
        Cereza Chirimoya Ciruela Clementina Coco Dátil Frambuesa Fresa Granada Grosella Guayaba Higo Kiwi
        Lichi Lima Limón Mandarina Mango Manzana Maracuyá Melocotón Membrillo Mora Naranja Nectarina Nuez
        Papaya Pera Piña Pistacho Plátano Pomelo Sandía Uva Vainilla"""
    ),
    spreadsheet=GERMAN.spreadsheet,
    grammar=Grammar(
        articles=_ARTICLES,
        elided=frozenset(),
        reflexives=frozenset(),
        function_words=_ARTICLES
        | _POSSESSIVES
        | word_set(
            """a al de del en con sin por para entre hasta desde hacia contra y e o u pero si que cuando como
            donde no ni yo ella nosotros vosotros ellos ellas usted me se nos os le les lo este esta esto ese
            esa eso algo alguien soy eres es son hay he has ha han"""
        ),
        fillers=_ARTICLES | _POSSESSIVES | word_set("a al de del algo alguien"),
        ampersand="y",
        numbers=swaps(
            """UNO>1 DOS>2 TRES>3 CUATRO>4 CINCO>5 SEIS>6 SIETE>7 OCHO>8 NUEVE>9 DIEZ>10 ONCE>11 DOCE>12
            CIEN>100 MIL>1000"""
        ),
        lemmas_are_base_forms=True,
        plural_endings=swaps(">S D>DES I>IES J>JES L>LES N>NES R>RES S>SES U>UES X>XES Y>YES Z>CES Y>IS"),
        irregular_plurals=(),
        lookalikes=word_set("dos tos mes pues seis tres"),
        gerund=None,
        derivation=Derivation(
            suffixes=word_set(
                """a e o ar er ir ear arse erse irse ada ado ador adora aje al ana ano ante azo aza ción cita
                cito dad eada ecita ecito edor ena eno eo era ería ero eta ete ez eza ica ico ida idad ido
                illa illo ín ina ino ista ita ito ón ona or ora osa oso ote ota uda udo ura uela uelo"""
            ),
            prefixes=word_set("a des em en im in re"),
            stem_changes=swaps("UE>O UE>U IE>E I>E"),
        ),
        attached_pronouns=word_set("me te se nos os lo la los las le les"),
        infinitive_ending=None,
        takes_umlauts=False,
        adjective_endings=(),
        joining_endings=(),
        spelling_rules=(),
        other_spellings=word_groups(
            """béisbol=baseball cacahuete=cacahuate cebra=zebra champú=shampoo doctor=Dr fútbol=football
            México=Méjico psicólogo=sicólogo septiembre=setiembre pijama=piyama yogur=yogurt
            kiosco=quiosco"""
        ),
        # These letters sound alike, and many change places before an ending: lago and laguito.
        folding_rules=swaps("V>B Z>C QU>C LL>Y (?<!C)H> GU(?=[EI])>G"),
        hedges=phrases(
            """es, son, eso es, esto es, era, será, sería, puede ser, podría ser, debe ser, debe de ser, tiene
            que ser, se trata de, creo, creo que, yo creo, yo creo que, pienso que, supongo, supongo que, me
            parece, me parece que, diría, diría que, yo diría, yo diría que, digo, yo digo, quieres decir,
            algo como, a lo mejor, quizá, quizás, tal vez, igual, acaso, seguro, seguro que, seguramente,
            probablemente, claro, entonces, pues, verdad, o algo así, a ver, ah, eh, em, hm, hmm, mmm, oh"""
        ),
        question_tags=word_set("no"),
        evasions=word_set("no ni nunca o"),
    ),
)
