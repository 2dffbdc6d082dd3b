"""Drawing the picture that comes with a teacher's question, wherever that question is shown."""

from collections.abc import Mapping

from markupsafe import Markup

from chemplay.files.pictures import data_address
from chemplay.locale import tr
from chemplay.questions.question import QuestionPicture


def drawn_picture(picture: QuestionPicture | None, kept: Mapping[str, bytes] = {}) -> Markup:
    """Draw a picture, if there is one. That of a dealt question is looked up in `kept`."""
    if picture is None:
        return Markup()
    if not (data := picture.data or kept.get(picture.id)):
        return Markup("<small>{}</small>").format(tr("This question's picture is not here."))
    words = picture.description or tr("The question's picture")
    return Markup('<img class="cp-question-picture" src="{}" alt="{}">').format(
        data_address(data), words
    )
