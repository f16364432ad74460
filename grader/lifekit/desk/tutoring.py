"""The questions beside a student's marks. The page asks for them once it is shown."""

from dataclasses import replace
from functools import lru_cache

from flask import Blueprint
from msgspec import structs

from lifekit.classroom.questions.graded_work import Questioner, QuestionSheet
from lifekit.desk.live_class import LiveClass
from lifekit.desk.view import View
from lifekit.output.pages.rendering import environment


def question_routes(live: LiveClass) -> Blueprint:
    routes = Blueprint("tutoring", __name__)

    @lru_cache(maxsize=256)
    def sheet(student: str, _inputs: str) -> QuestionSheet:
        graded = live.look().graded
        return Questioner(graded).sheet(graded.result(student))

    @routes.get("/questions/<key>")
    def questions(key: str) -> str:
        paper, view = live.look().paper(key), View.of_request()
        made = sheet(paper.id, paper.standing.result.inputs)
        masked = [structs.replace(q, file=view.masked(paper, q.file)) for q in made.questions]
        template = environment().from_string(
            '{% from "question_list.html" import question_list %}{{ question_list(sheet, True) }}'
        )
        return template.render(sheet=replace(made, questions=masked))

    return routes
