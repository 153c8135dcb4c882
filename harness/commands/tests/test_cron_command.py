import pytest

LONDON = ["--zone", "Europe/London", "--from", "2025-03-29T00:00:00Z"]


def test_a_time_in_the_spring_gap_is_skipped(gracesim):
    result = gracesim.json("cron", "0 30 1 * * *", *LONDON, "--count", 2)
    assert result == {"version": 1, "next": ["2025-03-29T01:30:00Z", "2025-03-31T00:30:00Z"]}


def test_text_shows_local_time_and_the_change_of_clocks(gracesim):
    text = gracesim("cron", "0 30 1 * * *", *LONDON).stdout
    assert "Mon 2025-03-31 01:30:00 +01:00" in text
    assert text.count("clocks changed") == 1


def test_an_expression_that_never_fires(gracesim):
    assert gracesim.json("cron", "0 0 0 31 4 *")["next"] == []
    assert "never fires" in gracesim("cron", "0 0 0 31 4 *").stdout


def test_daylight_saving_holds_centuries_ahead(gracesim):
    firings = gracesim.json("cron", "0 0 12 1 1,7 *", *LONDON, "--count", 600)["next"]
    assert firings[-2:] == ["2324-07-01T11:00:00Z", "2325-01-01T12:00:00Z"]


def test_the_list_ends_with_the_calendar(gracesim):
    firings = gracesim.json("cron", "@yearly", "--from", "9998-06-01T00:00:00Z")["next"]
    assert firings == ["9999-01-01T00:00:00Z"]


def test_the_hosts_zone_and_date_play_no_part(gracesim, libfaketime):
    elsewhere = {"TZ": "Asia/Tokyo", "LD_PRELOAD": libfaketime, "FAKETIME": "+400d"}
    assert gracesim("cron", "@daily", env=elsewhere).stdout == gracesim("cron", "@daily").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["30 7 * * *"], "did you mean '0 30 7 * * *'"),
        (["@daily", "--zone", "Europe/Londn"], 'did you mean "Europe/London"'),
        (["@daily", "--from", "yesterday"], "--from"),
        (["@daily", "--from", "1950-01-01T00:00:00Z"], "1970"),
    ],
)
def test_bad_input_names_its_cause(gracesim, arguments, message):
    assert message in gracesim.refuses("cron", *arguments)
