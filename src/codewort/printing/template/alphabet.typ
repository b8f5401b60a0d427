// German and English terms are played without Q, X and Y. Any other language has all the letters.
#let all-letters = json(bytes(sys.inputs.contents)).alphabet.contains("Q")
