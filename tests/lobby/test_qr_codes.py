def test_a_qr_code_is_a_square_with_finder_patterns_in_three_corners(world):
    (ann,) = world.players("Ann")
    rows = ann.ok("POST", "/v1/qr-codes", {"text": "http://192.168.1.20:8000/"})["rows"]
    assert {len(row) for row in rows} == {len(rows)} == {25}
    assert rows[0][:7] == rows[0][-7:] == rows[-1][:7] == "1111111"
    for text in ("", "é", "x" * 201):
        assert ann.problem("POST", "/v1/qr-codes", {"text": text}) == (422, "invalid")
