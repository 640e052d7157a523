"""Sim Wiocha in words: on cards, on paper and in the terminal.

A card's rules text is generated from its data, so it cannot lie. The words are in `cards.ftl` and
`phrases.ftl`, and each module here builds on the one before it:

    grammar    bends a word to its case, number and gender
    phrases    "one of your armed groups of strength 2 or less"
    scene      who and what a text has named so far, and so when to say "it" or "they"
    counts     "for each of your anger", "if you have at least 3 jabol"
    verbs      "gives you up to 2 jabol"
    effects    clauses and blocks, joined into sentences
    abilities  an ability's whole text, and the labels of its choices
    faces      the whole card
"""
