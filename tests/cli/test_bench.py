"""Any change to a search shows in its count of nodes. If the change is meant, put the new count here."""

# The animals' count includes SAT problems, so another release of CaDiCaL may change it.
TRIANGLES, ANIMALS = 18_956, 4280


def test_the_searches_are_unchanged(pencil):
    answer = pencil.json("bench")
    assert (answer["triangles"]["nodes"], answer["animals"]["nodes"]) == (TRIANGLES, ANIMALS)
    assert answer["nodes"] == TRIANGLES + ANIMALS

    rows = {row["name"]: row for row in answer["triangles"]["techniques"]}
    assert rows.pop("ABDADA")["nodes_without"] == TRIANGLES  # it needs a second thread
    for name, row in rows.items():
        assert row["uses"] > 0, name
        if name not in ("connected drawings", "largest switch"):  # these save time within a node
            assert row["nodes_without"] != TRIANGLES, name
    assert rows["transposition table"]["nodes_without"] is None
