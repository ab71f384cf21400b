"""`reproduce` and its report."""

from html.parser import HTMLParser
from urllib.parse import unquote


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags = []
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def all(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]


def test_every_claim_holds_and_the_report_stands_alone(pencil):
    answer = pencil.json("reproduce", "--output", "out/report", "--time-limit", "none")
    claims = answer["claims"]
    assert answer["all_hold"]
    assert all(claim["holds"] for claim in claims)
    assert len({claim["source"] for claim in claims}) == 4
    assert {"59/105", "4/165", "4–2", "14"} <= {claim["computed"] for claim in claims}

    page = Page((pencil.folder / answer["report"]).read_text())
    assert len(page.all("tr")) == len(claims) + 4
    assert len(page.all("svg")) == len(page.all("figure")) > 10
    assert not page.all("script")
    links = [attributes[key] for _, attributes in page.tags for key in ("href", "src") if key in attributes]
    assert all(link.startswith(("#", "data:")) for link in links)

    proofs = {link["download"]: unquote(link["href"].split(",", 1)[1]) for link in page.all("a") if "download" in link}
    assert proofs == {file.name: file.read_text() for file in (pencil.folder / "out/report/proofs").iterdir()}
    assert len(proofs) > 5
    assert all(pencil.json("verify", "-", stdin=text)["valid"] for text in proofs.values())


def test_a_limit_neither_confirms_nor_refutes(pencil):
    answer = pencil.json("reproduce", "--time-limit", 0, "--output", "report", status=3)
    assert answer["all_hold"] is None
    assert not list((pencil.folder / "report").iterdir())


def test_an_unusable_folder_is_refused(pencil):
    (pencil.folder / "taken").write_text("")
    assert "taken" in pencil.refusal("reproduce", "--output", "taken")
