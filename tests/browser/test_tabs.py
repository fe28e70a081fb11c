"""A browser has six connections to a server, for all of its tabs."""

from playwright.sync_api import expect

from tests.support.processes import wait_for

# Runs before the page's own scripts.
NOTE_STREAMS = """
window.streams = [];
const plainFetch = fetch;
window.fetch = (request, ...rest) => {
  if (request.headers?.get("Accept") !== "text/event-stream") return plainFetch(request, ...rest);
  const stream = { request, muted: false };
  streams.push(stream);
  const transform = (chunk, next) => stream.muted || next.enqueue(chunk);
  return plainFetch(request).then(
    (reply) => new Response(reply.body.pipeThrough(new TransformStream({ transform })), reply),
  );
};
"""


def open_streams(*tabs):
    count = "streams.filter(each => !each.request.signal.aborted).length"
    return [tab.page.evaluate(count) for tab in tabs]


def test_six_windows_leave_room_for_words_and_all_follow_the_round(ann, live, rounds):
    bob = live.player("Bob")
    channel = rounds.channel(ann.api, bob)
    ann.context.add_init_script(NOTE_STREAMS)
    windows = [ann.play(channel), *(ann.new_tab().play(channel) for _ in range(5))]
    wait_for(lambda: sum(open_streams(*windows)) <= 3, "the older windows to let go", 15)

    windows[-1].type("trap\n")
    bob.enter(channel, "rite", "quite")
    for window in windows:
        window.expect_words("trap")
        expect(window.page.locator(".roster .count")).to_have_text(["1 word", "2 words"])


def test_one_stream_lasts_through_rounds_and_a_hidden_tab_needs_none(ann, live, rounds):
    bob = live.player("Bob")
    channel = rounds.channel(bob, ann.api)
    ann.context.add_init_script(NOTE_STREAMS)
    ann.page.clock.install()
    ann.play(channel)

    def next_round():
        rounds.advance(channel, "review")
        bob.get(channel)
        rounds.advance(channel, "playing")

    # So that however long this takes, the page does not suspect its stream.
    ann.page.clock.pause_at(ann.page.evaluate("Date.now() / 1000 + 60"))
    with ann.page.expect_response(
        lambda reply: reply.url.endswith(channel) and "authorization" in reply.request.headers
    ):
        next_round()
    ann.page.clock.resume()
    expect(ann.box).to_be_visible()
    ann.type("trap\n")
    ann.expect_words("trap")
    assert ann.page.evaluate("streams.map(each => each.request.signal.aborted)") == [False]

    ann.set_hidden(True)
    assert open_streams(ann) == [0]
    for number in (3, 4, 5):
        next_round()
        ann.page.clock.fast_forward(3000)
        expect(ann.page.locator(".heading .status")).to_contain_text(f"Round {number}")
    assert [seat["name"] for seat in live.get(channel)["players"]] == ["Bob", "Ann"]

    # However long it was away, it learns why its seat has gone.
    ann.page.clock.fast_forward(300_000)
    bob.ok("DELETE", f"{channel}/players/{ann.api.id}")
    ann.set_hidden(False)
    expect(ann.main).to_contain_text("removed you")
    assert open_streams(ann) == [1]


def test_a_stream_that_died_without_a_sign_is_replaced(ann, rounds):
    channel = rounds.channel(ann.api)
    ann.context.add_init_script(NOTE_STREAMS)
    ann.page.clock.install()
    ann.play(channel).page.evaluate("streams[0].muted = true")
    rounds.advance(channel, "review")
    ann.page.clock.fast_forward(605_000)
    expect(ann.rows("Standings")).to_have_count(1)
    assert open_streams(ann) == [1]
