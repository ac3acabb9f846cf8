"""Making moves in Midsummer: the dice, the picks that follow, and their effects."""
