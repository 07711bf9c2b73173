"""Do on the page what a person does."""

from browsing import settle

# A kit that is quick to draw.
SMALL = {"size": "box", "readerLang": "en", "values": {"seed": "7", "paper": "a4", "only": ["words"]}}

_DROP = """(target, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def small(pasted=(), **values):
    return {**SMALL, "values": {**SMALL["values"], **values}, "pasted": {"words": "\n".join(pasted)}}


def press(page, name, **how):
    page.get_by_role("button", name=name, exact=True).click(**how)


def download(page, name, within="body"):
    with page.expect_download() as started:
        press(page.locator(within), name)
    return started.value.path().read_bytes()


def cards(page):
    """List what the sample cards show, once they have been drawn."""
    settle(page)
    page.wait_for_function("() => [...document.querySelectorAll('#cards img')].every(image => image.naturalWidth)")
    return page.locator("#cards img").evaluate_all("images => images.map(image => image.alt)")


def chips(page):
    """List the entries that are not struck out."""
    settle(page)
    return page.locator(".words li:not(.struck) bdi").all_text_contents()


def as_file(name, content):
    content = content.encode() if isinstance(content, str) else content
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def drop(page, selector, files):
    dropped = [[name, [*as_file(name, content)["buffer"]]] for name, content in files.items()]
    page.locator(selector).evaluate(_DROP, dropped)


def choose(page, field, files):
    """Pick files with a field's button, and wait until they are listed."""
    page.locator(f"[data-field={field}] input[type=file]").first.set_input_files(
        [as_file(*each) for each in files.items()]
    )
    page.wait_for_function(
        "name => [...document.querySelectorAll('[data-file]')].some(chip => chip.dataset.file.endsWith(name))",
        arg=[*files][-1],
    )
    settle(page)
