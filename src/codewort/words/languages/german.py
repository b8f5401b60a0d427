"""German."""

from codewort.words.languages.record import (
    Grammar,
    Language,
    Spreadsheet,
    phrases,
    swaps,
    word_groups,
    word_list,
    word_set,
)

_ARTICLES = word_set("der die das den dem des ein eine einen einem einer eines")

GERMAN = Language(
    standard_deck="de-standard",
    kids_deck="de-kinder",
    given_names=word_list(
        """Ananas Apfel Aprikose Avocado Banane Birne Brombeere Cashew Clementine Dattel Erdbeere Erdnuss
        Feige Granatapfel Guave Hagebutte Haselnuss Heidelbeere Himbeere Holunder Kakao Kastanie
        Kirsche Kiwi Kokosnuss Kürbis Limette Litschi Mandarine Mandel Mango Maracuja Melone Mirabelle
        Nektarine Olive Orange Papaya Pfirsich Pistazie Quitte Rosine Traube Vanille Walnuss Zitrone"""
    ),
    spreadsheet=Spreadsheet(
        separator=";",
        header=("Begriff", "Art", "Offen"),
        headword="Stichwort",
        hint="Hinweis",
        free="Freie Wahl",
        yes="ja",
        draw="Zeichnen",
        explain="Erklären",
        mime="Darstellen",
        results_header=("Begriff", "Art", "Erraten", "Sekunden"),
        no="nein",
        stolen="geklaut",
    ),
    grammar=Grammar(
        articles=_ARTICLES,
        elided=frozenset(),
        reflexives=frozenset(),
        function_words=_ARTICLES
        | word_set(
            """ab am an ans auf aufs aus bei beim bis durch durchs für fürs gegen hinter hinterm im in ins
            mit nach neben ohne seit über überm übers um ums unter unterm vom von vor vorm zu zum zur
            zwischen aber als auch da dass denn doch ob oder so und was wenn wer wie wo nicht kein
            keine keinen ich du er sie es wir ihr man mich dich sich mir dir ihm ihn uns euch etwas
            jemand jemandem jemanden mein meine dein deine sein seine seinem seinen seiner ihre ihrem
            ihren ihrer bin bist ist sind war habe haben hast hat werden wird"""
        ),
        fillers=_ARTICLES
        | word_set(
            """sich jemand jemandem jemanden mein meine meinen dein deine deinen seine seinen ihre ihren"""
        ),
        ampersand="und",
        numbers=swaps(
            """EINS>1 ZWEI>2 DREI>3 VIER>4 FUENF>5 SECHS>6 SIEBEN>7 ACHT>8 NEUN>9 ZEHN>10 ELF>11 ZWOELF>12
            HUNDERT>100 TAUSEND>1000 ERSTE>1 ERSTER>1 ERSTES>1 ERSTEN>1 ZWEITE>2 ZWEITER>2 DRITTE>3 DRITTER>3
            VIERTE>4 VIERTER>4 FUENFTE>5 FUENFTER>5 SECHSTE>6 SECHSTER>6 SIEBTE>7 SIEBTER>7"""
        ),
        lemmas_are_base_forms=False,
        plural_endings=swaps(
            """> >E >EN >ER >ERN >N >NS >S >ES >NEN >SE >SEN >IEN >TEN R> R>N A>EN A>TA O>EN O>I ON>A
            ON>EN UM>A UM>EN US>EN US>I OS>EN IS>EN EX>IZES IX>IZEN Y>IES MANN>LEUTE MANN>LEUTEN"""
        ),
        irregular_plurals=swaps(
            """ATLAS>ATLANTEN BAER>BAEREN FACH>FAECHER FELS>FELSEN FLECK>FLECKEN FOSSIL>FOSSILIEN
            KAKTUS>KAKTEEN ZEH>ZEHEN"""
        ),
        lookalikes=word_set("Garten Kasten Laden Rachen Rinde Spaten Stern Teen rings"),
        gerund=None,
        derivation=None,
        attached_pronouns=frozenset(),
        infinitive_ending="N",
        takes_umlauts=True,
        adjective_endings=("E", "EM", "EN", "ER", "ES"),
        joining_endings=swaps(">S E> EN> N>"),
        spelling_rules=swaps(r"PH>F (?<=N)TIELL>ZIELL (?<=N)TIAL>ZIAL (.)\1\1>\1\1"),
        other_spellings=word_groups(
            """Albtraum=Alptraum Autoscooter=Autoskooter Bumerang=Boomerang Cello=Violoncello Chili=Chilli
            Cliffhanger=Cliffhänger Club=Klub Code=Kode Cousine=Kusine Dart=Darts Doktor=Dr Donut=Doughnut
            Friseur=Frisör Gämse=Gemse Joghurt=Jogurt Jojo=Yoyo Känguru=Känguruh Ketchup=Ketschup
            Kleingedrucktes=Kleingedruckte Mausefalle=Mäusefalle Mayonnaise=Majonäse Oktopus=Octopus
            Panther=Panter Portemonnaie=Portmonee Sankt=St Ski=Schi Soße=Sauce Spaghetti=Spagetti
            Stängel=Stengel Tausendfüßler=Tausendfüßer Thunfisch=Tunfisch Tollpatsch=Tolpatsch
            Adventskranz=Adventkranz Adventskalender=Adventkalender Yacht=Jacht Yoga=Joga Zirkus=Circus"""
        ),
        # "Sch" is folded into one letter, as it is one sound. Otherwise hundreds of unrelated words would
        # seem to begin alike.
        folding_rules=swaps("AE>A OE>O UE>U SCH>SH"),
        hedges=phrases(
            """ist es, ist das, ist's, sind es, sind das, es ist, das ist, es sind, das sind, war es, wäre
            es, ich glaube, ich glaub, glaube ich, glaub ich, ich denke, ich denk, denke ich, ich sage, ich
            sag, ich sag mal, ich tippe auf, ich tipp auf, ich rate, ich würde sagen, würde ich sagen,
            meinst du, wie wäre es mit, wie wär's mit, könnte es, kann es, das könnte, es könnte, das muss,
            vielleicht, vllt, vlt, eventuell, evtl, etwa, wahrscheinlich, vermutlich, bestimmt, wohl, doch,
            natürlich, na klar, also, dann, oder, oder so, so was wie, sowas wie, so etwas wie, ah, ach, ach
            so, äh, ähm, hm, hmm, oh"""
        ),
        question_tags=frozenset(),
        evasions=word_set("nicht kein keine keinen keiner oder"),
    ),
)
