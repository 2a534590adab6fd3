"""A module for each form of question. Its `interpret` gives None for a question of another form."""

from fv.exams.forms import blank, combination, matching, order, statement, term, true_false

# The forms that have a plain sign come first; any list of sentences or terms fits the last two.
FORMS = (
    order.interpret,
    true_false.interpret,
    combination.interpret,
    blank.interpret,
    matching.interpret,
    statement.interpret,
    term.interpret,
)
