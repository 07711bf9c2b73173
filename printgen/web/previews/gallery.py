"""Draw a kit's cards one to a page, to be looked through: for a lost one, or to frame the photos."""

from collections.abc import Iterator, Sequence
from typing import Any

from printgen.art.look import Look
from printgen.game.scenes import Scene
from printgen.outputs.faces import faces_pdf, leaf
from printgen.parts.pictures import photo_window, picture_cards
from printgen.pieces import Back, Part
from printgen.settings.parts import PICTURES, Form
from printgen.settings.resolving import parts_of, resolve
from printgen.web.messages import message_json
from printgen.web.previews.proofs import Proof, content_of
from printgen.web.previews.sampling import Sample, card_parts
from printgen.web.submissions import Submission

_AT_A_TIME = 60  # faces


def deck(submission: Submission, key: str) -> Proof:
    """Draw the next faces of one part, or of those in any part whose word or id has the text that is sought."""
    kinds = [kind for kind in parts_of(resolve(submission.edition, "kit")) if kind.form is Form.CARDS]
    content = content_of(submission, kinds)
    look = Look(content.edition)
    parts = card_parts(content, look, kinds)
    if sought := submission.asked("sought", "").strip().casefold():
        faces = [each for each in _faces(parts) if sought in f"{each.piece.id} {each.label(look)}".casefold()]
    else:
        faces = [*_faces([part for part in parts if part.name == submission.asked("part", "")] or parts[:1])]
    files, answer = _drawn(faces, submission, look, key)
    answer["parts"] = [{"name": part.name, "label": message_json(look.part_name(part.name))} for part in parts]
    return Proof(files, answer, content.edition)


def photos(submission: Submission, key: str) -> Proof:
    """Draw the cards that have a photo, and say how each is framed."""
    games = resolve(submission.edition, submission.command).game
    content = content_of(submission, [PICTURES] if "pictures" in games else [])
    look = Look(content.edition)
    prints = {each.name: each for each in content.pictures if not isinstance(each, Scene)}
    parts = [picture_cards(content, look, PICTURES)] if prints else []
    faces = sorted((each for each in _faces(parts) if "image" in each.face.facts), key=lambda each: each.label(look))
    files, answer = _drawn(faces, submission, look, key)
    window = photo_window(content.picture_card, content.edition.captions)
    for card in answer["cards"]:
        name = card["name"] = card["label"]["arguments"]["text"]
        card |= {"file": prints[name].digest, "crop": prints[name].crop}
        card |= {"original": prints[name].original, "window": window}
    return Proof(files, answer, content.edition)


def _faces(parts: Sequence[Part]) -> Iterator[Sample]:
    for part in parts:
        for piece in part.pieces:
            yield Sample(part, piece, piece.front)
            if piece.back and piece.back_is is Back.ANOTHER_FRONT:
                yield Sample(part, piece, piece.back)


def _drawn(
    faces: Sequence[Sample], submission: Submission, look: Look, key: str
) -> tuple[dict[str, bytes], dict[str, Any]]:
    start = submission.asked("start", 0)
    shown = faces[start : start + _AT_A_TIME]
    leaves = [leaf(face, piece.size, 0) for _, piece, face in shown]
    cards = [each.described(look, f"/api/pages/{key}/0/{page}") for page, each in enumerate(shown)]
    files = {"cards.pdf": faces_pdf(leaves, "", look.lang).pdf} if leaves else {}
    return files, {"cards": cards, "start": start, "step": _AT_A_TIME, "total": len(faces)}
