"""English."""

from codewort.words.languages.record import (
    Gerund,
    Grammar,
    Language,
    Spreadsheet,
    phrases,
    swaps,
    word_groups,
    word_list,
    word_set,
)

_ARTICLES = word_set("the a an")

ENGLISH = Language(
    standard_deck="en-standard",
    kids_deck="en-kids",
    given_names=word_list(
        """Acorn Almond Apple Apricot Avocado Banana Blackberry Blueberry Cashew Cherry Chestnut
        Clementine Cocoa Coconut Cranberry Fig Grape Grapefruit Guava Hazelnut Kiwi Kumquat Lemon Lime
        Lychee Mango Melon Mulberry Nectarine Nutmeg Olive Orange Papaya Peach Peanut Pear Pecan
        Pineapple Pistachio Plum Pumpkin Raisin Raspberry Strawberry Vanilla Walnut"""
    ),
    spreadsheet=Spreadsheet(
        separator=",",
        header=("Term", "Mode", "Open"),
        headword="Headword",
        hint="Hint",
        free="Free choice",
        yes="yes",
        draw="Draw",
        explain="Explain",
        mime="Mime",
        results_header=("Term", "Mode", "Guessed", "Seconds"),
        no="no",
        stolen="stolen",
    ),
    grammar=Grammar(
        articles=_ARTICLES,
        elided=frozenset(),
        reflexives=frozenset(),
        function_words=_ARTICLES
        | word_set(
            """about after as at before by down for from in into of off on onto out over through to under
            up with without and but if or so than that this not no I you he she it we they me him her
            us them my your his its our their one's someone someone's something am are be is was were
            do does has have"""
        ),
        fillers=_ARTICLES | word_set("my your his her our their one's someone someone's somebody's"),
        ampersand="and",
        numbers=swaps(
            """ONE>1 TWO>2 THREE>3 FOUR>4 FIVE>5 SIX>6 SEVEN>7 EIGHT>8 NINE>9 TEN>10 ELEVEN>11 TWELVE>12
            FIRST>1ST SECOND>2ND THIRD>3RD FOURTH>4TH FIFTH>5TH SIXTH>6TH SEVENTH>7TH EIGHTH>8TH NINTH>9TH
            TENTH>10TH"""
        ),
        # "painting" is filed under "paint", and only "paintings" shows that it is a word of its own.
        lemmas_are_base_forms=True,
        plural_endings=swaps(
            """>S >ES >ZES >SES >X Y>IES F>VES FE>VES MAN>MEN US>I UM>A ON>A IS>ES A>AE EX>ICES IX>ICES"""
        ),
        irregular_plurals=swaps(
            """CHILD>CHILDREN PERSON>PEOPLE FOOT>FEET TOOTH>TEETH GOOSE>GEESE MOUSE>MICE LOUSE>LICE
            OX>OXEN DIE>DICE LEAF>LEAVES LIFE>LIVES HALF>HALVES CALF>CALVES SHELF>SHELVES THIEF>THIEVES
            LOAF>LOAVES WIFE>WIVES SKY>SKIES LENS>LENSES GRANDCHILD>GRANDCHILDREN"""
        ),
        lookalikes=word_set(
            """awning banking bearing bedding boring bowling boxing building camping ceiling clearing
            clothing crossing curling drawing dressing dumpling earring ending engineering evening fencing
            filling fishing frosting glasses handwriting herring housing icing landing lightning lining
            meaning meeting morning opening painting parking pudding railing ruling sapling seasoning
            setting shopping spelling stocking stuffing topping training wedding"""
        ),
        gerund=Gerund(ending="ING", stem_changes=swaps("E> IE>Y"), verb_endings=("ED", "ES", "S")),
        derivation=None,
        attached_pronouns=frozenset(),
        infinitive_ending=None,
        takes_umlauts=False,
        adjective_endings=(),
        joining_endings=(),
        # British and American: colour, centre, realise, traveller, defence and catalogue.
        spelling_rules=swaps(
            r"""(?<=...)OUR>OR (?<=..[BT])RE(?=S?$)>ER (?<=...[IY])S(?=E[DRS]?$|ING|ATION)>Z
            (?<=...E)LL(?=ED|ER|ING)>L (?<=..[CF]EN)C(?=ES?$)>S (?<=...OG)UE(?=S?$)>"""
        ),
        other_spellings=word_groups(
            """airplane=aeroplane aluminium=aluminum axe=ax barbecue=barbeque=BBQ cosy=cozy disc=disk
            doctor=Dr doughnut=donut dryer=drier grey=gray hiccup=hiccough hiccups=hiccoughs jail=gaol
            jewellery=jewelry ketchup=catsup lollipop=lollypop maths=math mister=Mr mould=mold
            moustache=mustache mum=mom omelette=omelet plough=plow practice=practise programme=program
            pyjamas=pajamas saint=St sceptic=skeptic sulphur=sulfur tyre=tire ukulele=ukelele whisky=whiskey
            yoghurt=yogurt"""
        ),
        folding_rules=swaps("PH>F"),
        hedges=phrases(
            """is it, is that, is this, it is, it's, that's, are they, they're, was it, could it be, it
            could be, might it be, it might be, it must be, must be, I think, I guess, I reckon, I bet, I'd
            say, I say, my guess is, do you mean, are you, you're, how about, what about, something like,
            maybe, perhaps, possibly, probably, surely, of course, or something, then, ah, er, erm, hm, hmm,
            oh, uh, um, umm"""
        ),
        question_tags=frozenset(),
        evasions=word_set("not no isn't never or"),
    ),
)
