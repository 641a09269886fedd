"""Short lessons in deduction, one rule each, in which the learner makes the deduction."""

from core.games.picas_fijas.lessons._course import LESSONS, Ask, Exercise, Lesson
from core.games.picas_fijas.lessons._sitting import Reply, Sitting

__all__ = ["LESSONS", "Ask", "Exercise", "Lesson", "Reply", "Sitting"]
