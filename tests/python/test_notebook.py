"""Runs the example notebook in a real kernel."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOK = Path(__file__).resolve().parents[2] / "examples/tour.ipynb"


def test_the_tour_runs_and_draws(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/svg+xml" in output for output in outputs)
    assert any("<table" in output.get("text/html", "") for output in outputs)
    assert any("Fraction(59, 105)" in output.get("text/plain", "") for output in outputs)
