"""Every route is held to the scopes that the contract states for it."""

import re

from tests.support.admins import make_admin
from tests.support.api import Client, id_of
from tests.support.contract import CONTRACT
from tests.support.groups import class_of, with_scopes

SCOPES = {
    "read play host": """
        create_player read_me sign_in recover_account end_session restore_session
        delete_session_cookie list_languages read_language read_word list_presets list_channels
        read_channel read_channel_language list_rounds read_results follow_events read_standings
        list_matches read_code list_high_scores read_challenge read_group_calendar read_contest
        read_contest_results read_profile read_leaderboard make_qr_code read_server check_alive
        check_ready read_metrics""",
    "read": "read_calendar list_missed_words read_taker_results read_news list_history read_stats",
    "read play": "read_votes list_games read_game read_game_language read_game_results read_agenda",
    "read host": """
        read_report download_report download_workbook list_groups read_group list_members
        list_contests read_group_standings read_progress download_progress""",
    "play": """
        join_channel leave_channel enter_words delete_word vote create_game enter_game_words
        delete_game_word pause_game resume_game give_up_game take_hint create_challenge
        report_player""",
    "play host": "change_seat preview_word_list",
    "host": """
        create_channel rule_on_word change_channel close_channel start_round stop_round finish_match
        remove_player reset_totals create_code create_group change_group change_member
        create_contest change_contest delete_contest""",
    "": """
        change_me delete_me save_account create_device_code create_token list_sessions export_me
        save_session_cookie delete_group create_invitation join_group create_members replace_card
        remove_member accept_invitation change_server list_reports close_reports find_players
        moderate_player delete_player create_recovery_code suspend_channel create_server_invitation
        read_log undo_entry read_status""",
}
ALLOWED = {name: scopes.split() for scopes, names in SCOPES.items() for name in names.split()}
OPERATIONS = {
    operation["operationId"]: (method.upper(), path, operation["security"])
    for path, operations in CONTRACT["paths"].items()
    for method, operation in operations.items()
    if method != "parameters"
}


def refusal(client, method, path, body=None):
    reply = client.request(method, path, body)
    return reply.json["reason"] if reply.status == 403 else None


def test_the_contract_states_the_scopes_of_every_operation():
    stated = {
        name: [way["scoped_token"][0] for way in security if "scoped_token" in way]
        if security
        else ["read", "play", "host"]
        for name, (_, _, security) in OPERATIONS.items()
    }
    assert stated == ALLOWED


def test_every_route_refuses_a_token_outside_its_scopes_even_an_administrator_s(world):
    admin = make_admin(world, world.anyone.player("Head"))
    for scopes in (["read"], ["play"], ["host"], ["read", "play", "host"]):
        token = with_scopes(admin, *scopes)
        world.move(60)  # For its rate.
        for name, (method, template, _) in OPERATIONS.items():
            path = re.sub(r"\{\w+\}", "1", template.replace("{player_id}", admin.id))
            got = refusal(token, method, path, {})
            if name == "end_session" or not ALLOWED[name]:
                assert got == "session_needed", name
            else:
                assert got == (None if {*scopes} & {*ALLOWED[name]} else "scope_needed"), name


def test_play_is_enough_for_a_round_and_a_token_that_the_lobby_knows_needs_it_too(world):
    channel, ann = world.playing("Ann")
    player, reader = with_scopes(ann, "play"), with_scopes(ann, "read", "host")
    words = f"{channel}/rounds/1/words"
    for word in ("trap", "quite"):
        assert player.enter(channel, word) == ["accepted"]
        reader.get("/v1/me")
        assert reader.request("POST", words, {"words": ["solar"]}).json["values"] == {
            "scope": "play"
        }
    assert player.words(channel) == ["trap", "quite"]
    player.ok("DELETE", "/v1/me/sessions/current")
    assert player.problem("POST", words, {"words": ["solar"]}) == (401, "unauthorized")


def test_a_token_whose_scopes_are_edited_is_no_token(world):
    token = with_scopes(world.anyone.player("Ann"), "read").token
    for edited in (token.removesuffix(".read"), f"{token}.host", token[:-4] + "play", f"{token}."):
        assert Client(world.anyone.send, edited).request("GET", "/v1/me").status == 401


def test_a_token_changes_no_role_and_only_a_host_s_moves_other_players(world):
    group, teacher, pupil = class_of(world, "Pia")
    host, player = with_scopes(teacher, "host"), with_scopes(teacher, "play")
    member = f"{group}/members/{pupil.id}"
    assert refusal(host, "PATCH", member, {"role": "owner"}) == "session_needed"
    assert host.ok("PATCH", member, {"name": "Pia B"})["name"] == "Pia B"

    channel, bob = host.channel(teams=["Red", "Blue"]), world.anyone.player("Bob")
    player.join(channel)
    bob.join(channel)
    assert refusal(host, "PATCH", channel, {"host": bob.id}) == "session_needed"
    seat, move = f"{channel}/players/{bob.id}", {"team": "Red"}
    assert refusal(player, "PATCH", seat, move) == "scope_needed"
    host.ok("PATCH", seat, move)
    player.ok("PATCH", f"{channel}/players/me", move)


def test_no_reply_gives_a_token_a_group_s_secrets(world):
    group, teacher, _ = class_of(world, "Pia")
    token, own = with_scopes(teacher, "read", "host"), teacher.get(group)
    assert own["invitation"]
    assert own["calendar_url"]
    seen = [
        token.get(group),
        *token.get("/v1/groups")["items"],
        token.ok("PATCH", group, {"name": "Wrens"}),
        token.ok("POST", "/v1/groups", {"name": "Owls", "kind": "club"}),
    ]
    assert [(each["invitation"], each["calendar_url"]) for each in seen] == [(None, "")] * 4
    assert seen[0]["id"] == id_of(group)


def test_a_token_gets_a_channel_s_code_only_where_that_is_no_invitation(world):
    teacher = class_of(world, "Pia")[1]
    host, code = with_scopes(teacher, "host"), f"{teacher.channel()}/code"
    assert host.request("POST", code).status == 201
    invited = Client(world.lobby(access="invited").send, host.token)
    assert refusal(invited, "POST", code) == "session_needed"


def test_the_cookie_gives_back_no_token_with_scopes(world):
    cookie = {"Cookie": f"quince_session={with_scopes(world.anyone.player('Ann'), 'read').token}"}
    assert world.anyone.request("POST", "/v1/cookie/session", headers=cookie).status == 401
