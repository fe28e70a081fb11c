"""Views follow their state, and text follows the catalogue."""

import requests
from playwright.sync_api import expect

from tests.support.api import Client

DRAW = """async () => {
    const [{observable}, {draw, widget}, {h}] = await Promise.all(
        ["state/observable", "ui/view", "ui/dom"].map(name => import(`/web/${name}.js`)));
    window.state = observable({names: ["a", "b"], label: "first"});
    window.log = [];
    const part = (name) => (signal) => {
        log.push(`made ${name}`);
        signal.addEventListener("abort", () => log.push(`ended ${name}`));
        return h("span");
    };
    draw(document.body.appendChild(h("ul", {id: "list"})), () => {
        const {label} = state;
        return state.names.map(name => h("li", {key: name},
            h("input", {"aria-label": `box ${name}`}),
            h("button", {onclick: () => log.push(`pressed ${label}`)}, `${label} ${name}`),
            widget("part", {}, part(name))));
    });
}"""


def test_a_redraw_keeps_the_focus_typing_and_widgets_and_renews_the_rest(visit):
    visitor = visit().open()
    page = visitor.page
    expect(page.get_by_role("link", name="Play Quince")).to_be_visible()
    page.evaluate(DRAW)
    box = page.get_by_label("box b")
    box.focus()
    visitor.type("hal")

    page.evaluate("void Object.assign(state, {names: ['b', 'c', 'a'], label: 'second'})")
    expect(page.locator("#list button")).to_have_text(["second b", "second c", "second a"])
    visitor.type("f")
    expect(box).to_have_value("half")

    page.evaluate("state.names = ['b', 'c']")
    visitor.press("second b")
    assert page.evaluate("log") == ["made a", "made b", "made c", "ended a", "pressed second"]


def test_a_catalogue_is_one_revalidated_reply(stack):
    url = f"{stack.url}/web/messages/en.json"
    reply = requests.get(url)
    assert {"play.added", "solo.newGame"} <= reply.json().keys()
    assert reply.headers["Cache-Control"] == "no-cache"
    assert requests.get(url, headers={"If-None-Match": reply.headers["ETag"]}).status_code == 304
    assert Client.of_url(stack.url).problem("GET", "/web/messages/xx.json") == (404, "not_found")


def test_the_roster_follows_a_round_while_a_word_is_half_typed(ann, live, rounds):
    bob = live.player("Bob")
    channel = rounds.channel(ann.api, bob)
    ann.play(channel).type("trap\nsol")
    bob.enter(channel, "rite", "quite")
    expect(ann.page.locator(".roster .count")).to_have_text(["1 word", "2 words"])
    ann.type("ar\n")
    ann.expect_words("trap", "solar")
