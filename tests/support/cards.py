"""The words of cards, in tests."""

from shipsheet._content.quick_reference import reference
from shipsheet._measure import Measure
from shipsheet._rules.library import Library


def card_of(rules):
    """The quick reference of a rule set or of a rules file, with its rulings."""
    return reference(Library().named(str(rules)), (), Measure(), rulings=True)


def topic_of(rules, title):
    return next(topic for topic in card_of(rules).topics if topic.title == title)


def words_of(content):
    """All the text in some content, at any depth, without the stars that make it bold."""
    if isinstance(content, str):
        return content.replace("**", "")
    return " ".join(map(words_of, content)) if isinstance(content, tuple) else ""
