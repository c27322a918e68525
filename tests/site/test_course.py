"""«Técnicas» is a course: lessons in order, each after what it needs."""

import pytest

from builder.techniques import exercises, read_course, techniques

LESSON = """---
title: Una
description: Una lección.
unit: Primera
cover: 2020/11
order: {order}
needs: {needs}
---
::: from 2020/11
"""


def course(folder, **lessons):
    for name, (order, needs) in lessons.items():
        text = LESSON.format(order=order, needs=needs)
        (folder / f"{name}.md").write_text(text, "utf-8")
    return read_course(folder.glob("*.md"))


def test_lessons_follow_their_order_and_know_what_they_need(tmp_path):
    first, second = course(tmp_path, a=(2, ["z"]), z=(1, [])).values()
    assert (first.name, second.number, second.needs) == ("z", 2, [first])


@pytest.mark.parametrize(
    ("lessons", "cause"),
    [
        ({"a": (1, ["b"]), "b": (2, [])}, "no earlier lesson"),
        ({"a": (1, []), "b": (1, [])}, "repeats or skips"),
    ],
)
def test_a_course_that_cannot_be_followed_is_refused(tmp_path, lessons, cause):
    with pytest.raises(ValueError, match=cause):
        course(tmp_path, **lessons)


def test_an_exercise_says_when_the_course_has_already_shown_it():
    for lesson in techniques().values():
        for article, spoilt_by, ahead in exercises(lesson):
            assert (spoilt_by is lesson) == (article in lesson.spoils)
            assert all(later.number > lesson.number for later in ahead)


def test_every_lesson_has_three_days_and_leaves_one_unspoilt():
    for name, lesson in techniques().items():
        assert len(lesson.days) >= 3, name
        assert any(not each.spoilt_by for each in exercises(lesson)), name
