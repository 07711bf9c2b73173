from printgen.game.motifs import FOLDER, LATEST, catalogue, repertoire

# How many numbers each role's anchor may have. Other roles have none.
ANCHORS = {
    "aft": {3},
    "belly": {3},
    "collar": {6},
    "fore": {3, 4},
    "hat": {2},
    "head": {4},
    "hitch": {2},
    "hook": {2},
    "hull": {2},
    "neck": {3},
    "nose": {2},
    "pane": {4, 5},
    "peeks": {1},
    "pot": {2},
    "rim": {5},
    "seat": {2, 4},
    "spout": {2},
}


def test_the_catalogue_has_over_300_motifs_and_repeats_none():
    rows = (FOLDER / "catalogue.tsv").read_text(encoding="utf-8").splitlines()[1:]
    glyphs = {motif.glyph.split()[0] for motif in catalogue().values()}
    assert len(rows) == len(catalogue()) == len(glyphs) > 300


def test_every_role_is_one_that_a_kind_of_scene_asks_for():
    asked = {role for parts in repertoire().kinds.values() for part in parts for role in part.split()}
    assert {role for motif in catalogue().values() for role in motif.roles} == asked


def test_every_anchor_has_the_numbers_that_its_role_needs():
    for motif in catalogue().values():
        for role, written in motif.roles.items():
            numbers = motif.anchor(role) if written else []
            assert len(numbers) in ANCHORS.get(role, {0}), (motif.name, role)
            assert all(-45 <= number <= 100 for number in numbers), (motif.name, role)


def test_the_motifs_that_are_kept_apart_are_in_the_catalogue():
    assert {name for sides in repertoire().kept_apart for side in sides for name in side.split(", ")} <= set(
        catalogue()
    )


def test_whatever_is_left_out_or_retired_could_otherwise_play():
    for kind, names in repertoire().left_out.items():
        for name in names:
            assert catalogue()[name].roles.keys() & " ".join(repertoire().kinds[kind]).split(), (kind, name)
    for role, names in repertoire().retired.items():
        assert all(role in catalogue()[name].roles for name in names), role


def test_nothing_that_has_a_neck_hangs_from_a_rope():
    hanging = {name for name, motif in catalogue().items() if "thing" in motif.roles}
    animate = {name for name, motif in catalogue().items() if motif.roles.keys() & {"creature", "face", "peeks"}}
    assert hanging & animate == {"angelfish", "crab", "fish"}


def test_a_later_version_moves_no_anchor_and_changes_no_role_that_stagings_look_at():
    for version in range(1, LATEST):
        for name, motif in catalogue(version).items():
            latest = catalogue()[name].roles
            assert motif.roles.items() <= latest.items(), name
            assert not motif.roles or not (latest.keys() - motif.roles.keys()) & {"face", "long"}, name
