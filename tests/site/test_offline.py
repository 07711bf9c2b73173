"""What one visit leaves for a day without a network, and how a new release takes the old one's place."""

import re
import shutil

import pytest
from browsing import own_page, settle, visit
from hosting import ask, built_site, download, form_of, static_host
from serving import WORDS, pdf_words

STARTER = {**form_of(), "size": "starter"}
SCENES = form_of(only=["pictures"], picture_count="20")
GERMAN = STARTER | form_of(pasted={"words": "\n".join(["Donaudampfschifffahrtsgesellschaft", *WORDS])}, lang="de")
# Have the browser look for a new service worker, and tell what became of it.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update().catch(() => {});
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((on) => setTimeout(on, 50));
}"""
KEPT = """async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url).join(" ");
}"""
CHANGED = r"\b(page-\w+\.js|(?:snapshot|usual|language-de)-\w+\.bin)"


@pytest.fixture
def host():
    with static_host(built_site()) as host:
        yield host


@pytest.fixture
def page(browser, host):
    """Has been on the site once."""
    with own_page("site", host.home) as page:
        visit(page, STARTER)
        page.evaluate(UPDATE)
        yield page


@pytest.fixture
def new_release(tmp_path):
    """Copy the site as if its script, its snapshot and two more packs had changed."""

    def renamed(text):
        return re.sub(CHANGED, lambda name: re.sub(r"-\w+\.", "-new.", name[0]), text)

    old, new = built_site(), tmp_path / "new"
    version = (old / "sources.txt").read_text()[:10]
    for path in (path for path in old.rglob("*.*") if path.name != "printgen.html"):
        copy = new / renamed(path.relative_to(old).as_posix())
        copy.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix in (".html", ".js"):
            copy.write_text(renamed(path.read_text("utf-8")).replace(version, "new"), "utf-8")
        else:
            shutil.copyfile(path, copy)
    return new


def reopen(page):
    """Load the page again, see that it draws cards, and tell which release it is."""
    page.reload()
    settle(page)
    assert page.locator("#trouble").inner_text() == "" and page.locator("#cards img").count()
    return "new" if page.locator("script[src*=page-new]").count() else "old"


def use_german(page):
    """Show only the cards of a few short words, which need neither hyphens nor the rules' fonts."""
    assert ask(page, "samples", form_of(lang="de", count="25", only=["words"]))["cards"]
    page.evaluate(f"async () => {{ while (!(await ({KEPT})()).includes('hyph_de') && performance.now() < 9e4); }}")


def test_after_one_visit_pasted_words_become_a_pdf_that_opens_again(host, page):
    host.is_down = True
    reopen(page)
    page.get_by_role("textbox", name="Words", exact=True).fill("\n".join(["café", *WORDS]))
    with page.expect_download() as started:
        page.locator("#download").click()
    pdf = started.value.path().read_bytes()
    assert "CAFÉ" in pdf_words(pdf)
    form = page.evaluate("bytes => printgen.openRecipe(new File([new Uint8Array(bytes)], 'kit.pdf'))", list(pdf))
    assert "café" in ask(page, "samples", form)["words"]
    assert download(page, form, "zip").startswith(b"PK")


def test_a_language_is_fetched_only_once_it_is_used_and_is_then_kept_whole(host, page):
    assert not re.findall(r"language-|hyph_|Subset|names-", " ".join(host.asked))
    use_german(page)
    assert {*re.findall(r"language-([a-z]+)-\w+\.bin", " ".join(host.asked))} == {"de"}
    host.is_down = True
    reopen(page)
    assert download(page, GERMAN, "kit").startswith(b"%PDF")


def test_a_failing_host_hides_nothing_and_a_new_release_takes_over_only_when_it_is_whole(host, page, new_release):
    use_german(page)
    assert ask(page, "samples", SCENES)["cards"]
    host.is_failing = lambda _: True
    assert reopen(page) == "old"

    host.folder = new_release
    # It can start without "usual", but would not be whole.
    for lacking, shown in (("engine/usual", "engine/snapshot"), "old"), ("engine/usual", "new"):
        host.is_failing = lambda path, lacking=lacking: path.startswith(lacking)
        assert reopen(page) == shown
        page.evaluate(UPDATE)
        host.is_down = True
        assert reopen(page) == "old"
        host.is_down = False
    assert ask(page, "outline", GERMAN)["sheets"]

    host.is_failing = lambda _: False
    page.evaluate(UPDATE)
    host.is_down = True
    assert download(page, SCENES)  # the old page is still open, and still whole
    assert reopen(page) == "new"
    assert download(page, GERMAN, "kit").startswith(b"%PDF")


def test_a_new_release_clears_the_old_one_away(host, page, new_release):
    host.folder = new_release
    assert reopen(page) == "new"
    page.evaluate(UPDATE)
    assert re.findall(r"snapshot-(\w+)", page.evaluate(KEPT)) == ["new"]
