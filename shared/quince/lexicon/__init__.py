"""Languages, their word lists, and the solver that searches them."""
