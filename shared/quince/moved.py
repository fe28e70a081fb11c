"""Where the modules of earlier releases went, so that their old paths still import."""

from quince.old_paths import Moved

MOVED = {
    "quince.lexicon.alphabets": Moved("quince.lexicon.importing.alphabets"),
    "quince.lexicon.boardfile": Moved("quince.lexicon.search.boardfile"),
    "quince.lexicon.compiled": Moved("quince.lexicon.search.compiled"),
    "quince.lexicon.crowded": Moved("quince.lexicon.search.crowded"),
    "quince.lexicon.graph": Moved("quince.lexicon.search.graph"),
    "quince.lexicon.importing": Moved("quince.lexicon.importing.new_language"),
    "quince.lexicon.index": Moved("quince.lexicon.search.index"),
    "quince.lexicon.legacy": Moved("quince.lexicon.importing.encodings"),
    "quince.lexicon.making_dice": Moved("quince.lexicon.importing.making_dice"),
    "quince.lexicon.ordered": Moved("quince.lexicon.search.made_to_order"),
    "quince.lexicon.search": Moved("quince.lexicon.search.kernels"),
    "quince.lexicon.shapes": Moved(
        "quince.lexicon.importing.shapes",
        "quince.lexicon.importing.hunspell",
        "quince.lexicon.importing.json_lists",
    ),
    "quince.lexicon.tables": Moved("quince.lexicon.importing.tables"),
    "quince.lexicon.textfile": Moved(
        "quince.lexicon.importing.textfile", "quince.lexicon.importing.hunspell"
    ),
    "quince.jobs": Moved(Nudge="JobRequest", nudge="enqueue"),
    "quince.store.capacity": Moved("quince.store.operations.capacity"),
    "quince.store.challenges": Moved("quince.store.games.challenges"),
    "quince.store.channel_views": Moved("quince.store.channels.reading"),
    "quince.store.channels": Moved("quince.store.channels.lifecycle"),
    "quince.store.closings": Moved(
        "quince.actions.scoring",
        "quince.store.rounds.scoring",
        Closing="PendingRound",
        owed="pending_round",
    ),
    "quince.store.connection": Moved(
        "quince.store.core.connection",
        "quince.store.core.encoding",
        check="quince.store.operations.preflight:connect",
    ),
    "quince.store.deals": Moved(
        "quince.store.channels.next_board",
        Order="DealRequest",
        ChannelOrder="PendingBoard",
        owed="pending",
    ),
    "quince.store.entries": Moved("quince.store.rounds.entries"),
    "quince.store.errors": Moved("quince.store.core.errors"),
    "quince.store.events": Moved("quince.store.channels.events"),
    "quince.store.exchange": Moved("quince.store.core.exchange"),
    "quince.store.game_deals": Moved(
        "quince.store.games.boards",
        ORDER_LIFE_MS="REQUEST_LIFE_MS",
        stock_order="stock_request",
        place="request",
        placed="pending",
    ),
    "quince.store.game_views": Moved("quince.store.games.reading"),
    "quince.store.health": Moved("quince.store.operations.health"),
    "quince.store.high_scores": Moved("quince.store.games.high_scores"),
    "quince.store.hosting": Moved("quince.store.channels.hosting"),
    "quince.store.imports": Moved(
        "quince.actions.word_lists",
        "quince.store.languages.imports",
        "quince.store.channels.lifecycle",
    ),
    "quince.store.keys": Moved("quince.store.core.keys"),
    "quince.store.languages": Moved("quince.store.languages.catalogue"),
    "quince.store.limits": Moved("quince.store.core.limits"),
    "quince.store.metrics": Moved("quince.store.operations.metrics"),
    "quince.store.moderation": Moved(
        "quince.store.operations.search",
        remove_player="quince.actions.players:purge_player",
        remove_channel="quince.store.channels:close",
    ),
    "quince.store.once": Moved("quince.store.core.idempotency", Once="IdempotencyKey"),
    "quince.store.pages": Moved("quince.store.core.pages"),
    "quince.store.players": Moved(delete="quince.actions.players:delete_player"),
    "quince.store.rates": Moved("quince.store.players.rates"),
    "quince.store.records": Moved("quince.store.rounds.records", "quince.store.core.encoding"),
    "quince.store.results": Moved("quince.store.channels.history", history="rounds"),
    "quince.store.scripts": Moved("quince.store.core.scripts"),
    "quince.store.standing": Moved("quince.store.channels.standing"),
    "quince.store.timers": Moved("quince.store.operations.timers"),
    "quince.store.votes": Moved("quince.store.channels.votes"),
    "quince_services.cli.running": Moved(
        "quince_services.cli.options", "quince_services.cli.stored"
    ),
    "quince_services.lobby.auth": Moved("quince_services.lobby.http.auth"),
    "quince_services.lobby.body": Moved("quince_services.lobby.http.body"),
    "quince_services.lobby.edge": Moved("quince_services.lobby.http.edge"),
    "quince_services.lobby.limits": Moved("quince_services.lobby.http.limits"),
    "quince_services.lobby.problems": Moved("quince_services.lobby.http.problems"),
    "quince_services.lobby.routing": Moved(
        "quince_services.lobby.http.routing", once="idempotency_key"
    ),
    "quince_services.lobby.server": Moved("quince_services.lobby.http.server"),
    "quince_services.lobby.views.choices": Moved("quince.actions.choices"),
    "quince_services.lobby.views.new_game": Moved("quince.actions.start_game"),
    "quince_services.lobby.waiting": Moved("quince.actions.waiting"),
    "quince_services.lobby.worker": Moved("quince_services.lobby.http.worker"),
    "quince_services.solver": Moved(fill_order="deal_for_game"),
    "quince_services.up.backups": Moved(
        "quince_services.up.restoring", "quince_services.up.redis_files"
    ),
}
