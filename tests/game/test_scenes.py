import os
import subprocess
import sys
from collections import Counter
from hashlib import sha256

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from printgen.base import limits
from printgen.base.errors import InputError
from printgen.game.motifs import catalogue, subjects
from printgen.game.scenes import KINDS, Scene, deal_scenes, most_scenes

DECK = 280


def uses(scenes):
    return Counter(name for scene in scenes for name in scene.motifs)


def pairs(scenes):
    return {frozenset(scene.motifs) for scene in scenes if len(set(scene.motifs)) == 2}


@settings(max_examples=30)
@given(st.text())
def test_a_default_deck_is_varied(seed):
    deck = deal_scenes(seed, DECK)
    assert len(pairs(deck)) == DECK
    assert len(uses(deck)) >= 320
    assert max(uses(deck).values()) <= 0.03 * DECK
    kinds = Counter(scene.kind for scene in deck)
    assert set(kinds) == set(KINDS)
    assert max(kinds.values()) <= 0.05 * DECK


@settings(max_examples=25)
@given(st.text())
def test_the_first_scenes_are_varied_too(seed):
    deck = deal_scenes(seed, 40)
    assert len({scene.kind for scene in deck[:20]}) == 20
    assert len(uses(deck)) == 80


@settings(max_examples=15)
@given(st.text(), st.integers(0, 60), st.lists(st.sampled_from(subjects()), max_size=2))
def test_asking_for_more_keeps_the_first_scenes(seed, count, chosen):
    assert deal_scenes(seed, 70, chosen)[:count] == deal_scenes(seed, count, chosen)


def test_a_seed_always_deals_the_same_scenes():
    assert deal_scenes("7", 4) == [
        Scene("towing", ("mammoth", "volcano"), mirrored=False),
        Scene("airlifting", ("bat", "spanner"), mirrored=True),
        Scene("wielding", ("lifebuoy", "magic wand"), mirrored=False),
        Scene("lifting", ("chips", "mushroom"), mirrored=True),
    ]
    # A change to the catalogue may not show until late in a deck.
    whole = repr([(scene.kind, scene.motifs, scene.mirrored) for scene in deal_scenes("7", DECK)])
    assert sha256(whole.encode()).hexdigest().startswith("89df26fa14af497d")


def test_another_seed_deals_other_scenes():
    assert len(pairs(deal_scenes("7", DECK)) & pairs(deal_scenes("8", DECK))) < 15


def test_the_deal_does_not_depend_on_how_python_hashes_text():
    script = "from printgen.game.scenes import deal_scenes; print(deal_scenes('7', 280, ['food', 'toys']))"
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output([sys.executable, "-c", script], env=environment, encoding="utf-8")
        assert printed.strip() == str(deal_scenes("7", DECK, ["food", "toys"]))


def test_the_largest_deck_repeats_no_pair_and_casts_every_motif_in_a_role_that_it_has():
    deck = deal_scenes("7", limits.PICTURES)
    assert len(pairs(deck)) == limits.PICTURES
    assert set(uses(deck)) == set(catalogue())
    for scene in deck:
        for name, roles in zip(scene.motifs, KINDS[scene.kind], strict=True):
            assert catalogue()[name].roles.keys() & roles.split(), scene


@pytest.mark.parametrize("subject", subjects())
def test_a_subject_gives_exactly_as_many_scenes_as_it_promises(subject):
    most = most_scenes([subject])
    deck = deal_scenes("7", most, [subject])
    assert len(pairs(deck)) == most >= 40
    assert {catalogue()[name].subject for name in uses(deck)} == {subject}
    assert len({scene.kind for scene in deck[:40]}) >= 6
    with pytest.raises(InputError, match=f"at most {most:,} scenes"):
        deal_scenes("7", most + 1, [subject])


def test_pairs_that_could_offend_never_meet(monkeypatch):
    unkind = {frozenset(("pig", "hot dog")), frozenset(("monkey", "watermelon")), frozenset(("cow", "hamburger"))}
    few = {name: catalogue()[name] for pair in unkind for name in pair}
    monkeypatch.setattr("printgen.game.motifs.catalogue", lambda: few)
    met = pairs(deal_scenes("7", most_scenes()))
    assert frozenset(("monkey", "hot dog")) in met and not met & unkind


def test_too_few_subjects_are_refused_by_name():
    with pytest.raises(InputError, match=r"motifs of music give at most \d+ scenes, not 280"):
        deal_scenes("7", DECK, ["music"])


def test_animals_and_food_fill_a_varied_deck():
    deck = deal_scenes("7", DECK, ["animals", "food"])
    assert len(pairs(deck)) == DECK
    assert max(uses(deck).values()) <= 0.03 * DECK


def test_the_order_case_and_repeats_of_subjects_do_not_matter():
    assert deal_scenes("7", 30, [" Food", "ANIMALS", "food"]) == deal_scenes("7", 30, ["animals", "food"])


def test_an_unknown_subject_is_refused_with_the_nearest_one():
    with pytest.raises(InputError, match='Did you mean "animals"') as refusal:
        deal_scenes("7", 20, ["food", "animls"])
    assert refusal.value.setting == "picture_subjects"


def test_too_large_a_deck_is_refused_by_naming_the_limit():
    with pytest.raises(InputError, match="at most 2,000 scenes, not 2,001"):
        deal_scenes("7", limits.PICTURES + 1)
