# Written by `make openapi` from the lobby's schemas. Do not edit.
openapi: 3.1.0
info:
  title: Quince
  version: '1'
  description: |
    Quince is an open server for Boggle-style word games. This API is all that its own browser client
    uses, so yours can do everything that one does.

    ## One round, in five requests

    1. `POST /v1/players` with a name gives a token. Send it from then on as
       `Authorization: Bearer TOKEN`. A program that finds words itself says `"bot": true`.
    2. `PUT /v1/channels/bots/players/me` takes a seat, and answers with the channel and its `cursor`.
    3. `GET /v1/channels/bots/events?after=CURSOR&wait=30`, again and again with each new cursor, until
       `round_started` brings a board.
    4. `POST /v1/channels/bots/rounds/{number}/words` enters words, as often as you like.
    5. After `results_ready`, `GET /v1/channels/bots/rounds/{number}/results`. Then go back to step 3.

    The libraries `quince-client` (Python) and `@quince/client` (TypeScript), in the repository's
    `clients/`, do all of "What a good client does", below, for you.
    Clients made by openapi-python-client and openapi-typescript work at their defaults. Events are typed
    by `type`, and one from a later release is an `UnknownEvent`.

    ## A solo game

    `POST /v1/games` with `{}` starts one. Send words to `/v1/games/{id}/words` until the time is up or
    you give up, then `GET /v1/games/{id}/results?wait=5`.

    ## A puzzle

    `POST /v1/games` with `{"preset": "puzzle", "day": "2026-01-15"}` gives that day's, by your player's own
    date. Leave `day` out for a fresh one. After an accepted word, read the game again for what is `left`.
    The last common word ends it, as `solved`. `POST /v1/games/{id}/hint` reveals a tile, and
    `GET /v1/me/puzzles` has the calendar and the streak. With `{"preset": "homework", "focus_words": ["rhythm"]}`,
    the words to find are yours.

    ## Beyond the basics

    - **Votes.** In the review, `PUT …/rounds/{number}/votes/{word}` judges a rival's questionable
      word. After each `results_changed`, read the results again.
    - **House players** sit in `players` as bots. Their ids, and no others, start with `house-`.
    - **Challenges.** `POST /v1/games/{id}/challenge` gives an id, and `POST /v1/games` with
      `{"challenge": ID}` takes it up. Read the game again after `rival.next_word_in_ms`.
    - **Hosts** run a channel with the routes under Hosting. A ruling, like a vote, brings
      `results_changed`, and so does removing a player during the review.

    ## First finder

    With the preset `race`, a word belongs to whoever enters it first, and is `taken` for anyone later. Your
    own word, sent again, is `duplicate`. The event `words_taken` tells everyone, and the round's `taken`
    has the finds so far. With the rule `"goal": "common"`, the round ends once none is `left`.

    ## Tables, teams and matches

    - **Tables and teams.** With the rule `table_size`, words cancel and votes are cast only among players
      with the same `table` in the results. With `teams`, a word counts once for a team, and is `teammate`
      on the lists of those who entered it later. A channel cannot have both.
    - **Matches.** With the rule `rounds`, `match` says which round this is. After the last review comes
      `match_ended`, and the phase is `finished` until the host starts another match, or `starts_at`
      comes. `POST /v1/channels/{id}/finish` ends one early.
    - **Standings.** `GET /v1/channels/{id}/standings` has the running totals, and with `?match=` those of
      one match. Both keep players who have left.
    - **Focus words** are the host's own. They count in that channel, and have `focus` in the solution.
    - **Codes.** `GET /v1/codes/{code}` turns six typed characters into a channel's id.
    - **Past results and events can change** in who and what they show, when a player is renamed, removed
      or deleted, or the channel becomes `family_safe`. Their points do not.

    ## Groups and contests

    `POST /v1/groups` makes a group that lasts, and `POST …/invitation` the code by which others join. To
    anyone else, a group, its contests and its channels are 404.

    - **Playing.** `GET /v1/me/agenda` lists what waits for you. `POST /v1/games` with `{"contest": ID}`
      gives your game under way, or one on your next board. Play it as any solo game.
    - **Results** come once the contest has closed: `GET /v1/contests/{id}/results`. Until then your game's
      own are `results_pending` too, and it is in no history. Homework's come at once.
    - **A live contest** is played in its `channel`, whose match starts by itself at `opens_at`.
    - **A repeat** is a series of contests, each with its own id and board. The next exists once this one
      is open. A series that nobody has played for a month rests until a member reads their agenda.
    - **Managed players** are made by an owner, from names, and sign in with `POST /v1/sessions` and a
      `card`. They get 403 `managed_player` for all that would change who they are, or show them strangers.

    ## Who may read a channel

    Anyone may read a public channel, even a locked one or one that removed them. A group's is for
    its members. Any other private channel is for those who have its id, but a player whom the host removed gets 403 `removed`. Once it is locked, it is
    for its host and for those who have or had a seat: anyone else, and any request with no token, gets 403
    `channel_locked`. This holds on every route of the channel, so send your token with every read. A
    private channel's stream ends when its reader loses the right, or their session ends.

    ## An invited server

    Where `GET /v1/server` says `"access": "invited"`, every route whose token is optional needs one, and
    `POST /v1/players` needs an `invitation`. A player who is not `invited`, by the operator, has solo play,
    their groups, and the channels whose code they have shown. For anything else they get 403 with the
    reason `not_invited`.

    ## Accounts and the record

    A token is one device's session. `PUT /v1/me/account` gives its player a username and a password, and
    `POST /v1/sessions` then gives a token on any device. A round is in the Record a moment after its
    review ends. A game is there, and in the high scores, once you have read its results. While the server's
    database is away, play goes on, and what needs it answers 503 with the reason `archive_away`.

    ## Tokens with scopes

    A program that acts for a person needs no password. It shows them the link
    `SERVER/#/tokens?name=My+bot&scopes=play,host`, which fills in a form there, and they paste the token
    that they get. `POST /v1/me/tokens` makes the same. Each operation says which scopes will do.

    | Scope | Allows |
    | --- | --- |
    | Any | `GET /v1/me`, ending the token itself, and what needs no token, such as following a channel |
    | `read` | Reading the player's games, record, groups and reports |
    | `play` | Taking seats, solo games, words and votes |
    | `host` | Making, running and reading channels, groups and contests |

    Outside them it gets 403 `scope_needed`. With any scopes it gets 403 `session_needed` for the player's
    name, account, sessions and export, for administration, cards and invitations, for `role` and `host`,
    and for deleting a player, a member or a group. A group's `invitation` is null to it, and its
    `calendar_url` empty. It lasts until it is ended, or the password changes.

    ## A bridge that relays people

    `bot` is about who finds the words. A bridge from a chat makes one player for each person, without
    `bot`, and keeps each token: people are then welcome in every channel, and each has their own rate. Make a
    channel for them, as a standing one limits the seats of one address. The preset `race` suits a chat,
    where everyone sees each word: announce finds from `words_taken`, and after a restart from the round's
    `taken`. On an invited server, the channel's code is each new player's `invitation`. A name can be
    refused, so have another ready.

    ## The board

    Tiles are numbered row by row from 0. A word is a path through neighbouring tiles, in any of eight
    directions, that uses no tile twice. A two-letter tile is used whole, and `#` is blocked. With `wrap`,
    opposite edges join. You send words, and the server finds their paths. Compare words by `word`, which is
    folded, and show their `display`.

    ## What a good client does

    - **Counts down from `remaining_ms`**, which is worked out as each reply or event is sent. Your own
      clock may be wrong.
    - **Sends a write again if the reply is lost**, or after `Retry-After` on a 429 or 503. Every write is
      safe to repeat, with three exceptions. A repeat makes another player, session, code, card or
      invitation. Making a channel, a game, a token, a group, its players or a contest, taking a hint, or
      using an invitation for a new player needs an `Idempotency-Key` header. A host's `start` and `stop`
      act on the phase that they find, so read the channel before you repeat one. A repeated `DELETE` may
      find its work done, and get a 404 or, if it ended your token, a 401.
    - **Resumes events from its cursor.** You get each event once and in order, or else a `snapshot`. Each
      long poll counts toward your rate, so send at most ten a second.
    - **Keeps its seat.** Send the channel any request with your token at least once a round. An open
      stream does not count.
    - **Tolerates what it does not know**: new fields, event types, error codes and values of any field
      that lists its values "so far". Nothing in this contract is ever taken away within `/v1`.

    ## Conventions

    Ids and cursors are strings to send back as they came. Times are RFC 3339 in UTC. A list is
    `{"items": [...], "next": CURSOR or null}`. Every error is `application/problem+json` with a stable
    `code`, and a `reason` and `values` from which a client can word it. An unknown field or parameter, a
    repeated parameter or a value out of range is a 422, never ignored or clamped. A route that takes no
    body accepts `{}` or `null`. In an example, put your own ids and codes, and a deadline that lies ahead.
    Any request may send `X-Request-Id` (up to 40 letters, digits, `-` or `_`), and every reply has one. CORS
    is open to every origin. No cookie signs a request: the only one is set when our own page asks, and gives
    a guest's token back at `/v1/cookie/session`.

    ## Limits

    | Size | Limit |
    | --- | --- |
    | A request's body | 256 KiB, within 10 seconds. A word list: 2 MiB within 60, and 8 MiB unpacked |
    | Fields in an object or a query | 100 |
    | Words in a request; of one player in a round | 500, of at most 64 characters; 5,000 |
    | Steps to find the paths of a request's words | 60,000. Real words on dice take a few thousand |
    | A name | 1 to 32 characters |
    | A channel's written boards, teams and focus words | 100; 20; 200 |
    | A group's members; its contests that have not closed; your groups | 200; 100; 50 |
    | A start time or a deadline | 366 days ahead |
    | A page of games | It ends early, with a `next`, once it holds 20,000 words |
    | A channel's report | 500 rounds, and 256 MB of results. Past that, ask for one match |
    | Your channels; unfinished games; open reports of other players | 20 of each |
    | Your devices; your tokens with scopes | 20, and one more ends the one used longest ago; 50 |
    | Stored bytes | A quota for each player and each address, far above a school's needs. Past it, a 429 says whose |

    | Rate | Limit |
    | --- | --- |
    | Requests of one player, with all their tokens | 15 a second, with a burst of 200 |
    | Requests from one address | 800 a second with tokens (a burst of 8,000), 200 without (3,000) |
    | New players from one address | One in two seconds, with a burst of 600 |
    | Requests with a password from one address | 3 a second, with a burst of 600 |
    | Wrong codes and invitations from one address | One in five seconds, with a burst of 50 |
    | Wrong cards from one address | One a second, with a burst of 150 |
    | Device codes of one player | Two a minute, with a burst of 20 |
    | Open streams and long polls | 32 for a player, 1,000 for an address, 16,000 for a lobby process |
    | Requests of one address that are worked on at once | Six, and the rest wait |
    | Reports, exports and word-list previews | One at a time for an address. The next waits up to 10 seconds |
  license:
    name: MIT
    identifier: MIT
servers:
- url: /
tags:
- name: Players
  description: A player is a name and a token.
- name: Accounts
  description: Playing needs no account. One lets a player sign in on any device.
- name: Session cookie
  description: For a page on the server's own origin, whose storage a browser may empty.
- name: Catalogue
  description: What this server offers.
- name: Channels
  description: A channel plays round after round.
- name: Rounds
  description: Words go in, results come out.
- name: Events
  description: Everything that happens in a channel, in order.
- name: Hosting
  description: For a channel's host, who needs no seat.
- name: Standings
  description: Rounds add up to matches, and to a season.
- name: Codes
  description: Six characters to type, in place of a link.
- name: Solo games
  description: One round, one seat, and a clock that can stop.
- name: Puzzles
  description: A puzzle is a solo game with the `puzzle` preset, started by `POST /v1/games`.
- name: Challenges
  description: Play a friend's board against their words.
- name: Groups
  description: A family, a class or a club. To anyone but its members, there is no such group.
- name: Members
  description: Members join by an invitation. A managed one is made by an owner, signs in by a card, is
    always family-safe, and plays only alone and in that group.
- name: Contests
  description: What is on a group's calendar. `POST /v1/games` with `contest` plays one.
- name: Progress
  description: What a group's play adds up to, over any range of dates.
- name: Record
  description: A round is here soon after its review, and a game once you have its results.
- name: Word lists
  description: Reading a list as a teacher has it.
- name: QR codes
  description: For invitations.
- name: Server
  description: Whose server this is, and who may play on it.
- name: Reports
  description: Tell the administrators about a player.
- name: Administration
  description: For administrators, whom the operator makes with `quince players role`. Every action is
    logged, and all but deleting can be undone.
- name: Service
  description: For operators and their machines.
paths:
  /v1/players:
    post:
      operationId: create_player
      tags:
      - Players
      summary: Make a player
      description: |-
        Keep the token: it is shown once, and a guest has no other way to act as this player.

        Scope: any.
      security: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Random text, which counts only with an invitation, on an invited server. For 24 hours,
          the same key and body give the same player a new token, until the first has been used. Another
          body is another request.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            example:
              name: Ann
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
        '400':
          $ref: '#/components/responses/malformed_json'
        '403':
          $ref: '#/components/responses/invitation_needed-or-channel_locked'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/group_full'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me:
    get:
      operationId: read_me
      tags:
      - Players
      summary: Read your player
      description: 'Scope: any.'
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          $ref: '#/components/responses/unauthorized'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: change_me
      tags:
      - Players
      summary: Change your name or language, or hide your profile
      description: |-
        A new name shows everywhere, in past results too.

        No token with scopes may do this.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChanges'
            example:
              name: Annie
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_me
      tags:
      - Players
      summary: Delete your player
      description: |-
        Your account, sessions, seats, totals, games and high scores go too. A public channel that you
        host passes to the person who has sat there longest, or else to the next who joins. A private
        one passes to nobody, so hand it over first. The last owner of a group cannot go.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '409':
          $ref: '#/components/responses/last_owner'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/account:
    put:
      operationId: save_account
      tags:
      - Accounts
      summary: Make your player an account, or change it
      description: |-
        You keep your id, your token and all that you have. A new password ends your other sessions
        and your tokens with scopes. A change can be sent again as it was if its reply is lost, and so
        can a new account that gave its password as `current_password` too.

        No token with scopes may do this.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChanges'
            example:
              username: ann.lee
              password: plum tree at noon
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Account'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/username_taken'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/sessions:
    post:
      operationId: sign_in
      tags:
      - Accounts
      summary: Sign in
      description: |-
        With a username and password, a device code or a card. A 401 here is about those, and says
        nothing of a token that came with the request. A 21st session ends the one used longest ago.

        Scope: any.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSession'
            example:
              username: ann.lee
              password: plum tree at noon
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/recoveries:
    post:
      operationId: recover_account
      tags:
      - Accounts
      summary: Set a new password with the recovery code
      description: |-
        This signs you in, and ends every other session and every token with scopes. If the reply is
        lost, send it again as it was.

        Scope: any.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Recovery'
            example:
              username: ann.lee
              recovery_code: 7kq2-m9x4-c1vb-0t5e-hw3n
              password: plum tree at noon
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Recovered'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/device-codes:
    post:
      operationId: create_device_code
      tags:
      - Accounts
      summary: Make a code that signs in another device
      description: |-
        Guests may too. It dies early if the session that made it ends.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeviceCode'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/tokens:
    post:
      operationId: create_token
      tags:
      - Accounts
      summary: Make a token with scopes, for a program
      description: |-
        It is listed and ended as a session is, and is not one of the 20. You may have 50. A repeat
        with the same key ends the token that it gave before, and gives another.

        No token with scopes may do this.
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your choice. For 24 hours, the same request with the same key gives what
          the first one made. With another body it is a 422.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            example:
              name: My bot
              scopes:
              - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScopedToken'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/sessions:
    get:
      operationId: list_sessions
      tags:
      - Accounts
      summary: List your sessions and tokens
      description: |-
        Newest first, on one page.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SessionList'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/sessions/{session_id}:
    delete:
      operationId: end_session
      tags:
      - Accounts
      summary: End a session
      description: |-
        Its token is dead at once. To sign out, give `current` as the id. A guest who ends their last
        session cannot get back in. A token with scopes may end only itself.

        Scope: any.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: session_id
      required: true
      schema:
        type: string
  /v1/cookie/session:
    put:
      operationId: save_session_cookie
      tags:
      - Session cookie
      summary: Keep a guest's session in a cookie
      description: |-
        It is `HttpOnly` and `SameSite=Strict`, and is sent to this route alone. An account can sign in
        again, so its token removes the cookie instead.

        No token with scopes may do this.
      security:
      - token: []
      parameters:
      - name: Origin
        in: header
        description: A browser sends it. With `https`, the cookie is `Secure`.
        schema:
          type: string
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: restore_session
      tags:
      - Session cookie
      summary: Get a guest's token back from the cookie
      description: |-
        It is the same session, so once that has ended this is a 401, as it is with no cookie.

        Scope: any.
      security: []
      parameters:
      - name: quince_session
        in: cookie
        description: As the server set it.
        schema:
          type: string
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
        '401':
          $ref: '#/components/responses/unauthorized'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_session_cookie
      tags:
      - Session cookie
      summary: Remove the cookie
      description: |-
        The session goes on.

        Scope: any.
      security: []
      responses:
        '204':
          description: No Content
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/languages:
    get:
      operationId: list_languages
      tags:
      - Catalogue
      summary: List the languages
      description: 'Scope: any.'
      security: []
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LanguageList'
        '400':
          $ref: '#/components/responses/bad_request'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/languages/{language}:
    get:
      operationId: read_language
      tags:
      - Catalogue
      summary: Read a language, with its licence
      description: 'Scope: any.'
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LanguageWithLicence'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: language
      required: true
      schema:
        type: string
      example: en
  /v1/words/{language}/{word}:
    get:
      operationId: read_word
      tags:
      - Catalogue
      summary: Look a word up
      description: |-
        Any spelling that folds to the word will do. A word that is not in the language's list is 404.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: family_safe
        description: A rude word is 404, and obscene senses are left out.
        schema:
          type: boolean
          default: false
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DefinedWord'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: language
      required: true
      schema:
        type: string
      example: en
    - in: path
      name: word
      required: true
      schema:
        type: string
        minLength: 1
      example: trap
  /v1/presets:
    get:
      operationId: list_presets
      tags:
      - Catalogue
      summary: List the presets
      description: 'Scope: any.'
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/channels:
    get:
      operationId: list_channels
      tags:
      - Channels
      summary: List channels
      description: |-
        The standing channels come first, then the others, newest first. A managed player gets only
        their own, and so does one whom the operator of an invited server did not invite.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: language
        description: Only channels in this language. An id from `GET /v1/languages`.
        schema:
          type: string
          examples:
          - en
        required: false
      - in: query
        name: mine
        description: The channels that you host or sit in, private ones too. Needs a token.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: group
        description: The channels of this group of yours.
        schema:
          type: string
          pattern: ^[a-z0-9][a-z0-9-]{0,63}$
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{13}\.[a-z0-9][a-z0-9-]{0,63}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChannelSummaryList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    post:
      operationId: create_channel
      tags:
      - Channels
      summary: Make a channel
      description: |-
        You are its host, and have no seat until you join.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your choice. For 24 hours, the same request with the same key gives what
          the first one made. With another body it is a 422.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewChannel'
            example:
              name: Friday night
              private: true
              house_players:
              - casual
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/channels/{channel_id}:
    get:
      operationId: read_channel
      tags:
      - Channels
      summary: Read a channel
      description: |-
        This is all that a client needs to draw itself after a reconnect.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
    patch:
      operationId: change_channel
      tags:
      - Hosting
      summary: Change a channel
      description: |-
        What you leave out stays as it is, and so does each rule that `rules` leaves out. Boards, house
        players and the rules of play apply from the next round on. A change to `start_seconds` or
        `review_seconds` also restarts that wait if it is under way. `max_players` and `allow_bots`
        apply to the next who joins, and take nobody's seat.

        A new name in the place of a team that is gone renames that team. Where over a quarter of
        `focus_words` are new, none counts as shown, and the next round begins a new match.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChannelChanges'
            example:
              name: Saturday night
              rules:
                round_seconds: 120
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: close_channel
      tags:
      - Hosting
      summary: Close a channel
      description: |-
        It goes at once, with its rounds and totals. Its listeners get `channel_closed`.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/channels/{channel_id}/players/me:
    put:
      operationId: join_channel
      tags:
      - Channels
      summary: Join a channel
      description: |-
        You play from its next round on. Your seat lapses after two whole rounds in which you sent this
        channel no request with your token. Joining again changes nothing.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-bots_not_allowed-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/channel_full'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
    delete:
      operationId: leave_channel
      tags:
      - Channels
      summary: Leave a channel
      description: |-
        Your words in the round under way still count, and your total waits for you.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      parameters:
      - in: query
        name: grace_seconds
        description: Keep the seat for this long, and for good if you read or join the channel meanwhile.
          It is for a page that cannot tell whether it is being closed or reloaded.
        schema:
          type: integer
          minimum: 1
          maximum: 60
          examples:
          - 10
        required: false
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/channels/{channel_id}/language:
    get:
      operationId: read_channel_language
      tags:
      - Channels
      summary: Read a channel's language
      description: |-
        As the current round was dealt with it, even if its list has been replaced or removed since.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Language'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/rounds/{number}/words:
    post:
      operationId: enter_words
      tags:
      - Rounds
      summary: Enter words
      description: |-
        An `accepted` word is on disk before this answers. Words count until 500 ms after the deadline.
        If the reply is lost, send the batch again: what arrived the first time is a `duplicate`.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WordBatch'
            example:
              words:
              - quite
              - trap
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdicts'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/not_joined-or-removed-or-not_in_round-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/round_closed'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/too_complex-or-invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 1
  /v1/channels/{channel_id}/rounds/{number}/words/{word}:
    delete:
      operationId: delete_word
      tags:
      - Rounds
      summary: Take a word back
      description: |-
        It is no error if the word is not on your list.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/not_joined-or-removed-or-not_in_round-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/round_closed-or-not_deletable'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 1
    - in: path
      name: word
      required: true
      schema:
        type: string
        minLength: 1
      example: trap
  /v1/channels/{channel_id}/rounds:
    get:
      operationId: list_rounds
      tags:
      - Rounds
      summary: List past rounds
      description: |-
        Newest first.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PastRoundList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/rounds/{number}/results:
    get:
      operationId: read_results
      tags:
      - Rounds
      summary: Read a round's results
      description: |-
        They are ready once `results_ready` has been sent. The reply has an ETag, and is compressed if
        you accept gzip.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - name: If-None-Match
        in: header
        description: The `ETag` of the copy that you have. If it is still current, you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Results'
        '304':
          description: The ETag in `If-None-Match` is still current.
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/results_pending-or-round_voided'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 1
  /v1/channels/{channel_id}/rounds/{number}/votes/{word}:
    put:
      operationId: vote
      tags:
      - Rounds
      summary: Vote on a questionable word
      description: |-
        During the review, those who played the round vote on the words of the others at their table,
        but not on their own team's, and may change a vote. A word counts while it has more votes for
        than against. The reply is the results with your vote.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Vote'
            example:
              accept: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Results'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/voting_closed'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 1
    - in: path
      name: word
      required: true
      schema:
        type: string
        minLength: 1
      example: trap
  /v1/channels/{channel_id}/rounds/{number}/rulings/{word}:
    put:
      operationId: rule_on_word
      tags:
      - Rounds
      summary: Rule on a word
      description: |-
        For the host, during the review, on any word that was entered. It outranks the votes, at every
        table. A word that is refused is `struck`. One that is accepted counts as a known word would.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Vote'
            example:
              accept: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Results'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/voting_closed'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 1
    - in: path
      name: word
      required: true
      schema:
        type: string
        minLength: 1
      example: trap
  /v1/channels/{channel_id}/rounds/{number}/votes:
    get:
      operationId: read_votes
      tags:
      - Rounds
      summary: Read your own votes
      description: |-
        They are kept until the next round starts.

        Scope: `read` or `play`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ballots'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
    - in: path
      name: number
      required: true
      schema:
        type: integer
        minimum: 1
  /v1/channels/{channel_id}/events:
    get:
      operationId: follow_events
      tags:
      - Events
      summary: Follow a channel
      description: |-
        With `Accept: text/event-stream` this is a stream of server-sent events, whose `id`, `event` and
        `data` are those of `Event`. A comment comes every ten quiet seconds. Otherwise it is a long
        poll. With no cursor, or one that the log no longer reaches, the first event is a `snapshot`.
        If you lose the right to read a private channel, a stream ends and a long poll is refused.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: after
        description: Give the events after this. Without it, start at a snapshot.
        schema:
          type: string
          pattern: ^[0-9]{1,14}$
        required: false
      - in: query
        name: wait
        description: 'For a long poll: the most seconds to wait for an event.'
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 30.0
        required: false
      - name: Last-Event-ID
        in: header
        description: As `after`, which it overrides. `EventSource` sends it by itself.
        schema:
          type: string
          pattern: ^([0-9]{1,14})?$
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventBatch'
            text/event-stream:
              schema:
                type: string
              example: |+
                id: 119
                event: round_ended
                data: {"number":7}

        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/start:
    post:
      operationId: start_round
      tags:
      - Hosting
      summary: Start the next round now
      description: |-
        This ends the countdown or the review. After a match's last review the channel is `finished`,
        and from there this begins the next match. During a round it changes nothing.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/nobody_seated'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/stop:
    post:
      operationId: stop_round
      tags:
      - Hosting
      summary: End the round now
      description: |-
        Words that are on their way still have 500 ms. Between rounds it changes nothing.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/finish:
    post:
      operationId: finish_match
      tags:
      - Hosting
      summary: End the match now
      description: |-
        A round under way is stopped, and counts. The channel is `finished` as soon as that is scored,
        with no review. With no match under way it changes nothing, so it is safe to repeat.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/players/{player_id}:
    patch:
      operationId: change_seat
      tags:
      - Hosting
      summary: Move a player to a team, or rename them here
      description: |-
        The host may do both, for anyone and at any time. A player may change their own team between
        rounds, with `me` as the id.

        Scope: `play` or `host`.
      security:
      - token: []
      - scoped_token:
        - play
      - scoped_token:
        - host
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChanges'
            example:
              name: Ann B
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-not_joined-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/round_under_way'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
    - in: path
      name: player_id
      required: true
      schema:
        type: string
    delete:
      operationId: remove_player
      tags:
      - Hosting
      summary: Remove a player
      description: |-
        They lose their seat and their total, and cannot join again. The current round is scored without
        them. Earlier results no longer show them, but nobody's points there change. The channel's code
        stops working: ask for a new one.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/channels/{channel_id}/totals:
    delete:
      operationId: reset_totals
      tags:
      - Hosting
      summary: Put everyone back to zero
      description: |-
        A round that is under way still adds its points. The results of past rounds stay as they are.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/standings:
    get:
      operationId: read_standings
      tags:
      - Standings
      summary: Read the standings
      description: |-
        They hold all who have played, seated or not, but for those whom the host removed. Without
        `match`, they are the running totals.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: match
        description: One match, in place of the whole season.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000
          examples:
          - 1
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 500
          minimum: 1
          maximum: 500
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/StandingList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/matches:
    get:
      operationId: list_matches
      tags:
      - Standings
      summary: List the matches
      description: |-
        Newest first.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 100
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MatchList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/removed-or-channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/report:
    get:
      operationId: read_report
      tags:
      - Standings
      summary: Read who found what
      description: |-
        For the host. It covers one match, or else the last 500 rounds.

        Scope: `read` or `host`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      parameters:
      - in: query
        name: match
        description: One match, in place of the whole season.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000
          examples:
          - 1
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/report.csv:
    get:
      operationId: download_report
      tags:
      - Standings
      summary: Download who found what
      description: |-
        For the host. Its columns are
        `match,round,player,team,word,status,points,focus,player_id,ended_at`, with a row for each word
        entered, unless it was struck. A focus word that a person did not find on a board has the status
        `missed`. Whoever would have no row for a round that they played has one with the status
        `no_words`.

        Scope: `read` or `host`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      parameters:
      - in: query
        name: match
        description: One match, in place of the whole season.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000
          examples:
          - 1
        required: false
      responses:
        '200':
          description: OK
          content:
            text/csv:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/report.xlsx:
    get:
      operationId: download_workbook
      tags:
      - Standings
      summary: Download who found what, as a workbook
      description: |-
        For the host. The sheet `Players` has a row for each player, and `Words` has the rows of the CSV
        file. Every name and word is text, and times are in UTC.

        Scope: `read` or `host`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      parameters:
      - in: query
        name: match
        description: One match, in place of the whole season.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000
          examples:
          - 1
        required: false
      responses:
        '200':
          description: OK
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/channels/{channel_id}/code:
    post:
      operationId: create_code
      tags:
      - Codes
      summary: Get a code for your channel
      description: |-
        It lasts two hours. Asking again within them gives the same code, for two hours from then.
        Removing a player ends it. On an invited server it is an invitation, which no token with scopes
        gets.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Code'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel_id
      required: true
      schema:
        type: string
      example: bots
  /v1/codes/{code}:
    get:
      operationId: read_code
      tags:
      - Codes
      summary: Find the channel that a code opens
      description: |-
        Letter case, spaces and hyphens do not matter. Wrong guesses are limited for each address.
        A locked channel's code needs the token of someone who has had a seat there. On an invited
        server, this opens the channel to you.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenedChannel'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/channel_locked-or-forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: code
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games:
    post:
      operationId: create_game
      tags:
      - Solo games
      summary: Start a game
      description: |-
        Its clock is already running. `{}` gives three minutes of Boggly on a random board. Showing
        yourself the board of an unfinished game again takes that game out of the rankings. So does a
        written board that holds half of its tiles in place, however it is turned. Such a copy of
        a board that you are playing in a channel or a contest is refused.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your choice. For 24 hours, the same request with the same key gives what
          the first one made. With another body it is a 422.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              number: 1997
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/contest_not_open-or-contest_played'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    get:
      operationId: list_games
      tags:
      - Solo games
      summary: List your games
      description: |-
        Newest first. A finished game is kept for as long as its player. One left open for 7 days ends,
        unranked.

        Scope: `read` or `play`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{13}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}:
    get:
      operationId: read_game
      tags:
      - Solo games
      summary: Read a game
      description: |-
        Another player's game is a 404, here and on every route below it.

        Scope: `read` or `play`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
  /v1/games/{game_id}/language:
    get:
      operationId: read_game_language
      tags:
      - Solo games
      summary: Read a game's language
      description: |-
        As the game was dealt with it, even if its list has been replaced or removed since.

        Scope: `read` or `play`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Language'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
  /v1/games/{game_id}/words:
    post:
      operationId: enter_game_words
      tags:
      - Solo games
      summary: Enter words
      description: |-
        As in a channel's round.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WordBatch'
            example:
              words:
              - quite
              - trap
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verdicts'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/game_paused-or-game_over'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/too_complex-or-invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
  /v1/games/{game_id}/words/{word}:
    delete:
      operationId: delete_game_word
      tags:
      - Solo games
      summary: Take a word back
      description: |-
        The `boggly` preset does not allow it.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_paused-or-game_over-or-not_deletable'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
    - in: path
      name: word
      required: true
      schema:
        type: string
        minLength: 1
      example: trap
  /v1/games/{game_id}/pause:
    post:
      operationId: pause_game
      tags:
      - Solo games
      summary: Pause
      description: |-
        The clock stops, the board is hidden, and no word is taken. Pausing again changes nothing.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_over'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
  /v1/games/{game_id}/resume:
    post:
      operationId: resume_game
      tags:
      - Solo games
      summary: Resume
      description: |-
        Resuming again changes nothing.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_over'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
  /v1/games/{game_id}/give-up:
    post:
      operationId: give_up_game
      tags:
      - Solo games
      summary: Give up
      description: |-
        The game ends at once and is scored as usual. This is also how an untimed game is finished.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
  /v1/games/{game_id}/results:
    get:
      operationId: read_game_results
      tags:
      - Solo games
      summary: Read a game's results
      description: |-
        They are ready a moment after it ends. The words missed are those with an empty `found_by`.
        A contest's game, unless it is homework, has the contest's results once that has closed.

        Scope: `read` or `play`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      parameters:
      - in: query
        name: wait
        description: The most seconds to wait for the results, in place of a 409.
        schema:
          type: number
          default: 0.0
          minimum: 0.0
          maximum: 10.0
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameResults'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/results_pending-or-round_voided'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
  /v1/high-scores:
    get:
      operationId: list_high_scores
      tags:
      - Solo games
      summary: Read a high-score table
      description: |-
        Each language has one for each timer and one for each day. A table shows its best 100 games, by
        verified points, and at most seven of one player. The game that ended first wins a tie. On an
        invited server, one whom the operator did not invite gets only their own rows. A managed player
        gets none.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: language
        description: Whose table. An id from `GET /v1/languages`.
        schema:
          type: string
          default: en
          examples:
          - en
        required: false
      - in: query
        name: round_seconds
        description: Which timer's table. 0 is for untimed games.
        schema:
          type: integer
          default: 180
          enum:
          - 60
          - 120
          - 180
          - 300
          - 0
        required: false
      - in: query
        name: daily
        description: That day's table, in place of a timer's.
        schema:
          type: string
          format: date
          examples:
          - '2027-01-15'
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 7
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,3}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HighScoreList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/hint:
    post:
      operationId: take_hint
      tags:
      - Puzzles
      summary: Take a hint
      description: |-
        The start of one word that is `left`, a tile longer each time. Each tile adds one to the game's
        `hints_used`. Once the word is whole, the hint stays as it is until you enter it. It takes the
        `hints` rule.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your choice. For 24 hours, the same request with the same key gives what
          the first one made. With another body it is a 422.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_paused-or-game_over'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
  /v1/me/puzzles:
    get:
      operationId: read_calendar
      tags:
      - Puzzles
      summary: Read your daily puzzles and your streak
      description: 'Scope: `read`.'
      security:
      - token: []
      - scoped_token:
        - read
      parameters:
      - in: query
        name: language
        description: By default, the caller's. An id from `GET /v1/languages`.
        schema:
          type: string
          examples:
          - en
        required: false
      - in: query
        name: today
        description: Your own date. By default, UTC's.
        schema:
          type: string
          format: date
          examples:
          - '2027-01-15'
        required: false
      - in: query
        name: month
        description: By default, that of `today`.
        schema:
          type: string
          pattern: ^[0-9]{4}-(0[1-9]|1[0-2])$
          examples:
          - 2027-01
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/missed-words:
    get:
      operationId: list_missed_words
      tags:
      - Puzzles
      summary: List the words that you keep missing
      description: |-
        The common words on your last 100 boards in a language, most often missed first. Start a
        `homework` game with some as its `focus_words` to practise them. It adds no others.

        Scope: `read`.
      security:
      - token: []
      - scoped_token:
        - read
      parameters:
      - in: query
        name: language
        description: By default, the caller's. An id from `GET /v1/languages`.
        schema:
          type: string
          examples:
          - en
        required: false
      - in: query
        name: still
        description: Only the words that you also missed when they last came up.
        schema:
          type: boolean
          default: false
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,6}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MissedList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/games/{game_id}/challenge:
    post:
      operationId: create_challenge
      tags:
      - Challenges
      summary: Turn your finished game into a challenge
      description: |-
        Share the id. Whoever has it starts a game with `{"challenge": ID}`. Asking again gives the same
        id. A daily game has to wait until its day is over.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeId'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/results_pending-or-round_voided-or-day_not_over'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: game_id
      required: true
      schema:
        type: string
  /v1/challenges/{challenge_id}:
    get:
      operationId: read_challenge
      tags:
      - Challenges
      summary: Read a challenge
      description: |-
        This gives away neither the board nor any word.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: challenge_id
      required: true
      schema:
        type: string
  /v1/challenges/{challenge_id}/takers/{player_id}/results:
    get:
      operationId: read_taker_results
      tags:
      - Challenges
      summary: Read the results of a taker's first attempt
      description: |-
        For whoever set the challenge, and for that taker.

        Scope: `read`.
      security:
      - token: []
      - scoped_token:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameResults'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/results_pending-or-round_voided'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: challenge_id
      required: true
      schema:
        type: string
    - in: path
      name: player_id
      required: true
      schema:
        type: string
  /v1/groups:
    post:
      operationId: create_group
      tags:
      - Groups
      summary: Make a group
      description: |-
        You are its first owner.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your choice. For 24 hours, the same request with the same key gives what
          the first one made. With another body it is a 422.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGroup'
            example:
              name: Class 4b
              kind: friends
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    get:
      operationId: list_groups
      tags:
      - Groups
      summary: List your groups
      description: |-
        In the order in which you joined them, on one page.

        Scope: `read` or `host`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GroupList'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/groups/{group_id}:
    get:
      operationId: read_group
      tags:
      - Groups
      summary: Read a group
      description: 'Scope: `read` or `host`.'
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
    patch:
      operationId: change_group
      tags:
      - Groups
      summary: Change a group
      description: |-
        For an owner. In a new time zone, repeats keep their time of day. A new language reaches each
        `anytime` contest that nobody has begun, unless it has `boards` or `focus_words`.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GroupChanges'
            example:
              name: Class 5b
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_group
      tags:
      - Groups
      summary: Delete a group
      description: |-
        For an owner. Its contests and channels go, and its managed players with all that they have
        played. Other members keep their own games and history.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/groups/{group_id}/invitation:
    post:
      operationId: create_invitation
      tags:
      - Groups
      summary: Make a group's invitation
      description: |-
        For an owner. The one before stops working.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
  /v1/calendars/{secret}.ics:
    get:
      operationId: read_group_calendar
      tags:
      - Groups
      summary: Read a group's calendar
      description: |-
        This is a member's `calendar_url`, and needs no token. It has the last month's contests and
        those to come, each with a reminder.

        Scope: any.
      security: []
      responses:
        '200':
          description: OK
          content:
            text/calendar:
              schema:
                type: string
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: secret
      required: true
      schema:
        type: string
  /v1/groups/{group_id}/members/me:
    put:
      operationId: join_group
      tags:
      - Members
      summary: Join a group
      description: |-
        A wrong invitation is a 404, and so is one that has ended. Joining again changes nothing.

        No token with scopes may do this.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Joining'
            example:
              invitation: 7kq2-m9x4-c1vb-0t5e-hw3n
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Group'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/group_full'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
  /v1/groups/{group_id}/members:
    get:
      operationId: list_members
      tags:
      - Members
      summary: List a group's members
      description: |-
        In the order in which they came, on one page.

        Scope: `read` or `host`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberList'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
    post:
      operationId: create_members
      tags:
      - Members
      summary: Make managed players
      description: |-
        For an owner. All are made, or none. A repeat with the same key gives the same players, with
        new cards.

        No token with scopes may do this.
      security:
      - token: []
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your choice. For 24 hours, the same request with the same key gives what
          the first one made. With another body it is a 422.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMembers'
            example:
              names:
              - Ann B
              - Bob
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewMemberList'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/group_full'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/groups/{group_id}/members/{player_id}/card:
    post:
      operationId: replace_card
      tags:
      - Members
      summary: Replace a managed player's card
      description: |-
        For an owner. The old card ends, and so do all that player's sessions.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Card'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
    - in: path
      name: player_id
      required: true
      schema:
        type: string
  /v1/groups/{group_id}/members/{player_id}:
    patch:
      operationId: change_member
      tags:
      - Members
      summary: Rename or move a member, or change their role
      description: |-
        For an owner. A member who is not managed may change their own name, with `me` as the id.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MemberChanges'
            example:
              name: Ann B
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Member'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/last_owner-or-group_full'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
    - in: path
      name: player_id
      required: true
      schema:
        type: string
    delete:
      operationId: remove_member
      tags:
      - Members
      summary: Remove a member, or leave
      description: |-
        An owner may remove anyone, and a member may leave, with `me` as the id. Removing a managed
        player deletes them, with all that they have played. Removing anyone else ends the invitation.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/last_owner'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/groups/{group_id}/contests:
    post:
      operationId: create_contest
      tags:
      - Contests
      summary: Set a contest
      description: |-
        For an owner. It closes at its deadline, or once two or more have played and nobody is left.
        Homework waits for its deadline, and a class's other contests do not wait for its teachers.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      parameters:
      - name: Idempotency-Key
        in: header
        description: Any text of your choice. For 24 hours, the same request with the same key gives what
          the first one made. With another body it is a 422.
        schema:
          type: string
          minLength: 1
          maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewContest'
            example:
              name: Week 3 spellings
              due_at: '2027-06-30T16:00:00Z'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
    get:
      operationId: list_contests
      tags:
      - Contests
      summary: List a group's contests
      description: |-
        The one that opens last comes first. A repeat's next occurrence is here once this one is open.

        Scope: `read` or `host`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      parameters:
      - in: query
        name: state
        description: Only those in this state.
        schema:
          type: string
          enum:
          - upcoming
          - open
          - closed
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,15}\.[a-z0-9][a-z0-9-]{0,63}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/contests/{contest_id}:
    get:
      operationId: read_contest
      tags:
      - Contests
      summary: Read a contest
      description: 'Scope: any.'
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: contest_id
      required: true
      schema:
        type: string
    patch:
      operationId: change_contest
      tags:
      - Contests
      summary: Change a contest, and its later occurrences
      description: |-
        For an owner, before its deadline. Once someone has begun it, only its name, its deadline and
        its repeat can change.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ContestChanges'
            example:
              name: Week 4 spellings
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contest'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/contest_not_open'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    delete:
      operationId: delete_contest
      tags:
      - Contests
      summary: Delete a contest, and its later occurrences
      description: |-
        For an owner, before its deadline. Those who have played it keep their own games.

        Scope: `host`.
      security:
      - token: []
      - scoped_token:
        - host
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/contest_not_open'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/contests/{contest_id}/results:
    get:
      operationId: read_contest_results
      tags:
      - Contests
      summary: Read a contest's results
      description: |-
        Once it has closed. Each board is scored as one round, and `total_points` adds up the boards.

        Scope: any.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: board
        description: Which of its boards.
        schema:
          type: integer
          default: 1
          minimum: 1
          maximum: 1000
        required: false
      - name: If-None-Match
        in: header
        description: The `ETag` of the copy that you have. If it is still current, you get a 304.
        schema:
          type: string
      responses:
        '200':
          description: OK
          headers:
            ETag:
              description: Send it back as `If-None-Match`.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Results'
        '304':
          description: The ETag in `If-None-Match` is still current.
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/results_pending-or-round_voided'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: contest_id
      required: true
      schema:
        type: string
  /v1/me/agenda:
    get:
      operationId: read_agenda
      tags:
      - Contests
      summary: List what is waiting for you
      description: |-
        The open and upcoming contests that you have yet to play, the soonest due first, on one page.

        Scope: `read` or `play`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestList'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/results:
    get:
      operationId: read_news
      tags:
      - Contests
      summary: List the results that have come in
      description: |-
        Up to 20 contests that you played and that closed in the last 14 days, newest first.

        Scope: `read`.
      security:
      - token: []
      - scoped_token:
        - read
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContestList'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/groups/{group_id}/standings:
    get:
      operationId: read_group_standings
      tags:
      - Progress
      summary: Read a group's standings
      description: |-
        Best first, on one page. A contest counts on the day that it closed.

        Scope: `read` or `host`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      parameters:
      - in: query
        name: from
        description: The first day, in the group's time zone. By default, the very first.
        schema:
          type: string
          format: date
          x-minimum: '1970-01-02'
          x-maximum: '9998-12-31'
          examples:
          - '2027-01-15'
        required: false
      - in: query
        name: to
        description: The last day. By default, there is none.
        schema:
          type: string
          format: date
          x-minimum: '1970-01-02'
          x-maximum: '9998-12-31'
          examples:
          - '2027-01-15'
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GroupStandingList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
  /v1/groups/{group_id}/progress:
    get:
      operationId: read_progress
      tags:
      - Progress
      summary: Read the progress with focus words
      description: |-
        It counts homework's games as they end, another contest's once that closes, and a round once
        its review is over. An owner gets a row for every member, and anyone else their own.

        Scope: `read` or `host`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      parameters:
      - in: query
        name: from
        description: The first day, in the group's time zone. By default, the very first.
        schema:
          type: string
          format: date
          x-minimum: '1970-01-02'
          x-maximum: '9998-12-31'
          examples:
          - '2027-01-15'
        required: false
      - in: query
        name: to
        description: The last day. By default, there is none.
        schema:
          type: string
          format: date
          x-minimum: '1970-01-02'
          x-maximum: '9998-12-31'
          examples:
          - '2027-01-15'
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MemberProgressList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
  /v1/groups/{group_id}/progress.xlsx:
    get:
      operationId: download_progress
      tags:
      - Progress
      summary: Download the progress
      description: |-
        Its sheets have a row for each member, each member's week, each word with the hardest first,
        and each member's word.

        Scope: `read` or `host`.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - host
      parameters:
      - in: query
        name: from
        description: The first day, in the group's time zone. By default, the very first.
        schema:
          type: string
          format: date
          x-minimum: '1970-01-02'
          x-maximum: '9998-12-31'
          examples:
          - '2027-01-15'
        required: false
      - in: query
        name: to
        description: The last day. By default, there is none.
        schema:
          type: string
          format: date
          x-minimum: '1970-01-02'
          x-maximum: '9998-12-31'
          examples:
          - '2027-01-15'
        required: false
      responses:
        '200':
          description: OK
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema:
                type: string
                format: binary
            application/octet-stream:
              schema:
                type: string
                format: binary
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: group_id
      required: true
      schema:
        type: string
  /v1/me/history:
    get:
      operationId: list_history
      tags:
      - Record
      summary: List your rounds and games
      description: |-
        Newest first.

        Scope: `read`.
      security:
      - token: []
      - scoped_token:
        - read
      parameters:
      - in: query
        name: language
        description: Only this language, in place of all. An id from `GET /v1/languages`.
        schema:
          type: string
          examples:
          - en
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,15}\.[0-9]{1,15}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayedList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/stats:
    get:
      operationId: read_stats
      tags:
      - Record
      summary: Read your statistics
      description: 'Scope: `read`.'
      security:
      - token: []
      - scoped_token:
        - read
      parameters:
      - in: query
        name: language
        description: Only this language, in place of all. An id from `GET /v1/languages`.
        schema:
          type: string
          examples:
          - en
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/profiles/{username}:
    get:
      operationId: read_profile
      tags:
      - Record
      summary: Read an account's profile
      description: |-
        It has only public play: rounds in listed channels, and ranked games. A guest has no profile,
        and nor has an account that hides it.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: language
        description: Only this language, in place of all. An id from `GET /v1/languages`.
        schema:
          type: string
          examples:
          - en
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: username
      required: true
      schema:
        type: string
        minLength: 1
  /v1/leaderboard:
    get:
      operationId: read_leaderboard
      tags:
      - Record
      summary: Read a language's leaderboard
      description: |-
        It lists the accounts whose rating is no longer provisional, and whose profile is not hidden.
        A managed player gets no rows.

        Scope: any.
      security:
      - {}
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: language
        description: Whose leaderboard. An id from `GET /v1/languages`.
        schema:
          type: string
          default: en
          examples:
          - en
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,6}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/export:
    get:
      operationId: export_me
      tags:
      - Record
      summary: Export all that is stored about you
      description: No token with scopes may do this.
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/word-lists/preview:
    post:
      operationId: preview_word_list
      tags:
      - Word lists
      summary: Preview a word list
      description: |-
        Nothing is kept. A file that holds no words is a 200, so that another column can be chosen. One
        that cannot be read, or that unpacks to over 8 MiB, is a 422.

        Scope: `play` or `host`.
      security:
      - token: []
      - scoped_token:
        - play
      - scoped_token:
        - host
      parameters:
      - in: query
        name: language
        description: Whose alphabet and dictionary apply. By default, the player's. An id from `GET /v1/languages`.
        schema:
          type: string
          examples:
          - en
        required: false
      - in: query
        name: column
        description: 'The columns of words: numbers, letters or names between commas, or `all`. By default
          the dictionary chooses.'
        schema:
          type: string
          maxLength: 100
          examples:
          - '2'
        required: false
      - in: query
        name: sheet
        description: 'The sheets to read: numbers or names between commas, or `all` that are not hidden.
          By default the dictionary chooses.'
        schema:
          type: string
          maxLength: 100
          examples:
          - '1'
        required: false
      - in: query
        name: encoding
        description: Of a text. By default it is worked out.
        schema:
          type: string
          enum:
          - utf-8
          - utf-16
          - cp1250
          - cp1251
          - cp1252
          - cp850
          - iso8859-2
          - mac-roman
          examples:
          - utf-8
        required: false
      requestBody:
        required: true
        description: Pasted text, or a list, table, spreadsheet, .docx, PDF or JSON. It may hold at most
          2 MiB.
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WordListPreview'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/qr-codes:
    post:
      operationId: make_qr_code
      tags:
      - QR codes
      summary: Make a QR code
      description: |-
        Nothing is kept. It is a POST because a link may be a secret, and proxies log addresses.

        Scope: any.
      security:
      - token: []
      - scoped_token:
        - read
      - scoped_token:
        - play
      - scoped_token:
        - host
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewQrCode'
            example:
              text: http://192.168.1.20:8000/
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/QrCode'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/server:
    get:
      operationId: read_server
      tags:
      - Server
      summary: Read the server's name, access and notice
      description: |-
        Link to the notice wherever you ask someone for a name.

        Scope: any.
      security: []
      parameters:
      - in: query
        name: language
        description: 'For the default notice: `de`, `es`, `fr` or `nl`. Else it is English.'
        schema:
          type: string
          default: en
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Server'
        '400':
          $ref: '#/components/responses/bad_request'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: change_server
      tags:
      - Server
      summary: Change the server's name or notice
      description: |-
        For an administrator.

        No token with scopes may do this.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ServerChanges'
            example:
              name: Hill School
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Server'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/invitation:
    put:
      operationId: accept_invitation
      tags:
      - Server
      summary: Use an invitation for the player that you have
      description: |-
        It is safe to repeat. If you are invited already, the operator's invitation stays unused.

        No token with scopes may do this.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Acceptance'
            example:
              invitation: 7kq2-m9x4-c1vb-0t5e-hw3n
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/invitation_needed-or-channel_locked-or-forbidden'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/group_full'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/reports:
    post:
      operationId: report_player
      tags:
      - Reports
      summary: Report a player
      description: |-
        They are not told who did. Sending the same report again only replaces its text. You may have
        20 that are open.

        Scope: `play`.
      security:
      - token: []
      - scoped_token:
        - play
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReport'
            example:
              player: 7kq2m9x4c1vb
              reason: name
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MadeReport'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden-or-removed-or-channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/admin/reports:
    get:
      operationId: list_reports
      tags:
      - Administration
      summary: List the open reports
      description: |-
        There is one row for each player. Whoever was reported first comes first.

        No token with scopes may do this.
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 50
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReportedPlayerList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/admin/reports/{player_id}:
    delete:
      operationId: close_reports
      tags:
      - Administration
      summary: Close the reports about a player
      description: No token with scopes may do this.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
  /v1/admin/players:
    get:
      operationId: find_players
      tags:
      - Administration
      summary: Find players
      description: |-
        The names of their high scores count too. With no `q`, the administrators and the barred.

        No token with scopes may do this.
      security:
      - token: []
      parameters:
      - in: query
        name: q
        description: An id, or a part of a name or a username, in any case.
        schema:
          type: string
          default: ''
          maxLength: 100
          examples:
          - ann
        required: false
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 50
          minimum: 1
          maximum: 100
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,6}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FoundPlayerList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/admin/players/{player_id}:
    patch:
      operationId: moderate_player
      tags:
      - Administration
      summary: Rename, bar or invite a player
      description: |-
        A barred player leaves the public channels, the high scores and the leaderboard, and has no
        profile. They keep their own games, their groups and private channels.

        No token with scopes may do this.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Moderation'
            example:
              barred: true
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedPlayer'
        '400':
          $ref: '#/components/responses/malformed_json'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '408':
          $ref: '#/components/responses/too_slow'
        '409':
          $ref: '#/components/responses/username_taken'
        '413':
          $ref: '#/components/responses/too_large'
        '415':
          $ref: '#/components/responses/unsupported_media_type'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
    delete:
      operationId: delete_player
      tags:
      - Administration
      summary: Delete a player
      description: |-
        This cannot be undone. A class whose last owner they are goes too, with its managed players.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/admin/players/{player_id}/recovery-code:
    post:
      operationId: create_recovery_code
      tags:
      - Administration
      summary: Make a recovery code for an account that has lost its own
      description: |-
        Whoever has it can take the account, so be sure who is asking.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: player_id
      required: true
      schema:
        type: string
  /v1/admin/channels/{channel}:
    delete:
      operationId: suspend_channel
      tags:
      - Administration
      summary: Close anybody's channel
      description: |-
        Everyone loses their seat, its streams end, and it is a 404. It keeps its rounds and totals, so
        that this can be undone.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: channel
      required: true
      schema:
        type: string
  /v1/admin/invitations:
    post:
      operationId: create_server_invitation
      tags:
      - Administration
      summary: Make an invitation to the server
      description: |-
        Whoever uses it may make groups and channels.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServerInvitation'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/admin/log:
    get:
      operationId: read_log
      tags:
      - Administration
      summary: Read the log
      description: |-
        Newest first. It has the operator's commands too.

        No token with scopes may do this.
      security:
      - token: []
      parameters:
      - in: query
        name: limit
        description: The most items to return.
        schema:
          type: integer
          default: 20
          minimum: 1
          maximum: 50
        required: false
      - in: query
        name: after
        description: The `next` of the page before.
        schema:
          type: string
          pattern: ^[0-9]{1,9}$
        required: false
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogEntryList'
        '400':
          $ref: '#/components/responses/bad_request'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/admin/log/{entry}/undo:
    post:
      operationId: undo_entry
      tags:
      - Administration
      summary: Undo an action
      description: |-
        It is refused if what it changed has changed again, or its code has been used.

        No token with scopes may do this.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/cannot_undo-or-username_taken'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    parameters:
    - in: path
      name: entry
      required: true
      schema:
        type: integer
        minimum: 1
  /v1/admin/status:
    get:
      operationId: read_status
      tags:
      - Administration
      summary: Read what `quince status` shows
      description: No token with scopes may do this.
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Status'
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/forbidden'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /healthz:
    get:
      operationId: check_alive
      tags:
      - Service
      summary: Is this lobby alive?
      description: 'Scope: any.'
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
  /readyz:
    get:
      operationId: check_ready
      tags:
      - Service
      summary: Can a game be played now?
      description: |-
        That takes Redis, a scheduler, a solver and a scorer.

        Scope: any.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          $ref: '#/components/responses/unavailable'
  /metrics:
    get:
      operationId: read_metrics
      tags:
      - Service
      summary: Read the metrics
      description: |-
        In the text format of Prometheus.

        Scope: any.
      security: []
      responses:
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
components:
  schemas:
    Acceptance:
      type: object
      properties:
        invitation:
          type: string
          maxLength: 100
          description: What you were given. The operator's invitation, a group's, which also joins that
            group, or a channel's code.
      required:
      - invitation
      additionalProperties: false
    Account:
      type: object
      properties:
        username:
          type: string
          description: As it is kept.
          examples:
          - ann.lee
        recovery_code:
          type: string
          description: Shown only here. It is good once, and any earlier one is dead.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
      required:
      - recovery_code
      - username
      additionalProperties: true
    AccountChanges:
      type: object
      properties:
        username:
          type: string
          minLength: 3
          maxLength: 32
          description: Letters of any script, digits, dots, hyphens and underscores. No two accounts have
            usernames that differ only in case, accents or look-alike characters.
          examples:
          - ann.lee
        password:
          type: string
          minLength: 8
          maxLength: 256
          description: The password from now on.
          examples:
          - plum tree at noon
          format: password
        current_password:
          type: string
          minLength: 0
          maxLength: 256
          description: Needed if you have an account already.
          examples:
          - plum tree at noon
          format: password
      required:
      - password
      - username
      additionalProperties: false
    Action:
      type: object
      properties:
        at:
          type: string
          description: When it was done.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        action:
          type: string
          description: What was done. One of `change_player`, `change_role`, `delete_player`, `recovery_code`,
            `close_reports`, `close_channel`, `delete_channel`, `invite`, `change_site`, `undo`, so far.
          examples:
          - change_player
          x-extensible-enum:
          - change_player
          - change_role
          - delete_player
          - recovery_code
          - close_reports
          - close_channel
          - delete_channel
          - invite
          - change_site
          - undo
        channel:
          type:
          - string
          - 'null'
          description: The id of the channel that it was done to.
        before:
          type:
          - object
          - 'null'
          description: Those of `name`, `username`, `barred`, `invited`, `admin` and `notice` that it
            changed, as they were. Null once its player has been deleted.
          additionalProperties: {}
        after:
          type:
          - object
          - 'null'
          description: The same, as it left them.
          additionalProperties: {}
        undone:
          type: boolean
          description: Whether it has been undone.
      required:
      - action
      - after
      - at
      - before
      - channel
      - undone
      additionalProperties: true
    Ballots:
      type: object
      properties:
        votes:
          type: object
          description: 'By word: whether you voted to count it.'
          examples:
          - tarpo: true
          additionalProperties:
            type: boolean
      required:
      - votes
      additionalProperties: true
    BestWord:
      type: object
      properties:
        word:
          type: string
          description: The dictionary's spelling.
          examples:
          - quinces
        points:
          type: integer
          description: What it was worth, even if it was cancelled.
          examples:
          - 4
      required:
      - points
      - word
      additionalProperties: true
    Board:
      type: object
      properties:
        size:
          type: integer
          description: Tiles along one side.
          examples:
          - 3
        wrap:
          type: boolean
          description: Whether opposite edges join.
        tiles:
          type: array
          description: Row by row, in upper case. A tile is one letter, two letters, or `#` for a blocked
            one.
          examples:
          - - QU
            - I
            - T
            - S
            - A
            - E
            - L
            - O
            - P
          items:
            type: string
      required:
      - size
      - tiles
      - wrap
      additionalProperties: true
    Calendar:
      type: object
      properties:
        streak:
          type: integer
          description: Solved days in a row, up to today or yesterday, whenever solved.
          examples:
          - 3
        best_streak:
          type: integer
          description: The longest such run.
          examples:
          - 11
        days:
          type: array
          description: Those of the month that you have begun, in order.
          items:
            $ref: '#/components/schemas/PuzzleDay'
      required:
      - best_streak
      - days
      - streak
      additionalProperties: true
    Card:
      type: object
      properties:
        card:
          type: string
          description: Ten characters that sign them in. It is shown only here.
          examples:
          - 7KQ2M9X4C1
      required:
      - card
      additionalProperties: true
    CellPart:
      type: object
      properties:
        text:
          type: string
          description: As the file has it.
          examples:
          - ein/kaufen
        word:
          type: string
          description: The word that it gives, if it gives one.
          examples:
          - einkaufen
        listed:
          type: boolean
          description: 'With `word`: whether it is kept when its sheet and column are chosen.'
        unknown:
          type: boolean
          description: 'With `word`: whether it is `listed`, and the dictionary lacks it.'
      required:
      - text
      additionalProperties: true
    Challenge:
      type: object
      properties:
        id:
          type: string
          description: The challenge's id, which nobody can guess.
          examples:
          - x7v2kd9b3nc4m8q1t6w5hr
        player:
          description: Who set it.
          $ref: '#/components/schemas/Person'
        language:
          type: string
          description: The language's id.
          examples:
          - en
        preset:
          type: string
          description: The preset that its rules started from.
          examples:
          - boggly
        rules:
          description: Those of the game, except that shared words cancel.
          $ref: '#/components/schemas/Rules'
        created_at:
          type: string
          description: When it was set.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        expires_at:
          type: string
          description: When it can be taken up no more.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        takers:
          type: array
          description: The first attempt of each of its first 200 players, in order.
          items:
            $ref: '#/components/schemas/Taker'
      required:
      - created_at
      - expires_at
      - id
      - language
      - player
      - preset
      - rules
      - takers
      additionalProperties: true
    ChallengeId:
      type: object
      properties:
        id:
          type: string
          description: The challenge's id, which nobody can guess.
          examples:
          - x7v2kd9b3nc4m8q1t6w5hr
      required:
      - id
      additionalProperties: true
    Channel:
      type: object
      properties:
        private:
          type: boolean
          description: Left out of the list. Its id, which nobody can guess, invites.
        locked:
          type: boolean
          description: Refuses anyone who has never had a seat here.
        whole_list:
          type: boolean
          description: A match on dealt boards goes on beyond `rounds` until it has shown every focus
            word.
        ends_at:
          type:
          - string
          - 'null'
          description: When the countdown ends. Null if no clock is running.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        remaining_ms:
          type:
          - integer
          - 'null'
          description: The time left as this was sent. Count down from it, and ignore your own clock's
            date.
          examples:
          - 10000
        id:
          type: string
          description: The channel's id.
          examples:
          - euclidian
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Euclidian
        language:
          type: string
          description: The language's id.
          examples:
          - en
        preset:
          type: string
          description: The preset that its rules started from.
          examples:
          - quince
        rules:
          description: The rules of its next round.
          $ref: '#/components/schemas/Rules'
        host:
          type:
          - string
          - 'null'
          description: The host's player id. Null in a standing channel, and if they were deleted.
        hosting:
          type: boolean
          description: Whether you host it, as every owner of its group does.
        group:
          type:
          - string
          - 'null'
          description: Its group's id.
        phase:
          type: string
          description: What is going on. One of `idle`, `waiting`, `playing`, `scoring`, `review`, `finished`,
            so far.
          examples:
          - idle
          x-extensible-enum:
          - idle
          - waiting
          - playing
          - scoring
          - review
          - finished
        player_count:
          type: integer
          description: How many are seated, not counting house players.
          examples:
          - 2
        board_count:
          type: integer
          description: How many written boards it plays. 0 if its boards are dealt.
          examples:
          - 0
        house_players:
          type: array
          description: The levels of the house players that its host asked for.
          examples:
          - - casual
          items:
            type: string
        teams:
          type: array
          description: The names of its teams, if it has any.
          examples:
          - - Red
            - Blue
          items:
            type: string
        focus_word_count:
          type: integer
          description: How many focus words its host has given.
          examples:
          - 20
        starts_at:
          type:
          - string
          - 'null'
          description: When its next match starts. Null once a round has begun since.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        match:
          description: The current match, or the next. Null without `rounds`.
          anyOf:
          - $ref: '#/components/schemas/MatchPlace'
          - type: 'null'
        host_name:
          type:
          - string
          - 'null'
          description: The host's name, whether or not they have a seat.
          examples:
          - Ann
        boards:
          type:
          - array
          - 'null'
          description: Its written boards. Null for all but the host.
          items:
            type: array
            items:
              type: string
        focus_words:
          type:
          - array
          - 'null'
          description: As they were spelled. Null for all but the host.
          items:
            type: string
        round:
          description: The round being played, scored or reviewed.
          anyOf:
          - $ref: '#/components/schemas/Round'
          - type: 'null'
        players:
          type: array
          description: Who is seated, in the order in which they came.
          items:
            $ref: '#/components/schemas/Seat'
        me:
          description: Null without a token.
          anyOf:
          - $ref: '#/components/schemas/Me'
          - type: 'null'
        cursor:
          type: string
          description: Follow the events after this to keep this picture up to date.
          examples:
          - '118'
        server_time:
          type: string
          description: When this was read.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
      required:
      - board_count
      - boards
      - cursor
      - ends_at
      - focus_word_count
      - focus_words
      - group
      - host
      - host_name
      - hosting
      - house_players
      - id
      - language
      - locked
      - match
      - me
      - name
      - phase
      - player_count
      - players
      - preset
      - private
      - remaining_ms
      - round
      - rules
      - server_time
      - starts_at
      - teams
      - whole_list
      additionalProperties: true
    ChannelChanged:
      type: object
      properties:
        name:
          type: string
          description: The channel's name now.
          examples:
          - Friday night
        host:
          type:
          - string
          - 'null'
          description: Its host now.
        locked:
          type: boolean
          description: Whether it refuses newcomers now.
        changes:
          type: array
          description: What changed.
          items:
            type: string
            description: A part of the channel. One of `name`, `rules`, `boards`, `house_players`, `locked`,
              `teams`, `focus_words`, `whole_list`, `starts_at`, `host`, `totals`, `player_name`, `player_team`,
              `player_removed`, `members`, so far.
            examples:
            - name
            x-extensible-enum:
            - name
            - rules
            - boards
            - house_players
            - locked
            - teams
            - focus_words
            - whole_list
            - starts_at
            - host
            - totals
            - player_name
            - player_team
            - player_removed
            - members
        changed_rules:
          type: array
          description: 'With `rules`: the names of those that changed.'
          examples:
          - - review_seconds
          items:
            type: string
        player:
          description: 'With `player_name` or `player_team`: who.'
          anyOf:
          - $ref: '#/components/schemas/Person'
          - type: 'null'
        by_host:
          type: boolean
          description: 'With `player`: whether the host made the change, for this channel.'
        was:
          type:
          - string
          - 'null'
          description: 'Always null: the log keeps no earlier name.'
      required:
      - by_host
      - changed_rules
      - changes
      - host
      - locked
      - name
      - player
      - was
      additionalProperties: true
    ChannelChangedEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: channel_changed
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/ChannelChanged'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: Settings, names or totals changed. Read it again.
    ChannelChanges:
      type: object
      properties:
        locked:
          type: boolean
          description: Refuses anyone who has never had a seat here.
        whole_list:
          type: boolean
          description: A match on dealt boards goes on beyond `rounds` until it has shown every focus
            word.
        teams:
          type:
          - array
          - 'null'
          maxItems: 20
          description: Two or more teams, or none. Newcomers fill the smallest. Teammates never cancel
            each other, and a word counts once for a team. Not with `table_size`.
          examples:
          - - Red
            - Blue
          items:
            type: string
            minLength: 1
            maxLength: 32
            description: A team's name. Any script. Spaces around it are dropped.
            examples:
            - Red
        focus_words:
          type:
          - array
          - 'null'
          maxItems: 200
          description: Words that count here even if the language lacks them. Each dealt board holds as
            many as it can of those not yet shown, which outranks `density` and `long_word`.
          examples:
          - - necessary
            - rhythm
          items:
            type: string
            maxLength: 64
        starts_at:
          type:
          - string
          - 'null'
          description: When its next match starts, at most a year from now. It needs no host then, whatever
            `start_seconds` is, and starts as soon as anyone comes. The host may start sooner.
          format: date-time
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: A new name. Any script. Spaces around it are dropped.
          examples:
          - Saturday night
        rules:
          description: Only the rules that should differ.
          $ref: '#/components/schemas/RuleChanges'
        boards:
          type: array
          maxItems: 100
          description: Boards to play in turn, over and over, in place of dealt ones. Each is its 9, 16,
            25 or 36 tiles, row by row, in any letter case.
          examples:
          - - - QU
              - I
              - T
              - S
              - A
              - E
              - L
              - O
              - P
          items:
            type: array
            minItems: 9
            maxItems: 36
            items:
              type: string
        house_players:
          type: array
          maxItems: 8
          description: Rivals that the server plays, by level. They are bots, but `max_players` and `allow_bots`
            leave them out.
          examples:
          - - casual
          items:
            type: string
            enum:
            - novice
            - casual
            - expert
        host:
          type: string
          pattern: ^[a-z0-9][a-z0-9-]{0,63}$
          description: The player to hand the channel to.
      additionalProperties: false
    ChannelClosedEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: channel_closed
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/NoData'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: The channel is gone. This is its last event.
    ChannelIdleEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: channel_idle
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/NoData'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: Nobody is seated, so no round follows.
    ChannelSummary:
      type: object
      properties:
        private:
          type: boolean
          description: Left out of the list. Its id, which nobody can guess, invites.
        locked:
          type: boolean
          description: Refuses anyone who has never had a seat here.
        whole_list:
          type: boolean
          description: A match on dealt boards goes on beyond `rounds` until it has shown every focus
            word.
        ends_at:
          type:
          - string
          - 'null'
          description: When the countdown ends. Null if no clock is running.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        remaining_ms:
          type:
          - integer
          - 'null'
          description: The time left as this was sent. Count down from it, and ignore your own clock's
            date.
          examples:
          - 10000
        id:
          type: string
          description: The channel's id.
          examples:
          - euclidian
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Euclidian
        language:
          type: string
          description: The language's id.
          examples:
          - en
        preset:
          type: string
          description: The preset that its rules started from.
          examples:
          - quince
        rules:
          description: The rules of its next round.
          $ref: '#/components/schemas/Rules'
        host:
          type:
          - string
          - 'null'
          description: The host's player id. Null in a standing channel, and if they were deleted.
        hosting:
          type: boolean
          description: Whether you host it, as every owner of its group does.
        group:
          type:
          - string
          - 'null'
          description: Its group's id.
        phase:
          type: string
          description: What is going on. One of `idle`, `waiting`, `playing`, `scoring`, `review`, `finished`,
            so far.
          examples:
          - idle
          x-extensible-enum:
          - idle
          - waiting
          - playing
          - scoring
          - review
          - finished
        player_count:
          type: integer
          description: How many are seated, not counting house players.
          examples:
          - 2
        board_count:
          type: integer
          description: How many written boards it plays. 0 if its boards are dealt.
          examples:
          - 0
        house_players:
          type: array
          description: The levels of the house players that its host asked for.
          examples:
          - - casual
          items:
            type: string
        teams:
          type: array
          description: The names of its teams, if it has any.
          examples:
          - - Red
            - Blue
          items:
            type: string
        focus_word_count:
          type: integer
          description: How many focus words its host has given.
          examples:
          - 20
        starts_at:
          type:
          - string
          - 'null'
          description: When its next match starts. Null once a round has begun since.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        match:
          description: The current match, or the next. Null without `rounds`.
          anyOf:
          - $ref: '#/components/schemas/MatchPlace'
          - type: 'null'
      required:
      - board_count
      - ends_at
      - focus_word_count
      - group
      - host
      - hosting
      - house_players
      - id
      - language
      - locked
      - match
      - name
      - phase
      - player_count
      - preset
      - private
      - remaining_ms
      - rules
      - starts_at
      - teams
      - whole_list
      additionalProperties: true
    ChannelSummaryList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/ChannelSummary'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    Code:
      type: object
      properties:
        code:
          type: string
          description: Six letters and digits.
          examples:
          - K7MPQ2
        ends_at:
          type: string
          description: When it stops working.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
      required:
      - code
      - ends_at
      additionalProperties: true
    Contest:
      type: object
      properties:
        id:
          type: string
          description: The contest's id. Each occurrence has its own.
          examples:
          - c4m8q1x7v2kd9b3n
        group:
          type: string
          description: The group's id.
        group_name:
          type: string
          description: The group's name.
          examples:
          - Class 4b
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Week 3 spellings
        kind:
          type: string
          description: How it is played. One of `anytime`, `live`, so far.
          examples:
          - anytime
          x-extensible-enum:
          - anytime
          - live
        state:
          type: string
          description: It stays `open` for a moment past its deadline, until it is scored. One of `upcoming`,
            `open`, `closed`, so far.
          examples:
          - upcoming
          x-extensible-enum:
          - upcoming
          - open
          - closed
        opens_at:
          type: string
          description: When it opens.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        due_at:
          type: string
          description: Its deadline. A game under way ends then, and its words count.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        closed_at:
          type:
          - string
          - 'null'
          description: When it closed.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        repeat:
          type:
          - string
          - 'null'
          description: '`daily`, `weekly`, `monthly` or null.'
          examples:
          - weekly
        language:
          type: string
          description: The language's id.
          examples:
          - en
        preset:
          type: string
          description: The preset that its rules started from.
          examples:
          - homework
        rules:
          description: Its rules.
          $ref: '#/components/schemas/Rules'
        focus_words:
          type:
          - array
          - 'null'
          description: Null for all but owners.
          items:
            type: string
        board_count:
          type: integer
          description: It can rise while homework's boards are being dealt.
          examples:
          - 1
        boards_played:
          type: integer
          description: How many of them you have finished.
          examples:
          - 0
        played:
          type: array
          description: The ids of those who have finished every board.
          examples:
          - - 7kq2m9x4c1vb
          items:
            type: string
        started:
          type: array
          description: And of all who have begun.
          examples:
          - - 7kq2m9x4c1vb
          items:
            type: string
        channel:
          type:
          - string
          - 'null'
          description: The id of a live contest's channel.
      required:
      - board_count
      - boards_played
      - channel
      - closed_at
      - due_at
      - focus_words
      - group
      - group_name
      - id
      - kind
      - language
      - name
      - opens_at
      - played
      - preset
      - repeat
      - rules
      - started
      - state
      additionalProperties: true
    ContestChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: What the calendar shows. Any script. Spaces around it are dropped.
          examples:
          - Week 3 spellings
        opens_at:
          type: string
          description: When it can first be played. A live one starts then. By default, now.
          format: date-time
        due_at:
          type: string
          description: Its deadline. A game under way ends then, and its words count.
          format: date-time
        repeat:
          type:
          - string
          - 'null'
          enum:
          - daily
          - weekly
          - monthly
          - null
          description: At the same times on the group's clock. The 31st falls on a short month's last
            day.
        preset:
          type: string
          enum:
          - quince
          - boggly
          - puzzle
          - homework
          - race
          description: The rules to start from. By default `quince`, which rejects unknown words unless
            the contest is live. With focus words, `homework`.
        rules:
          description: Only the rules that should differ.
          $ref: '#/components/schemas/RuleChanges'
        boards:
          type: array
          maxItems: 100
          description: Boards to play in turn, over and over, in place of dealt ones. Each is its 9, 16,
            25 or 36 tiles, row by row, in any letter case.
          examples:
          - - - QU
              - I
              - T
              - S
              - A
              - E
              - L
              - O
              - P
          items:
            type: array
            minItems: 9
            maxItems: 36
            items:
              type: string
        focus_words:
          type: array
          maxItems: 200
          description: Homework has as many boards as it takes for all to come up.
          examples:
          - - necessary
            - rhythm
          items:
            type: string
            maxLength: 64
      additionalProperties: false
    ContestList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Contest'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    CountdownStartedEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: countdown_started
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/RoundCountdown'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: The channel counts down to this round.
    DefinedWord:
      type: object
      properties:
        word:
          type: string
          description: The word, folded.
          examples:
          - won
        display:
          type: string
          description: The dictionary's spelling that is nearest to the one asked for.
          examples:
          - won
        definitions:
          type: array
          description: The likeliest first. Only English has any, so far.
          items:
            $ref: '#/components/schemas/Definition'
      required:
      - definitions
      - display
      - word
      additionalProperties: true
    Definition:
      type: object
      properties:
        part_of_speech:
          type: string
          description: What the word is in this sense. One of `noun`, `verb`, `adjective`, `adverb`, so
            far.
          examples:
          - noun
          x-extensible-enum:
          - noun
          - verb
          - adjective
          - adverb
        text:
          type: string
          description: What it means.
          examples:
          - be the winner in a contest or competition
        base:
          type: string
          description: The form that is defined. It differs from the word for an inflection.
          examples:
          - win
      required:
      - base
      - part_of_speech
      - text
      additionalProperties: true
    DeviceCode:
      type: object
      properties:
        code:
          type: string
          description: Send it to `POST /v1/sessions`. It is good once.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
        ends_at:
          type: string
          description: Ten minutes from now.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
      required:
      - code
      - ends_at
      additionalProperties: true
    Event:
      description: |-
        | `type` | `data` | Meaning |
        | --- | --- | --- |
        | `snapshot` | `Channel` | The whole channel. It replaces all that you knew of it. |
        | `player_joined` | `PlayerJoined` | Someone took a seat. |
        | `player_left` | `PlayerLeft` | Someone gave up or lost their seat. |
        | `countdown_started` | `RoundCountdown` | The channel counts down to this round. |
        | `round_started` | `RoundStarted` | Play has begun. |
        | `progress` | `Progress` | Word counts have changed. At most one a second. |
        | `words_taken` | `WordsTaken` | With `shared_words: first`: these words have an owner. |
        | `round_ended` | `OfRound` | No more words are taken. |
        | `results_ready` | `RoundCountdown` | Read the results. The countdown is the review's. |
        | `results_changed` | `OfRound` | A vote, ruling or removal counted. Read the results again. |
        | `match_ended` | `MatchEnded` | The channel is `finished`. Read the match's standings. |
        | `round_voided` | `RoundCountdown` | This round has no results. The review runs anyway. |
        | `channel_changed` | `ChannelChanged` | Settings, names or totals changed. Read it again. |
        | `channel_idle` | `NoData` | Nobody is seated, so no round follows. |
        | `channel_closed` | `NoData` | The channel is gone. This is its last event. |

        Any other `type` is an `UnknownEvent`.
      oneOf:
      - $ref: '#/components/schemas/SnapshotEvent'
      - $ref: '#/components/schemas/PlayerJoinedEvent'
      - $ref: '#/components/schemas/PlayerLeftEvent'
      - $ref: '#/components/schemas/CountdownStartedEvent'
      - $ref: '#/components/schemas/RoundStartedEvent'
      - $ref: '#/components/schemas/ProgressEvent'
      - $ref: '#/components/schemas/WordsTakenEvent'
      - $ref: '#/components/schemas/RoundEndedEvent'
      - $ref: '#/components/schemas/ResultsReadyEvent'
      - $ref: '#/components/schemas/ResultsChangedEvent'
      - $ref: '#/components/schemas/MatchEndedEvent'
      - $ref: '#/components/schemas/RoundVoidedEvent'
      - $ref: '#/components/schemas/ChannelChangedEvent'
      - $ref: '#/components/schemas/ChannelIdleEvent'
      - $ref: '#/components/schemas/ChannelClosedEvent'
      - $ref: '#/components/schemas/UnknownEvent'
      discriminator:
        propertyName: type
        mapping:
          snapshot: '#/components/schemas/SnapshotEvent'
          player_joined: '#/components/schemas/PlayerJoinedEvent'
          player_left: '#/components/schemas/PlayerLeftEvent'
          countdown_started: '#/components/schemas/CountdownStartedEvent'
          round_started: '#/components/schemas/RoundStartedEvent'
          progress: '#/components/schemas/ProgressEvent'
          words_taken: '#/components/schemas/WordsTakenEvent'
          round_ended: '#/components/schemas/RoundEndedEvent'
          results_ready: '#/components/schemas/ResultsReadyEvent'
          results_changed: '#/components/schemas/ResultsChangedEvent'
          match_ended: '#/components/schemas/MatchEndedEvent'
          round_voided: '#/components/schemas/RoundVoidedEvent'
          channel_changed: '#/components/schemas/ChannelChangedEvent'
          channel_idle: '#/components/schemas/ChannelIdleEvent'
          channel_closed: '#/components/schemas/ChannelClosedEvent'
    EventBatch:
      type: object
      properties:
        events:
          type: array
          description: Oldest first. Empty if nothing happened within `wait`.
          items:
            $ref: '#/components/schemas/Event'
        cursor:
          type: string
          description: Send this as `after` next time.
          examples:
          - '118'
      required:
      - cursor
      - events
      additionalProperties: true
    Export:
      type: object
      properties:
        player:
          description: Of a password, code or token, only a hash is stored.
          $ref: '#/components/schemas/ExportedPlayer'
        stats:
          type: object
          description: By language.
          additionalProperties:
            $ref: '#/components/schemas/Stats'
        history:
          type: array
          description: Every round and game, newest first.
          items:
            $ref: '#/components/schemas/PlayedWithWords'
        games:
          type: array
          description: Every solo game, unfinished ones too.
          items:
            $ref: '#/components/schemas/Game'
        channels:
          type: array
          description: Those that they host or sit in.
          items:
            $ref: '#/components/schemas/ChannelSummary'
        challenges:
          type: array
          description: Those that they set or took up.
          items:
            $ref: '#/components/schemas/Challenge'
        high_scores:
          type: array
          description: Their rows in the tables.
          items:
            $ref: '#/components/schemas/ExportedHighScore'
        groups:
          type: array
          description: Those that they are in.
          items:
            $ref: '#/components/schemas/ExportedGroup'
        puzzles:
          type: array
          description: Every daily puzzle that they have begun.
          items:
            $ref: '#/components/schemas/PuzzleDay'
        reports_made:
          type: array
          description: Their reports of others.
          items:
            $ref: '#/components/schemas/MadeReport'
        reports_received:
          type: array
          description: Those about them, without who said what.
          items:
            $ref: '#/components/schemas/ReceivedReport'
        moderation:
          type: array
          description: What administrators have done about them.
          items:
            $ref: '#/components/schemas/Action'
      required:
      - challenges
      - channels
      - games
      - groups
      - high_scores
      - history
      - moderation
      - player
      - puzzles
      - reports_made
      - reports_received
      - stats
      additionalProperties: true
    ExportedGroup:
      type: object
      properties:
        id:
          type: string
          description: The group's id.
          examples:
          - c4m8q1x7v2kd9b3n
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Class 4b
        kind:
          type: string
          description: What it is for. One of `friends`, `class`, `club`, so far.
          examples:
          - friends
          x-extensible-enum:
          - friends
          - class
          - club
        language:
          type: string
          description: The language's id.
          examples:
          - en
        time_zone:
          type: string
          description: An IANA name.
          examples:
          - Europe/Berlin
        role:
          type: string
          description: Yours. One of `owner`, `member`, so far.
          examples:
          - owner
          x-extensible-enum:
          - owner
          - member
        member_count:
          type: integer
          description: With its owners.
          examples:
          - 31
        family_safe:
          type: boolean
          description: Whether all its play is, as in a class and wherever a member is managed.
        invitation:
          type:
          - string
          - 'null'
          description: The code that joins it. Null if it has none, or you are no owner.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
        calendar_url:
          type: string
          description: Its contests as iCalendar. It is your secret, and ends when you leave.
        member:
          description: Themselves, as the group sees them.
          $ref: '#/components/schemas/Member'
        progress:
          description: Their own.
          $ref: '#/components/schemas/MemberProgress'
      required:
      - calendar_url
      - family_safe
      - id
      - invitation
      - kind
      - language
      - member
      - member_count
      - name
      - progress
      - role
      - time_zone
      additionalProperties: true
    ExportedHighScore:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        rank:
          type: integer
          description: From 1, and never shared.
          examples:
          - 1
        name:
          type: string
          description: The name that the game was played under.
          examples:
          - Ann
        points:
          type: integer
          description: Verified points.
          examples:
          - 29
        number:
          type:
          - integer
          - 'null'
          description: The game number. Null for a board that is written or made to order, and for a daily
            one until its day is over.
          examples:
          - 1997
        date:
          type: string
          description: The day on which the game ended, by UTC.
          examples:
          - '2027-01-15'
        ended_at:
          type: string
          description: When the game ended.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        table:
          type: string
          description: Its language, then its timer's seconds or its day.
          examples:
          - en:180
      required:
      - date
      - ended_at
      - id
      - name
      - number
      - points
      - rank
      - table
      additionalProperties: true
    ExportedPlayer:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        bot:
          type: boolean
          description: Whether a program plays.
        language:
          type: string
          description: The default for what this player creates.
          examples:
          - en
        username:
          type:
          - string
          - 'null'
          description: Null for a guest, who has no account.
          examples:
          - ann.lee
        managed:
          type: boolean
          description: Whether a group's owner made them. They sign in by a card.
        in_groups:
          type: boolean
          description: False until they are in a group, so their agenda need not be read.
        profile_hidden:
          type: boolean
          description: Whether their account has no public profile, and is on no leaderboard.
        admin:
          type: boolean
          description: Whether they are an administrator of this server.
        barred:
          type: boolean
          description: Whether an administrator has taken them out of public channels and tables.
        invited:
          type: boolean
          description: Whether the operator invited them, which matters only on an invited server. An
            account that was made while the server was open counts.
        sessions:
          type: array
          description: Their devices.
          items:
            $ref: '#/components/schemas/Session'
      required:
      - admin
      - barred
      - bot
      - id
      - in_groups
      - invited
      - language
      - managed
      - name
      - profile_hidden
      - sessions
      - username
      additionalProperties: true
    FoundPlayer:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        username:
          type:
          - string
          - 'null'
          description: Null for a guest.
          examples:
          - ann.lee
        managed:
          type: boolean
          description: Whether a group's owner made them.
        admin:
          type: boolean
          description: Whether they are an administrator.
        barred:
          type: boolean
          description: Whether they are barred.
        invited:
          type: boolean
          description: Whether they count as invited by the operator.
        found_as:
          type: string
          description: Their name, or that of a high score of theirs which matches.
          examples:
          - Ann
      required:
      - admin
      - barred
      - found_as
      - id
      - invited
      - managed
      - name
      - username
      additionalProperties: true
    FoundPlayerList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/FoundPlayer'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    Game:
      type: object
      properties:
        ends_at:
          type:
          - string
          - 'null'
          description: When the countdown ends. Null if no clock is running.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        remaining_ms:
          type:
          - integer
          - 'null'
          description: The time left as this was sent. Count down from it, and ignore your own clock's
            date.
          examples:
          - 10000
        id:
          type: string
          description: The game's id.
          examples:
          - c4m8q1x7v2kd9b3n
        name:
          type: string
          description: The name that it is played under.
          examples:
          - Ann
        number:
          type:
          - integer
          - 'null'
          description: The game number. Null for a board that is written or made to order, and for a daily
            one until its day is over.
          examples:
          - 1997
        daily:
          type:
          - string
          - 'null'
          description: The date of a daily game.
          examples:
          - '2027-01-15'
        day:
          type:
          - string
          - 'null'
          description: The date of a daily puzzle.
          examples:
          - '2027-01-15'
        challenge:
          type:
          - string
          - 'null'
          description: The id of the challenge that this game takes up.
        contest:
          type:
          - string
          - 'null'
          description: The id of the contest that it is played in.
        contest_board:
          type:
          - integer
          - 'null'
          description: Which of that contest's boards it is, from 1.
          examples:
          - 1
        group:
          type:
          - string
          - 'null'
          description: That contest's group.
        deadline:
          type:
          - string
          - 'null'
          description: When that contest is due. The game ends then at the latest.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        replay:
          type: boolean
          description: Whether you had taken that challenge up before, so that this does not count.
        rival:
          description: Who set that challenge.
          anyOf:
          - $ref: '#/components/schemas/Rival'
          - type: 'null'
        offered_as:
          type:
          - string
          - 'null'
          description: The id of the challenge that this game has become.
        language:
          type: string
          description: The language's id.
          examples:
          - en
        preset:
          type: string
          description: The preset that its rules started from.
          examples:
          - boggly
        rules:
          description: Its rules.
          $ref: '#/components/schemas/Rules'
        ranked:
          type: boolean
          description: Whether it counts for a high-score table. That takes a board that the server picked,
            a person, a timer that has a table, and otherwise the `boggly` rules, with either checking.
            A game whose words no person could have found in the time loses it as it is scored.
        state:
          type: string
          description: While paused, `ends_at` is null. One of `playing`, `paused`, `finished`, so far.
          examples:
          - playing
          x-extensible-enum:
          - playing
          - paused
          - finished
        board:
          description: Null while paused.
          anyOf:
          - $ref: '#/components/schemas/Board'
          - type: 'null'
        words:
          type: array
          description: Your words, in the order of entry.
          items:
            $ref: '#/components/schemas/Word'
        focus_words:
          type: array
          description: Those asked for that the board holds, folded.
          examples:
          - - rhythm
          items:
            type: string
        focus_spellings:
          type: array
          description: The same words in the same order, as they were spelled.
          examples:
          - - rhythm
          items:
            type: string
        left:
          description: The words still to find. Null without `hints`.
          anyOf:
          - $ref: '#/components/schemas/Left'
          - type: 'null'
        solved:
          type: boolean
          description: Whether it ended by reaching its `goal`.
        hint:
          description: The latest, until its word is found. Null while paused.
          anyOf:
          - $ref: '#/components/schemas/Hint'
          - type: 'null'
        hints_used:
          type: integer
          description: Tiles revealed.
          examples:
          - 0
        points:
          type:
          - integer
          - 'null'
          description: Null until the results are ready, which in a contest is when that closes.
          examples:
          - 31
        verified_points:
          type:
          - integer
          - 'null'
          description: Those from words in the solution.
          examples:
          - 29
        started_at:
          type: string
          description: When it started.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        ended_at:
          type:
          - string
          - 'null'
          description: When it ended.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        server_time:
          type: string
          description: When this was read.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
      required:
      - board
      - challenge
      - contest
      - contest_board
      - daily
      - day
      - deadline
      - ended_at
      - ends_at
      - focus_spellings
      - focus_words
      - group
      - hint
      - hints_used
      - id
      - language
      - left
      - name
      - number
      - offered_as
      - points
      - preset
      - ranked
      - remaining_ms
      - replay
      - rival
      - rules
      - server_time
      - solved
      - started_at
      - state
      - verified_points
      - words
      additionalProperties: true
    GameList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Game'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    GameResults:
      type: object
      properties:
        language:
          type: string
          description: The language's id.
          examples:
          - en
        board:
          description: The board.
          $ref: '#/components/schemas/Board'
        rules:
          description: The rules that it was played under.
          $ref: '#/components/schemas/Rules'
        players:
          type: array
          description: Everyone who played, best first.
          items:
            $ref: '#/components/schemas/Sheet'
        solution:
          type: array
          description: Every word that the server knows here, longest first.
          items:
            $ref: '#/components/schemas/SolutionWord'
        questionable:
          type: array
          description: The words that the server does not know.
          items:
            $ref: '#/components/schemas/Questionable'
        rulings:
          type: object
          description: 'By word: whether the host accepted it.'
          examples:
          - tarpo: false
          additionalProperties:
            type: boolean
        teams:
          type: array
          description: This round's points, best first. Empty without teams.
          items:
            $ref: '#/components/schemas/Team'
        match:
          description: This round's place in a match.
          anyOf:
          - $ref: '#/components/schemas/MatchPlace'
          - type: 'null'
        place:
          type:
          - integer
          - 'null'
          description: Its `rank` in its high-score table now. Null if it is in none.
          examples:
          - 12
        number:
          type:
          - integer
          - 'null'
          description: The game number. Null for a board that is written or made to order, and for a daily
            one until its day is over.
          examples:
          - 1997
        ranked:
          type: boolean
          description: Whether it counts for a high-score table. That takes a board that the server picked,
            a person, a timer that has a table, and otherwise the `boggly` rules, with either checking.
            A game whose words no person could have found in the time loses it as it is scored.
      required:
      - board
      - language
      - match
      - number
      - place
      - players
      - questionable
      - ranked
      - rules
      - rulings
      - solution
      - teams
      additionalProperties: true
    GoalLeft:
      type: object
      properties:
        words:
          type: integer
          description: 'How many are unfound: focus words with that `goal`, or else common ones.'
          examples:
          - 12
        of:
          type: integer
          description: How many the board holds.
          examples:
          - 41
        by_length:
          type: object
          description: The unfound ones, for each length that the board has.
          examples:
          - '4': 9
            '7': 0
          additionalProperties:
            type: integer
      required:
      - by_length
      - of
      - words
      additionalProperties: true
    Group:
      type: object
      properties:
        id:
          type: string
          description: The group's id.
          examples:
          - c4m8q1x7v2kd9b3n
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Class 4b
        kind:
          type: string
          description: What it is for. One of `friends`, `class`, `club`, so far.
          examples:
          - friends
          x-extensible-enum:
          - friends
          - class
          - club
        language:
          type: string
          description: The language's id.
          examples:
          - en
        time_zone:
          type: string
          description: An IANA name.
          examples:
          - Europe/Berlin
        role:
          type: string
          description: Yours. One of `owner`, `member`, so far.
          examples:
          - owner
          x-extensible-enum:
          - owner
          - member
        member_count:
          type: integer
          description: With its owners.
          examples:
          - 31
        family_safe:
          type: boolean
          description: Whether all its play is, as in a class and wherever a member is managed.
        invitation:
          type:
          - string
          - 'null'
          description: The code that joins it. Null if it has none, or you are no owner.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
        calendar_url:
          type: string
          description: Its contests as iCalendar. It is your secret, and ends when you leave.
      required:
      - calendar_url
      - family_safe
      - id
      - invitation
      - kind
      - language
      - member_count
      - name
      - role
      - time_zone
      additionalProperties: true
    GroupChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: A new name. Any script. Spaces around it are dropped.
          examples:
          - Class 5b
        language:
          type: string
          description: For new contests. An id from `GET /v1/languages`.
          examples:
          - en
        time_zone:
          type: string
          description: An IANA name. Repeats and dates go by this clock.
          examples:
          - Europe/Berlin
      additionalProperties: false
    GroupList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Group'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    GroupStanding:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        rank:
          type: integer
          description: From 1. Equal points share a rank.
          examples:
          - 1
        points:
          type: integer
          description: From closed contests, and rounds in the group's channels.
          examples:
          - 41
        played:
          type: integer
          description: How many of those contests and rounds they played.
          examples:
          - 6
        wins:
          type: integer
          description: And won.
          examples:
          - 2
      required:
      - id
      - name
      - played
      - points
      - rank
      - wins
      additionalProperties: true
    GroupStandingList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/GroupStanding'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    Health:
      type: object
      properties:
        status:
          type: string
          description: Always `ok`.
          examples:
          - ok
        version:
          type: string
          description: The release of Quince.
          examples:
          - 1.0.0
      required:
      - status
      - version
      additionalProperties: true
    HighScore:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        rank:
          type: integer
          description: From 1, and never shared.
          examples:
          - 1
        name:
          type: string
          description: The name that the game was played under.
          examples:
          - Ann
        points:
          type: integer
          description: Verified points.
          examples:
          - 29
        number:
          type:
          - integer
          - 'null'
          description: The game number. Null for a board that is written or made to order, and for a daily
            one until its day is over.
          examples:
          - 1997
        date:
          type: string
          description: The day on which the game ended, by UTC.
          examples:
          - '2027-01-15'
        ended_at:
          type: string
          description: When the game ended.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
      required:
      - date
      - ended_at
      - id
      - name
      - number
      - points
      - rank
      additionalProperties: true
    HighScoreList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/HighScore'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    Hint:
      type: object
      properties:
        length:
          type: integer
          description: The letters in the whole word.
          examples:
          - 5
        letters:
          type: string
          description: Those revealed so far, folded.
          examples:
          - qui
        path:
          type: array
          description: Cell numbers, counted row by row from 0. The tiles that show them.
          examples:
          - - 0
            - 1
            - 2
            - 3
          items:
            type: integer
      required:
      - length
      - letters
      - path
      additionalProperties: true
    Invitation:
      type: object
      properties:
        code:
          type: string
          description: Whoever has it and the group's id can join.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
      required:
      - code
      additionalProperties: true
    Joining:
      type: object
      properties:
        invitation:
          type: string
          maxLength: 256
          description: The group's code, in any case.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
      required:
      - invitation
      additionalProperties: false
    Language:
      type: object
      properties:
        id:
          type: string
          description: The language's id.
          examples:
          - en
        name:
          type: string
          description: Its name.
          examples:
          - English
        word_count:
          type: integer
          description: Words in its list.
          examples:
          - 254000
        knows_common:
          type: boolean
          description: Whether its list tells everyday words from rare ones. If not, all count as `common`.
        credit:
          type: string
          description: Where the list comes from, and its licence.
        letters:
          type: string
          description: The letters of a folded word.
          examples:
          - abcdefghijklmnopqrstuvwxyz
        foldings:
          type: object
          description: 'To fold text as the server does: trim it, normalise it to NFC, replace characters
            by this table, lower the case, and replace again.'
          examples:
          - é: e
          additionalProperties:
            type: string
      required:
      - credit
      - foldings
      - id
      - knows_common
      - letters
      - name
      - word_count
      additionalProperties: true
    LanguageList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Language'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    LanguageWithLicence:
      type: object
      properties:
        id:
          type: string
          description: The language's id.
          examples:
          - en
        name:
          type: string
          description: Its name.
          examples:
          - English
        word_count:
          type: integer
          description: Words in its list.
          examples:
          - 254000
        knows_common:
          type: boolean
          description: Whether its list tells everyday words from rare ones. If not, all count as `common`.
        credit:
          type: string
          description: Where the list comes from, and its licence.
        letters:
          type: string
          description: The letters of a folded word.
          examples:
          - abcdefghijklmnopqrstuvwxyz
        foldings:
          type: object
          description: 'To fold text as the server does: trim it, normalise it to NFC, replace characters
            by this table, lower the case, and replace again.'
          examples:
          - é: e
          additionalProperties:
            type: string
        licence:
          type:
          - string
          - 'null'
          description: The notices that go with its words and definitions, as plain text. Null if it has
            none.
      required:
      - credit
      - foldings
      - id
      - knows_common
      - letters
      - licence
      - name
      - word_count
      additionalProperties: true
    Leader:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        username:
          type: string
          description: What their profile is under.
          examples:
          - ann
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        rank:
          type: integer
          description: From 1, and never shared.
          examples:
          - 1
        rating:
          description: In this language.
          $ref: '#/components/schemas/Rating'
      required:
      - id
      - name
      - rank
      - rating
      - username
      additionalProperties: true
    LeaderList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Leader'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    Left:
      type: object
      properties:
        words:
          type: integer
          description: 'How many are unfound: focus words with that `goal`, or else common ones.'
          examples:
          - 12
        of:
          type: integer
          description: How many the board holds.
          examples:
          - 41
        by_length:
          type: object
          description: The unfound ones, for each length that the board has.
          examples:
          - '4': 9
            '7': 0
          additionalProperties:
            type: integer
        starts:
          type: array
          description: For each cell, how many start there. A word counts for its path in the solution.
            Empty while paused.
          examples:
          - - 2
            - 0
            - 5
            - 1
          items:
            type: integer
        uses:
          type: array
          description: For each cell, how many pass through it. At 0, every one can be traced without
            it. Empty while paused.
          examples:
          - - 2
            - 0
            - 5
            - 1
          items:
            type: integer
        bonus:
          type: array
          description: Your other words.
          examples:
          - - sapor
          items:
            type: string
      required:
      - bonus
      - by_length
      - of
      - starts
      - uses
      - words
      additionalProperties: true
    LogEntry:
      type: object
      properties:
        at:
          type: string
          description: When it was done.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        action:
          type: string
          description: What was done. One of `change_player`, `change_role`, `delete_player`, `recovery_code`,
            `close_reports`, `close_channel`, `delete_channel`, `invite`, `change_site`, `undo`, so far.
          examples:
          - change_player
          x-extensible-enum:
          - change_player
          - change_role
          - delete_player
          - recovery_code
          - close_reports
          - close_channel
          - delete_channel
          - invite
          - change_site
          - undo
        channel:
          type:
          - string
          - 'null'
          description: The id of the channel that it was done to.
        before:
          type:
          - object
          - 'null'
          description: Those of `name`, `username`, `barred`, `invited`, `admin` and `notice` that it
            changed, as they were. Null once its player has been deleted.
          additionalProperties: {}
        after:
          type:
          - object
          - 'null'
          description: The same, as it left them.
          additionalProperties: {}
        undone:
          type: boolean
          description: Whether it has been undone.
        id:
          type: string
          description: The entry's id.
          examples:
          - '12'
        admin:
          type:
          - string
          - 'null'
          description: The id of who did it. Null for one of the operator's commands.
        admin_name:
          type:
          - string
          - 'null'
          description: Their name.
          examples:
          - Ms Lee
        player:
          type:
          - string
          - 'null'
          description: The id of whom it was done to, or of the channel's host.
        player_name:
          type:
          - string
          - 'null'
          description: Their name.
          examples:
          - Ann
        can_undo:
          type: boolean
          description: Whether it is of a kind that can be undone, and has not been.
      required:
      - action
      - admin
      - admin_name
      - after
      - at
      - before
      - can_undo
      - channel
      - id
      - player
      - player_name
      - undone
      additionalProperties: true
    LogEntryList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/LogEntry'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    MadeReport:
      type: object
      properties:
        reason:
          type: string
          description: What for. One of `cheating`, `name`, `other`, so far.
          examples:
          - cheating
          x-extensible-enum:
          - cheating
          - name
          - other
        created_at:
          type: string
          description: When it was made.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        open:
          type: boolean
          description: Whether it waits for an administrator.
        id:
          type: string
          description: The report's id.
          examples:
          - '12'
        player:
          type: string
          description: The id of whom it is about.
          examples:
          - 7kq2m9x4c1vb
        text:
          type: string
          description: Any text at all, so never show it as markup. It may be empty.
        channel:
          type:
          - string
          - 'null'
          description: The channel's id, which may have closed since.
          examples:
          - euclidian
        round:
          type:
          - integer
          - 'null'
          description: The round's number.
          examples:
          - 7
      required:
      - channel
      - created_at
      - id
      - open
      - player
      - reason
      - round
      - text
      additionalProperties: true
    Match:
      type: object
      properties:
        number:
          type: integer
          description: A channel's matches count from 1.
          examples:
          - 1
        first_round:
          type: integer
          description: The number of its first round.
          examples:
          - 1
        last_round:
          type: integer
          description: That of its last, or of the latest that has begun.
          examples:
          - 5
        finished:
          type: boolean
          description: Whether its last review is over.
        winners:
          type: array
          description: Those ranked first, once it is finished and if anyone scored.
          items:
            $ref: '#/components/schemas/Winner'
        winning_teams:
          type: array
          description: Likewise.
          examples:
          - - Red
          items:
            type: string
      required:
      - finished
      - first_round
      - last_round
      - number
      - winners
      - winning_teams
      additionalProperties: true
    MatchEnded:
      type: object
      properties:
        number:
          type: integer
          description: The match's number.
          examples:
          - 1
      required:
      - number
      additionalProperties: true
    MatchEndedEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: match_ended
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/MatchEnded'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: The channel is `finished`. Read the match's standings.
    MatchList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Match'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    MatchPlace:
      type: object
      properties:
        number:
          type: integer
          description: A channel's matches count from 1.
          examples:
          - 1
        round:
          type: integer
          description: How many of its rounds have begun. 0 before the first.
          examples:
          - 2
        of:
          type: integer
          description: How many it has.
          examples:
          - 5
      required:
      - number
      - of
      - round
      additionalProperties: true
    Me:
      type: object
      properties:
        joined:
          type: boolean
          description: Whether you have a seat.
        playing:
          type: boolean
          description: Whether you have a seat and are in `round`.
        words:
          type: array
          description: Your words in `round`, in the order of entry.
          items:
            $ref: '#/components/schemas/Word'
      required:
      - joined
      - playing
      - words
      additionalProperties: true
    Member:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        role:
          type: string
          description: An owner runs the group and hosts its channels. One of `owner`, `member`, so far.
          examples:
          - owner
          x-extensible-enum:
          - owner
          - member
        managed:
          type: boolean
          description: Whether an owner made them. They sign in by a card.
      required:
      - id
      - managed
      - name
      - role
      additionalProperties: true
    MemberChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: Their name in this group, which is seen only there. Any script. Spaces around it
            are dropped.
          examples:
          - Ann B
        role:
          type: string
          enum:
          - owner
          - member
          description: A new role.
          examples:
          - owner
        group:
          type: string
          pattern: ^[a-z0-9][a-z0-9-]{0,63}$
          description: 'For a managed player: another group of yours, to move them to.'
      additionalProperties: false
    MemberList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Member'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    MemberProgress:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        words:
          type: array
          description: Each focus word that they have met.
          items:
            $ref: '#/components/schemas/WordProgress'
        weeks:
          type: array
          description: The same by week, in order.
          items:
            $ref: '#/components/schemas/WeekProgress'
      required:
      - id
      - name
      - weeks
      - words
      additionalProperties: true
    MemberProgressList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/MemberProgress'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    Missed:
      type: object
      properties:
        word:
          type: string
          description: Folded.
          examples:
          - solar
        display:
          type: string
          description: The dictionary's spelling.
          examples:
          - solar
        missed:
          type: integer
          description: How many of your boards held it unfound.
          examples:
          - 4
      required:
      - display
      - missed
      - word
      additionalProperties: true
    MissedList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Missed'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    ModeratedPlayer:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        username:
          type:
          - string
          - 'null'
          description: Null for a guest.
          examples:
          - ann.lee
        managed:
          type: boolean
          description: Whether a group's owner made them.
        admin:
          type: boolean
          description: Whether they are an administrator.
        barred:
          type: boolean
          description: Whether they are barred.
        invited:
          type: boolean
          description: Whether they count as invited by the operator.
      required:
      - admin
      - barred
      - id
      - invited
      - managed
      - name
      - username
      additionalProperties: true
    Moderation:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: A new name, which their high scores take too. Any script. Spaces around it are
            dropped.
          examples:
          - Ann
        username:
          type: string
          minLength: 3
          maxLength: 32
          description: Letters of any script, digits, dots, hyphens and underscores. No two accounts have
            usernames that differ only in case, accents or look-alike characters.
          examples:
          - ann.lee
        barred:
          type: boolean
          description: Barring also closes the reports about them.
        invited:
          type: boolean
          description: Whether they count as invited by the operator.
      additionalProperties: false
    NewChannel:
      type: object
      properties:
        private:
          type: boolean
          description: Left out of the list. Its id, which nobody can guess, invites. If left out, `false`.
          x-default: false
          examples:
          - false
        locked:
          type: boolean
          description: Refuses anyone who has never had a seat here. If left out, `false`.
          x-default: false
          examples:
          - false
        whole_list:
          type: boolean
          description: A match on dealt boards goes on beyond `rounds` until it has shown every focus
            word. If left out, `false`.
          x-default: false
          examples:
          - false
        teams:
          type:
          - array
          - 'null'
          maxItems: 20
          description: Two or more teams, or none. Newcomers fill the smallest. Teammates never cancel
            each other, and a word counts once for a team. Not with `table_size`.
          examples:
          - - Red
            - Blue
          items:
            type: string
            minLength: 1
            maxLength: 32
            description: A team's name. Any script. Spaces around it are dropped.
            examples:
            - Red
        focus_words:
          type:
          - array
          - 'null'
          maxItems: 200
          description: Words that count here even if the language lacks them. Each dealt board holds as
            many as it can of those not yet shown, which outranks `density` and `long_word`.
          examples:
          - - necessary
            - rhythm
          items:
            type: string
            maxLength: 64
        starts_at:
          type:
          - string
          - 'null'
          description: When its next match starts, at most a year from now. It needs no host then, whatever
            `start_seconds` is, and starts as soon as anyone comes. The host may start sooner.
          format: date-time
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: What the list of channels shows. Any script. Spaces around it are dropped.
          examples:
          - Friday night
        language:
          type: string
          description: By default, the caller's. An id from `GET /v1/languages`.
          examples:
          - en
        preset:
          type: string
          enum:
          - quince
          - boggly
          - puzzle
          - homework
          - race
          description: The rules to start from. By default, `quince`.
        group:
          type: string
          pattern: ^[a-z0-9][a-z0-9-]{0,63}$
          description: A group that you own. The channel is for its members, and its owners host it.
        rules:
          description: Only the rules that should differ.
          $ref: '#/components/schemas/RuleChanges'
        boards:
          type: array
          maxItems: 100
          description: Boards to play in turn, over and over, in place of dealt ones. Each is its 9, 16,
            25 or 36 tiles, row by row, in any letter case.
          examples:
          - - - QU
              - I
              - T
              - S
              - A
              - E
              - L
              - O
              - P
          items:
            type: array
            minItems: 9
            maxItems: 36
            items:
              type: string
        house_players:
          type: array
          maxItems: 8
          description: Rivals that the server plays, by level. They are bots, but `max_players` and `allow_bots`
            leave them out.
          examples:
          - - casual
          items:
            type: string
            enum:
            - novice
            - casual
            - expert
      required:
      - name
      additionalProperties: false
    NewContest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: What the calendar shows. Any script. Spaces around it are dropped.
          examples:
          - Week 3 spellings
        opens_at:
          type: string
          description: When it can first be played. A live one starts then. By default, now.
          format: date-time
        due_at:
          type: string
          description: Its deadline. A game under way ends then, and its words count.
          format: date-time
        repeat:
          type:
          - string
          - 'null'
          enum:
          - daily
          - weekly
          - monthly
          - null
          description: At the same times on the group's clock. The 31st falls on a short month's last
            day.
        preset:
          type: string
          enum:
          - quince
          - boggly
          - puzzle
          - homework
          - race
          description: The rules to start from. By default `quince`, which rejects unknown words unless
            the contest is live. With focus words, `homework`.
        rules:
          description: Only the rules that should differ.
          $ref: '#/components/schemas/RuleChanges'
        boards:
          type: array
          maxItems: 100
          description: Boards to play in turn, over and over, in place of dealt ones. Each is its 9, 16,
            25 or 36 tiles, row by row, in any letter case.
          examples:
          - - - QU
              - I
              - T
              - S
              - A
              - E
              - L
              - O
              - P
          items:
            type: array
            minItems: 9
            maxItems: 36
            items:
              type: string
        focus_words:
          type: array
          maxItems: 200
          description: Homework has as many boards as it takes for all to come up.
          examples:
          - - necessary
            - rhythm
          items:
            type: string
            maxLength: 64
        kind:
          type: string
          enum:
          - anytime
          - live
          description: '`anytime`, the default, is played on each member''s own clock, and `live` together
            in a channel.'
      required:
      - due_at
      - name
      additionalProperties: false
    NewGame:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: A name for this game alone. Without one it shows the player's, as that changes.
            Any script. Spaces around it are dropped.
          examples:
          - Ann
        number:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 2147483647
          description: A number gives the same board on every server, and is for practice. 0 or none picks
            one at random.
          examples:
          - 1997
        language:
          type: string
          description: By default, the caller's. An id from `GET /v1/languages`.
          examples:
          - en
        preset:
          type: string
          enum:
          - quince
          - boggly
          - puzzle
          - homework
          - race
          description: The rules to start from. By default, `boggly`.
        rules:
          description: Only the rules that should differ.
          $ref: '#/components/schemas/RuleChanges'
        board:
          type: array
          minItems: 9
          maxItems: 36
          description: 'A board of your own: its 9, 16, 25 or 36 tiles, in any letter case.'
          items:
            type: string
        daily:
          type: boolean
          description: Play today's board (by UTC), under the plain `boggly` rules. You get one attempt,
            and asking again returns that game.
        day:
          type: string
          format: date
          description: 'With the `puzzle` preset: play that day''s puzzle, which is the same for everyone.
            It is your own date, so any day from 1970 up to today in UTC+14. You get one attempt, and
            asking again returns that game.'
          examples:
          - '2027-01-15'
        focus_words:
          type: array
          maxItems: 200
          description: Words to practise. The board holds as many as fit, and they count even if the dictionary
            lacks them.
          examples:
          - - necessary
            - rhythm
          items:
            type: string
            maxLength: 64
        challenge:
          type: string
          pattern: ^[a-z0-9][a-z0-9-]{0,63}$
          description: Take up a challenge. It brings its own board, language and rules. If you have an
            unfinished game of it, you get that one.
        contest:
          type: string
          pattern: ^[a-z0-9][a-z0-9-]{0,63}$
          description: 'Play a contest: your game under way there, or one on your next board.'
      additionalProperties: false
    NewGroup:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: What its members see. Any script. Spaces around it are dropped.
          examples:
          - Class 4b
        kind:
          type: string
          enum:
          - friends
          - class
          - club
          description: '`friends` get a daily board at once. A `class` is family-safe, and its owners
            need accounts.'
          examples:
          - friends
        language:
          type: string
          description: Of its contests. By default, the caller's. An id from `GET /v1/languages`.
          examples:
          - en
        time_zone:
          type: string
          description: An IANA name. Repeats and dates go by this clock. If left out, `"UTC"`.
          examples:
          - Europe/Berlin
          x-default: UTC
      required:
      - kind
      - name
      additionalProperties: false
    NewMember:
      type: object
      properties:
        card:
          type: string
          description: Ten characters that sign them in. It is shown only here.
          examples:
          - 7KQ2M9X4C1
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
      required:
      - card
      - id
      - name
      additionalProperties: true
    NewMemberList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/NewMember'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    NewMembers:
      type: object
      properties:
        names:
          type: array
          minItems: 1
          maxItems: 200
          description: A managed player is made for each.
          examples:
          - - Ann B
            - Bob
          items:
            type: string
            minLength: 1
            maxLength: 32
            description: A pupil's name. Any script. Spaces around it are dropped.
            examples:
            - Ann B
      required:
      - names
      additionalProperties: false
    NewPlayer:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: What others see. It need not be unique. Any script. Spaces around it are dropped.
          examples:
          - Ann
        language:
          type: string
          description: The default for what this player creates. An id from `GET /v1/languages`. If left
            out, `"en"`.
          examples:
          - en
          x-default: en
        bot:
          type: boolean
          description: A program says true. It never changes. If left out, `false`.
          x-default: false
          examples:
          - false
        invitation:
          type: string
          maxLength: 100
          description: Needed on an invited server, and ignored on an open one. The operator's invitation,
            a group's, which also joins that group, or a channel's code.
      required:
      - name
      additionalProperties: false
    NewQrCode:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 200
          pattern: ^[ -~]*$
          description: A link.
          examples:
          - http://192.168.1.20:8000/
      required:
      - text
      additionalProperties: false
    NewReport:
      type: object
      properties:
        player:
          type: string
          pattern: ^[a-z0-9][a-z0-9-]{0,63}$
          description: Whom you report.
        reason:
          type: string
          enum:
          - cheating
          - name
          - other
          description: What for.
          examples:
          - name
        text:
          type: string
          maxLength: 500
          description: What happened.
        channel:
          type: string
          pattern: ^[a-z0-9][a-z0-9-]{0,63}$
          description: Where, if in a channel that you may read.
        round:
          type: integer
          minimum: 1
          maximum: 999999999
          description: The round of that channel. Their sheet of it is attached.
          examples:
          - 7
      required:
      - player
      - reason
      additionalProperties: false
    NewSession:
      type: object
      properties:
        username:
          type: string
          maxLength: 256
          description: In any case. Send it with `password`.
          examples:
          - ann.lee
        password:
          type: string
          minLength: 0
          maxLength: 256
          description: The account's password.
          examples:
          - plum tree at noon
          format: password
        code:
          type: string
          maxLength: 256
          description: A device code, in place of the other two.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
        card:
          type: string
          maxLength: 256
          description: A managed player's card, in any case, in place of the others.
          examples:
          - 7KQ2M9X4C1
      additionalProperties: false
    NewToken:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: What it is for. Only you see it. Any script. Spaces around it are dropped.
          examples:
          - My bot
        scopes:
          type: array
          minItems: 1
          maxItems: 3
          description: What it may do. Each operation says which it needs.
          examples:
          - - play
          items:
            type: string
            enum:
            - read
            - play
            - host
      required:
      - name
      - scopes
      additionalProperties: false
    NoData:
      type: object
      properties: {}
      additionalProperties: true
    OfRound:
      type: object
      properties:
        number:
          type: integer
          description: The round's number.
          examples:
          - 7
      required:
      - number
      additionalProperties: true
    OpenReport:
      type: object
      properties:
        reason:
          type: string
          description: What for. One of `cheating`, `name`, `other`, so far.
          examples:
          - cheating
          x-extensible-enum:
          - cheating
          - name
          - other
        created_at:
          type: string
          description: When it was made.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        open:
          type: boolean
          description: Whether it waits for an administrator.
        id:
          type: string
          description: The report's id.
          examples:
          - '12'
        player:
          type: string
          description: The id of whom it is about.
          examples:
          - 7kq2m9x4c1vb
        text:
          type: string
          description: Any text at all, so never show it as markup. It may be empty.
        channel:
          type:
          - string
          - 'null'
          description: The channel's id, which may have closed since.
          examples:
          - euclidian
        round:
          type:
          - integer
          - 'null'
          description: The round's number.
          examples:
          - 7
        reporter:
          type: string
          description: The id of who made it.
          examples:
          - b3nc4m8q1t6w
        reporter_name:
          type:
          - string
          - 'null'
          description: Their name. Null if they have just been deleted.
          examples:
          - Bob
        sheet:
          description: Of that round. For cheating with no round named, of their best ranked game.
          anyOf:
          - $ref: '#/components/schemas/ReportedSheet'
          - type: 'null'
      required:
      - channel
      - created_at
      - id
      - open
      - player
      - reason
      - reporter
      - reporter_name
      - round
      - sheet
      - text
      additionalProperties: true
    OpenedChannel:
      type: object
      properties:
        channel:
          type: string
          description: The channel's id.
          examples:
          - x7v2kd9b3nc4m8q1t6w5hr
      required:
      - channel
      additionalProperties: true
    PastRound:
      type: object
      properties:
        number:
          type: integer
          description: The round's number.
          examples:
          - 7
        ended_at:
          type: string
          description: When play ended.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        voided:
          type: boolean
          description: Whether the server failed to deal or score it.
        winners:
          type: array
          description: Those ranked first. Nobody, if nobody scored.
          items:
            $ref: '#/components/schemas/Winner'
      required:
      - ended_at
      - number
      - voided
      - winners
      additionalProperties: true
    PastRoundList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/PastRound'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    Person:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        bot:
          type: boolean
          description: Whether a program plays.
      required:
      - bot
      - id
      - name
      additionalProperties: true
    Played:
      type: object
      properties:
        kind:
          type: string
          description: A channel's round, a solo game, or a contest's board. One of `round`, `game`, `contest`,
            so far.
          examples:
          - round
          x-extensible-enum:
          - round
          - game
          - contest
        channel:
          type:
          - string
          - 'null'
          description: The channel's id, which may have closed since.
          examples:
          - euclidian
        channel_name:
          type:
          - string
          - 'null'
          description: Null for a game, and once the channel has closed.
          examples:
          - Euclidian
        round:
          type:
          - integer
          - 'null'
          description: The round's number.
          examples:
          - 7
        game:
          type:
          - string
          - 'null'
          description: The game's id.
        contest:
          type:
          - string
          - 'null'
          description: The id of the contest that it was played in.
        challenge:
          type:
          - string
          - 'null'
          description: The id of the challenge that the game took up.
        name:
          type:
          - string
          - 'null'
          description: The game's own name, or else the player's.
          examples:
          - Ann
        language:
          type: string
          description: The language's id.
          examples:
          - en
        ended_at:
          type: string
          description: When play ended.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        points:
          type: integer
          description: What they scored.
          examples:
          - 14
        verified_points:
          type:
          - integer
          - 'null'
          description: Those from dictionary words. Null for some old rounds.
          examples:
          - 12
        rank:
          type: integer
          description: From 1.
          examples:
          - 2
        players:
          type: integer
          description: How many played it, house players and recordings too.
          examples:
          - 6
        word_count:
          type: integer
          description: How many words they entered.
          examples:
          - 12
        common_found:
          type: integer
          description: How many of the board's common words they found.
          examples:
          - 11
        common_total:
          type: integer
          description: How many it held.
          examples:
          - 60
        rating:
          type:
          - integer
          - 'null'
          description: Their rating after it, if it was rated.
          examples:
          - 1532
      required:
      - challenge
      - channel
      - channel_name
      - common_found
      - common_total
      - contest
      - ended_at
      - game
      - kind
      - language
      - name
      - players
      - points
      - rank
      - rating
      - round
      - verified_points
      - word_count
      additionalProperties: true
    PlayedList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Played'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    PlayedWithWords:
      type: object
      properties:
        kind:
          type: string
          description: A channel's round, a solo game, or a contest's board. One of `round`, `game`, `contest`,
            so far.
          examples:
          - round
          x-extensible-enum:
          - round
          - game
          - contest
        channel:
          type:
          - string
          - 'null'
          description: The channel's id, which may have closed since.
          examples:
          - euclidian
        channel_name:
          type:
          - string
          - 'null'
          description: Null for a game, and once the channel has closed.
          examples:
          - Euclidian
        round:
          type:
          - integer
          - 'null'
          description: The round's number.
          examples:
          - 7
        game:
          type:
          - string
          - 'null'
          description: The game's id.
        contest:
          type:
          - string
          - 'null'
          description: The id of the contest that it was played in.
        challenge:
          type:
          - string
          - 'null'
          description: The id of the challenge that the game took up.
        name:
          type:
          - string
          - 'null'
          description: The game's own name, or else the player's.
          examples:
          - Ann
        language:
          type: string
          description: The language's id.
          examples:
          - en
        ended_at:
          type: string
          description: When play ended.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        points:
          type: integer
          description: What they scored.
          examples:
          - 14
        verified_points:
          type:
          - integer
          - 'null'
          description: Those from dictionary words. Null for some old rounds.
          examples:
          - 12
        rank:
          type: integer
          description: From 1.
          examples:
          - 2
        players:
          type: integer
          description: How many played it, house players and recordings too.
          examples:
          - 6
        word_count:
          type: integer
          description: How many words they entered.
          examples:
          - 12
        common_found:
          type: integer
          description: How many of the board's common words they found.
          examples:
          - 11
        common_total:
          type: integer
          description: How many it held.
          examples:
          - 60
        rating:
          type:
          - integer
          - 'null'
          description: Their rating after it, if it was rated.
          examples:
          - 1532
        words:
          type: array
          description: In the order of entry.
          examples:
          - - quite
            - trap
          items:
            type: string
      required:
      - challenge
      - channel
      - channel_name
      - common_found
      - common_total
      - contest
      - ended_at
      - game
      - kind
      - language
      - name
      - players
      - points
      - rank
      - rating
      - round
      - verified_points
      - word_count
      - words
      additionalProperties: true
    Player:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        bot:
          type: boolean
          description: Whether a program plays.
        language:
          type: string
          description: The default for what this player creates.
          examples:
          - en
        username:
          type:
          - string
          - 'null'
          description: Null for a guest, who has no account.
          examples:
          - ann.lee
        managed:
          type: boolean
          description: Whether a group's owner made them. They sign in by a card.
        in_groups:
          type: boolean
          description: False until they are in a group, so their agenda need not be read.
        profile_hidden:
          type: boolean
          description: Whether their account has no public profile, and is on no leaderboard.
        admin:
          type: boolean
          description: Whether they are an administrator of this server.
        barred:
          type: boolean
          description: Whether an administrator has taken them out of public channels and tables.
        invited:
          type: boolean
          description: Whether the operator invited them, which matters only on an invited server. An
            account that was made while the server was open counts.
      required:
      - admin
      - barred
      - bot
      - id
      - in_groups
      - invited
      - language
      - managed
      - name
      - profile_hidden
      - username
      additionalProperties: true
    PlayerChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: A new name. Any script. Spaces around it are dropped.
          examples:
          - Annie
        language:
          type: string
          description: A new default language. An id from `GET /v1/languages`.
          examples:
          - en
        profile_hidden:
          type: boolean
          description: Whether their account has no public profile, and is on no leaderboard.
      additionalProperties: false
    PlayerJoined:
      type: object
      properties:
        player:
          description: Who it is.
          $ref: '#/components/schemas/Person'
        team:
          type:
          - string
          - 'null'
          description: Null if the channel has no teams.
          examples:
          - Red
        playing:
          type: boolean
          description: Whether they are in the current round, as one who comes back may be.
        word_count:
          type: integer
          description: Words on their list in that round.
          examples:
          - 0
        total_points:
          type: integer
          description: Their running total in this channel.
          examples:
          - 0
      required:
      - player
      - playing
      - team
      - total_points
      - word_count
      additionalProperties: true
    PlayerJoinedEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: player_joined
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerJoined'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: Someone took a seat.
    PlayerLeft:
      type: object
      properties:
        player:
          description: Who it is.
          $ref: '#/components/schemas/Person'
        reason:
          type: string
          description: Why. One of `left`, `lapsed`, `removed`, so far.
          examples:
          - left
          x-extensible-enum:
          - left
          - lapsed
          - removed
      required:
      - player
      - reason
      additionalProperties: true
    PlayerLeftEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: player_left
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerLeft'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: Someone gave up or lost their seat.
    PlayerReport:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        team:
          type:
          - string
          - 'null'
          description: The team of their latest round.
          examples:
          - Red
        rounds:
          type: integer
          description: How many rounds they played.
          examples:
          - 5
        points:
          type: integer
          description: The sum of those.
          examples:
          - 41
        words:
          type: array
          description: All that they entered.
          items:
            $ref: '#/components/schemas/ReportedWord'
        focus_found:
          type: array
          description: The focus words that they found.
          examples:
          - - rhythm
          items:
            type: string
        focus_missed:
          type: array
          description: Those that were on their boards, and that they never found.
          examples:
          - - yacht
          items:
            type: string
      required:
      - focus_found
      - focus_missed
      - id
      - name
      - points
      - rounds
      - team
      - words
      additionalProperties: true
    PlayerWithToken:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        bot:
          type: boolean
          description: Whether a program plays.
        language:
          type: string
          description: The default for what this player creates.
          examples:
          - en
        username:
          type:
          - string
          - 'null'
          description: Null for a guest, who has no account.
          examples:
          - ann.lee
        managed:
          type: boolean
          description: Whether a group's owner made them. They sign in by a card.
        in_groups:
          type: boolean
          description: False until they are in a group, so their agenda need not be read.
        profile_hidden:
          type: boolean
          description: Whether their account has no public profile, and is on no leaderboard.
        admin:
          type: boolean
          description: Whether they are an administrator of this server.
        barred:
          type: boolean
          description: Whether an administrator has taken them out of public channels and tables.
        invited:
          type: boolean
          description: Whether the operator invited them, which matters only on an invited server. An
            account that was made while the server was open counts.
        token:
          type: string
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
      required:
      - admin
      - barred
      - bot
      - id
      - in_groups
      - invited
      - language
      - managed
      - name
      - profile_hidden
      - token
      - username
      additionalProperties: true
    Preset:
      type: object
      properties:
        id:
          type: string
          description: The preset's id.
          examples:
          - quince
        name:
          type: string
          description: Its name.
          examples:
          - Quince
        rules:
          description: Its rules.
          $ref: '#/components/schemas/Rules'
      required:
      - id
      - name
      - rules
      additionalProperties: true
    PresetList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Preset'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    Problem:
      type: object
      properties:
        type:
          type: string
          description: 'Always `about:blank`: read `code`.'
          examples:
          - about:blank
        title:
          type: string
          description: The name of the HTTP status.
          examples:
          - Conflict
        status:
          type: integer
          description: The HTTP status.
          examples:
          - 409
        code:
          type: string
          description: What went wrong. It never changes, so branch on this. One of `malformed_json`,
            `bad_request`, `unauthorized`, `forbidden`, `invitation_needed`, `not_joined`, `not_in_round`,
            `bots_not_allowed`, `removed`, `channel_locked`, `not_found`, `method_not_allowed`, `too_slow`,
            `round_closed`, `results_pending`, `round_voided`, `not_deletable`, `channel_full`, `game_paused`,
            `game_over`, `voting_closed`, `round_under_way`, `nobody_seated`, `day_not_over`, `contest_not_open`,
            `contest_played`, `group_full`, `last_owner`, `cannot_undo`, `username_taken`, `too_large`,
            `unsupported_media_type`, `range_not_satisfiable`, `invalid`, `too_complex`, `rate_limited`,
            `internal`, `unavailable`, `no_archive`, so far.
          examples:
          - malformed_json
          x-extensible-enum:
          - malformed_json
          - bad_request
          - unauthorized
          - forbidden
          - invitation_needed
          - not_joined
          - not_in_round
          - bots_not_allowed
          - removed
          - channel_locked
          - not_found
          - method_not_allowed
          - too_slow
          - round_closed
          - results_pending
          - round_voided
          - not_deletable
          - channel_full
          - game_paused
          - game_over
          - voting_closed
          - round_under_way
          - nobody_seated
          - day_not_over
          - contest_not_open
          - contest_played
          - group_full
          - last_owner
          - cannot_undo
          - username_taken
          - too_large
          - unsupported_media_type
          - range_not_satisfiable
          - invalid
          - too_complex
          - rate_limited
          - internal
          - unavailable
          - no_archive
        detail:
          type: string
          description: What to do about it, for a person to read.
        reason:
          type: string
          description: |-
            The exact cause, from which a client can word the error itself. It is one of these, whose `values` stand in braces, or else the same as `code`. With `invalid`, it is for the first field in `errors`.

            | `reason` | `code` | `detail` |
            | --- | --- | --- |
            | `wrong_password` | `unauthorized` | That username and password do not go together. |
            | `wrong_recovery_code` | `unauthorized` | That username and code do not go together. |
            | `wrong_device_code` | `unauthorized` | That code is wrong, used up or too old. |
            | `wrong_current_password` | `forbidden` | `current_password` is missing or wrong. |
            | `scope_needed` | `forbidden` | This needs a token with the scope `{scope}`. |
            | `session_needed` | `forbidden` | No token with scopes may do this. Sign in instead. |
            | `too_many_tokens` | `rate_limited` | You have {most} tokens. End one first. |
            | `bad_username` | `invalid` | Must be {least} to {most} letters, digits, dots, hyphens or underscores. |
            | `password_too_short` | `invalid` | Must hold at least {least} characters. |
            | `password_too_long` | `invalid` | Must hold at most {most} characters. |
            | `too_many_guesses` | `rate_limited` | Too many wrong tries. Wait a while. |
            | `not_a_voter` | `forbidden` | Only those who played this round may vote on its words. |
            | `own_word` | `forbidden` | You cannot vote on your own word. |
            | `own_team` | `forbidden` | You cannot vote on your own team's word. |
            | `other_table` | `forbidden` | Only those at that word's table may vote on it. |
            | `round_not_started` | `not_found` | That round has not started. Wait for its round_started event. |
            | `round_not_kept` | `not_found` | The server has no results of that round. |
            | `not_questionable` | `not_found` | That word is not one of this round's questionable words. |
            | `not_entered` | `not_found` | Nobody entered that word in this round. |
            | `no_such_match` | `not_found` | This channel has no such match. |
            | `no_such_code` | `not_found` | No channel has that code. One lasts two hours. |
            | `file_damaged` | `invalid` | It is damaged, too large or of an unknown kind. Save it as text, .xlsx, .docx or PDF. |
            | `file_locked` | `invalid` | It is locked with a password. Save a copy without one. |
            | `file_without_text` | `invalid` | It holds no text. A scan or a photo cannot be read, so type the words. |
            | `not_seated` | `not_found` | That player has no seat here. |
            | `house_player` | `not_found` | That is a house player. Change `house_players` instead. |
            | `never_seated` | `not_found` | That player has never had a seat here. |
            | `no_such_challenge` | `not_found` | There is no such challenge. |
            | `challenge_expired` | `not_found` | That challenge is over. One lasts 30 days. |
            | `no_such_account` | `not_found` | Nobody has that username. |
            | `no_such_taker` | `not_found` | That player has no game of this challenge. |
            | `no_such_language` | `not_found` | This server has no such language. See /v1/languages. |
            | `no_such_word` | `not_found` | The language's list has no such word. |
            | `game_unfinished` | `results_pending` | Finish the game first. |
            | `name_empty` | `invalid` | Must hold 1 to {most} characters, and is empty. |
            | `name_too_long` | `invalid` | Must hold 1 to {most} characters, and is longer. |
            | `name_unprintable` | `invalid` | Must not hold control or direction-override characters. |
            | `name_invisible` | `invalid` | Must hold something that can be seen. |
            | `name_offensive` | `invalid` | Holds a word that is offensive in some language. Choose another name. |
            | `name_reserved` | `invalid` | Could be taken for someone who runs this server. Choose another name. |
            | `out_of_range` | `invalid` | Must be greater than or equal to {least} and less than or equal to {most}. |
            | `too_many` | `invalid` | Send at most {most}. |
            | `unknown_language` | `invalid` | This server has no such language. It has: {known}. |
            | `language_removed` | `invalid` | This server no longer has {language}. Name another. |
            | `bad_tile` | `invalid` | Board {board}: Tile {tile} is {text}, but a tile is one or two letters of {language}, or #. |
            | `bad_board_size` | `invalid` | A board has 9, 16, 25 or 36 tiles, not {tiles} as board {board} has. |
            | `needs_written_board` | `invalid` | Dice come in sizes 4, 5 and 6. Write a 3×3 board. |
            | `needs_timer` | `invalid` | Only a solo game can be untimed. |
            | `solo_only` | `invalid` | Only a solo game can have a goal or hints. A channel can have the goal `common`, with `shared_words: first`. |
            | `first_needs_channel` | `invalid` | A word can go to its first finder only in a channel, where all play at once. |
            | `first_needs_rules` | `invalid` | `shared_words: first` needs `unknown_words: reject`, no `deletable` and no `table_size`. |
            | `puzzle_has_fixed_rules` | `invalid` | A day's puzzle takes the `puzzle` preset, with its rules as they are. |
            | `no_such_day` | `invalid` | There is a puzzle for each day from {first} to {last}. |
            | `nothing_to_find` | `invalid` | This board holds no common word, so it has no goal. |
            | `needs_focus_words` | `invalid` | The goal `focus` needs at least one focus word. |
            | `board_in_play` | `invalid` | This board is too like one that a channel of yours is playing. Wait for it. |
            | `no_hints` | `forbidden` | This game's rules give no hints. |
            | `nothing_left` | `forbidden` | Every word that there was to find has been found. |
            | `puzzle_day_not_over` | `day_not_over` | Others are still playing this puzzle. Try when its day is over everywhere. |
            | `daily_has_fixed_rules` | `invalid` | The daily game keeps the plain boggly rules. Leave this out. |
            | `board_chosen_twice` | `invalid` | Cannot go with `{other}`, because each chooses the board. Send one. |
            | `board_made_to_order` | `invalid` | Cannot go with the `{rule}` rule, because each chooses the board. Send one. |
            | `cannot_be_rated` | `invalid` | A rated channel keeps the quince rules of play on dealt boards, with no teams or focus words. |
            | `time_in_past` | `invalid` | That time has passed. Choose a later one. |
            | `time_too_far` | `invalid` | Must be at most {days} days from now. |
            | `teams_and_tables` | `invalid` | A channel has teams or tables, not both. |
            | `one_team` | `invalid` | Name at least two teams, or none. |
            | `same_team_twice` | `invalid` | Two teams are called {team}. |
            | `no_such_team` | `invalid` | This channel has no such team. |
            | `focus_not_letters` | `invalid` | {word} cannot be on a board: it is not one word in letters of {language}. |
            | `focus_too_short` | `invalid` | {word} is too short: under these rules a word has at least {least} letters. |
            | `focus_too_long` | `invalid` | {word} cannot fit: the board has {most} tiles. |
            | `focus_offensive` | `invalid` | {word} is a word that this channel does not show. |
            | `no_such_host` | `invalid` | There is no such player, or they were removed. |
            | `host_is_busy` | `invalid` | That player hosts {most} channels already. |
            | `key_reused` | `invalid` | This key was used for another request. Make a new one for each. |
            | `too_many_channels` | `rate_limited` | You host {most} channels. Close one, or hand it over, first. |
            | `too_many_seats` | `channel_full` | One address may hold {most} seats here. Make a channel of your own. |
            | `too_many_games` | `rate_limited` | You have {most} unfinished games. Give one up first. |
            | `too_many_streams` | `rate_limited` | There are {most} event streams open for {holder}. Close one first. |
            | `storage_full` | `unavailable` | The server's storage is nearly full, so it takes nothing new. Play goes on. |
            | `no_storage_left` | `unavailable` | The server's storage is full, so nothing was saved. Reading still works. |
            | `address_over_share` | `rate_limited` | Your address has used its whole quota of storage. End games or close channels. |
            | `player_over_share` | `rate_limited` | You have used your whole quota of storage. End games or close channels. |
            | `channel_over_share` | `rate_limited` | Whoever made this channel has used their whole quota of storage, so it starts no round. |
            | `too_much_archived` | `rate_limited` | You, or your address, have played more than the archive takes in a day. |
            | `report_too_large` | `invalid` | These rounds hold over {most} MB of results. Ask for one match. |
            | `archive_away` | `unavailable` | The database is out of reach just now. Play goes on. |
            | `wrong_archive` | `unavailable` | This lobby is not connected to the server's archive. Its operator should check QUINCE_DATABASE_URL. |
            | `old_archive` | `unavailable` | The server's database is an old copy, and lacks what was played since. Its operator should see `quince status`. |
            | `managed_player` | `forbidden` | A player who signs in by a card cannot do this. Ask your group's owner. |
            | `wrong_card` | `unauthorized` | That card is wrong, or has been replaced. |
            | `not_an_owner` | `forbidden` | Only an owner of the group may do this. |
            | `needs_account` | `forbidden` | An owner of a class needs an account. Make one first. |
            | `not_managed` | `forbidden` | That member has no card: they came by invitation. |
            | `wrong_invitation` | `not_found` | That invitation is wrong, or has been replaced. |
            | `no_such_member` | `not_found` | That player is not in this group. |
            | `no_such_group` | `invalid` | You own no such group. |
            | `no_such_zone` | `invalid` | Not a time zone. Write it like Europe/Berlin. |
            | `cannot_own` | `invalid` | A player with a card cannot be an owner, nor can a guest own a class. |
            | `last_owner` | `last_owner` | You are the last owner of {group}. Make another, or delete the group. |
            | `group_full` | `group_full` | A group has at most {most} members. |
            | `too_many_groups` | `rate_limited` | You are in {most} groups. Leave one first. |
            | `too_many_contests` | `rate_limited` | This group has {most} contests that have not closed. Delete one first. |
            | `due_before_opening` | `invalid` | Must be later than `opens_at`. |
            | `opens_before_last` | `invalid` | Must be after the occurrence before this one opens. |
            | `no_focus_word_on_board` | `invalid` | Board {board} holds none of the focus words. |
            | `range_backwards` | `invalid` | Must not be before `from`. |
            | `contest_begun` | `invalid` | Someone has begun this contest, so only its name, deadline and repeat can change. |
            | `contest_closed` | `contest_not_open` | This contest is over. |
            | `contest_is_live` | `contest_not_open` | This contest is played in its channel. Join that. |
            | `contest_not_closed` | `results_pending` | This has to wait until the contest closes. |
            | `no_such_board` | `not_found` | That contest has no such board, or nobody played it. |
            | `board_in_contest` | `invalid` | This board is too like one in an open contest of yours. Wait until that closes. |
            | `bad_invitation` | `invitation_needed` | That invitation is wrong, used up or too old. |
            | `not_invited` | `forbidden` | This is for those whom the server's operator has invited. Ask them. |
            | `barred` | `forbidden` | An administrator has barred you from public channels. |
            | `not_an_admin` | `forbidden` | Only an administrator of this server may do this. |
            | `is_an_admin` | `forbidden` | That player is an administrator. Only the operator's commands do this to one. |
            | `standing_channel` | `forbidden` | That is a standing channel, and always exists. |
            | `no_such_player` | `not_found` | There is no such player. |
            | `has_no_account` | `not_found` | That player has no account. |
            | `own_report` | `invalid` | You cannot report yourself. |
            | `too_many_reports` | `rate_limited` | You have {most} open reports. Wait until they have been read. |
            | `no_board_in_time` | `unavailable` | No solver dealt a board in time. No game was started. |
            | `not_scored_yet` | `unavailable` | It is kept, but no scorer has counted it yet. |
          x-extensible-enum:
          - malformed_json
          - bad_request
          - unauthorized
          - forbidden
          - invitation_needed
          - not_joined
          - not_in_round
          - bots_not_allowed
          - removed
          - channel_locked
          - not_found
          - method_not_allowed
          - too_slow
          - round_closed
          - results_pending
          - round_voided
          - not_deletable
          - channel_full
          - game_paused
          - game_over
          - voting_closed
          - round_under_way
          - nobody_seated
          - day_not_over
          - contest_not_open
          - contest_played
          - group_full
          - last_owner
          - cannot_undo
          - username_taken
          - too_large
          - unsupported_media_type
          - range_not_satisfiable
          - invalid
          - too_complex
          - rate_limited
          - internal
          - unavailable
          - no_archive
          - wrong_password
          - wrong_recovery_code
          - wrong_device_code
          - wrong_current_password
          - scope_needed
          - session_needed
          - too_many_tokens
          - bad_username
          - password_too_short
          - password_too_long
          - too_many_guesses
          - not_a_voter
          - own_word
          - own_team
          - other_table
          - round_not_started
          - round_not_kept
          - not_questionable
          - not_entered
          - no_such_match
          - no_such_code
          - file_damaged
          - file_locked
          - file_without_text
          - not_seated
          - house_player
          - never_seated
          - no_such_challenge
          - challenge_expired
          - no_such_account
          - no_such_taker
          - no_such_language
          - no_such_word
          - game_unfinished
          - name_empty
          - name_too_long
          - name_unprintable
          - name_invisible
          - name_offensive
          - name_reserved
          - out_of_range
          - too_many
          - unknown_language
          - language_removed
          - bad_tile
          - bad_board_size
          - needs_written_board
          - needs_timer
          - solo_only
          - first_needs_channel
          - first_needs_rules
          - puzzle_has_fixed_rules
          - no_such_day
          - nothing_to_find
          - needs_focus_words
          - board_in_play
          - no_hints
          - nothing_left
          - puzzle_day_not_over
          - daily_has_fixed_rules
          - board_chosen_twice
          - board_made_to_order
          - cannot_be_rated
          - time_in_past
          - time_too_far
          - teams_and_tables
          - one_team
          - same_team_twice
          - no_such_team
          - focus_not_letters
          - focus_too_short
          - focus_too_long
          - focus_offensive
          - no_such_host
          - host_is_busy
          - key_reused
          - too_many_channels
          - too_many_seats
          - too_many_games
          - too_many_streams
          - storage_full
          - no_storage_left
          - address_over_share
          - player_over_share
          - channel_over_share
          - too_much_archived
          - report_too_large
          - archive_away
          - wrong_archive
          - old_archive
          - managed_player
          - wrong_card
          - not_an_owner
          - needs_account
          - not_managed
          - wrong_invitation
          - no_such_member
          - no_such_group
          - no_such_zone
          - cannot_own
          - last_owner
          - group_full
          - too_many_groups
          - too_many_contests
          - due_before_opening
          - opens_before_last
          - no_focus_word_on_board
          - range_backwards
          - contest_begun
          - contest_closed
          - contest_is_live
          - contest_not_closed
          - no_such_board
          - board_in_contest
          - bad_invitation
          - not_invited
          - barred
          - not_an_admin
          - is_an_admin
          - standing_channel
          - no_such_player
          - has_no_account
          - own_report
          - too_many_reports
          - no_board_in_time
          - not_scored_yet
        values:
          type: object
          description: The reason's values, each a text or a number. With `invalid`, also `field`.
          examples:
          - field: name
            most: 32
          additionalProperties: {}
        errors:
          type: object
          description: 'With `invalid`: what is wrong, by field.'
          examples:
          - name:
            - Must be text.
          additionalProperties:
            type: array
            items:
              type: string
      required:
      - code
      - detail
      - reason
      - status
      - title
      - type
      - values
      additionalProperties: true
    Profile:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        username:
          type: string
          description: What their profile is under.
          examples:
          - ann
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        rounds:
          type: integer
          description: Rounds played in channels.
          examples:
          - 40
        games:
          type: integer
          description: Solo games finished.
          examples:
          - 12
        wins:
          type: integer
          description: Rounds in which they ranked first and scored.
          examples:
          - 9
        words:
          type: integer
          description: Dictionary words found.
          examples:
          - 700
        points:
          type: integer
          description: Points scored.
          examples:
          - 640
        common_found:
          type: integer
          description: Common words found.
          examples:
          - 610
        common_total:
          type: integer
          description: Common words that their boards held.
          examples:
          - 4100
        best_round:
          type: integer
          description: The most verified points in a round.
          examples:
          - 38
        best_game:
          type: integer
          description: The most verified points in a solo game without hints.
          examples:
          - 51
        most_words:
          type: integer
          description: The most dictionary words on one board.
          examples:
          - 33
        best_word:
          type:
          - string
          - 'null'
          description: The first of `best_words`.
          examples:
          - quinces
        best_words:
          type: array
          description: Their ten longest.
          items:
            $ref: '#/components/schemas/BestWord'
        streak:
          type: integer
          description: Days in a row with play, by UTC, up to today or yesterday.
          examples:
          - 3
        longest_streak:
          type: integer
          description: The most that there have been.
          examples:
          - 11
        rating:
          description: In the language asked for, or else the player's own.
          anyOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
        languages:
          type: array
          description: Those that they have played.
          examples:
          - - de
            - en
          items:
            type: string
        language:
          type: string
          description: Their own language.
          examples:
          - en
        history:
          type: array
          description: Their latest 100, with no channel, round or game named.
          items:
            $ref: '#/components/schemas/Played'
      required:
      - best_game
      - best_round
      - best_word
      - best_words
      - common_found
      - common_total
      - games
      - history
      - id
      - language
      - languages
      - longest_streak
      - most_words
      - name
      - points
      - rating
      - rounds
      - streak
      - username
      - wins
      - words
      additionalProperties: true
    Progress:
      type: object
      properties:
        number:
          type: integer
          description: The round's number.
          examples:
          - 7
        word_counts:
          type: object
          description: By player id.
          examples:
          - 7kq2m9x4c1vb: 12
          additionalProperties:
            type: integer
      required:
      - number
      - word_counts
      additionalProperties: true
    ProgressEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: progress
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/Progress'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: Word counts have changed. At most one a second.
    PuzzleDay:
      type: object
      properties:
        day:
          type: string
          description: The puzzle's date.
          examples:
          - '2027-01-15'
        language:
          type: string
          description: The language's id.
          examples:
          - en
        game:
          type: string
          description: The id of your game of it.
          examples:
          - c4m8q1x7v2kd9b3n
        state:
          type: string
          description: That game's. One of `playing`, `paused`, `finished`, so far.
          examples:
          - playing
          x-extensible-enum:
          - playing
          - paused
          - finished
        solved:
          type: boolean
          description: Whether you found every common word.
        found:
          type: integer
          description: How many you found.
          examples:
          - 29
        of:
          type: integer
          description: How many it holds.
          examples:
          - 41
        hints_used:
          type: integer
          description: Tiles revealed.
          examples:
          - 3
      required:
      - day
      - found
      - game
      - hints_used
      - language
      - of
      - solved
      - state
      additionalProperties: true
    QrCode:
      type: object
      properties:
        rows:
          type: array
          description: 1 is dark. Draw it with a light margin four squares wide.
          examples:
          - - '1111111010'
          items:
            type: string
      required:
      - rows
      additionalProperties: true
    Questionable:
      type: object
      properties:
        word:
          type: string
          description: A word that one player at a table has, and the solution lacks.
          examples:
          - tarpo
        display:
          type: string
          description: Its letters as they were typed.
          examples:
          - Tarpo
        player:
          type: string
          description: That player's id.
          examples:
          - 7kq2m9x4c1vb
        accepted:
          type: boolean
          description: Whether it scores.
        votes_for:
          type: integer
          description: Votes to count it.
          examples:
          - 0
        votes_against:
          type: integer
          description: Votes not to.
          examples:
          - 0
      required:
      - accepted
      - display
      - player
      - votes_against
      - votes_for
      - word
      additionalProperties: true
    Rating:
      type: object
      properties:
        value:
          type: integer
          description: A newcomer has about 1500.
          examples:
          - 1532
        rounds:
          type: integer
          description: How many rated rounds it rests on.
          examples:
          - 14
        provisional:
          type: boolean
          description: Whether those are too few to be sure.
      required:
      - provisional
      - rounds
      - value
      additionalProperties: true
    RatingChange:
      type: object
      properties:
        before:
          type: integer
          description: Their rating before this round.
          examples:
          - 1500
        after:
          type: integer
          description: And after it.
          examples:
          - 1532
        provisional:
          type: boolean
          description: Whether it rests on too few rounds to be sure.
      required:
      - after
      - before
      - provisional
      additionalProperties: true
    ReceivedReport:
      type: object
      properties:
        reason:
          type: string
          description: What for. One of `cheating`, `name`, `other`, so far.
          examples:
          - cheating
          x-extensible-enum:
          - cheating
          - name
          - other
        created_at:
          type: string
          description: When it was made.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        open:
          type: boolean
          description: Whether it waits for an administrator.
      required:
      - created_at
      - open
      - reason
      additionalProperties: true
    Recovered:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        bot:
          type: boolean
          description: Whether a program plays.
        language:
          type: string
          description: The default for what this player creates.
          examples:
          - en
        username:
          type:
          - string
          - 'null'
          description: Null for a guest, who has no account.
          examples:
          - ann.lee
        managed:
          type: boolean
          description: Whether a group's owner made them. They sign in by a card.
        in_groups:
          type: boolean
          description: False until they are in a group, so their agenda need not be read.
        profile_hidden:
          type: boolean
          description: Whether their account has no public profile, and is on no leaderboard.
        admin:
          type: boolean
          description: Whether they are an administrator of this server.
        barred:
          type: boolean
          description: Whether an administrator has taken them out of public channels and tables.
        invited:
          type: boolean
          description: Whether the operator invited them, which matters only on an invited server. An
            account that was made while the server was open counts.
        token:
          type: string
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
        recovery_code:
          type: string
          description: Shown only here. It is good once, and any earlier one is dead.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
      required:
      - admin
      - barred
      - bot
      - id
      - in_groups
      - invited
      - language
      - managed
      - name
      - profile_hidden
      - recovery_code
      - token
      - username
      additionalProperties: true
    Recovery:
      type: object
      properties:
        username:
          type: string
          maxLength: 256
          description: In any case.
          examples:
          - ann.lee
        recovery_code:
          type: string
          maxLength: 256
          description: In any case, with or without its hyphens.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
        password:
          type: string
          minLength: 8
          maxLength: 256
          description: The password from now on.
          examples:
          - plum tree at noon
          format: password
      required:
      - password
      - recovery_code
      - username
      additionalProperties: false
    RecoveryCode:
      type: object
      properties:
        recovery_code:
          type: string
          description: Shown only here. Give it to the account's owner.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
      required:
      - recovery_code
      additionalProperties: true
    Report:
      type: object
      properties:
        rounds:
          type: array
          description: Those it covers.
          items:
            type: integer
        players:
          type: array
          description: Most points first.
          items:
            $ref: '#/components/schemas/PlayerReport'
      required:
      - players
      - rounds
      additionalProperties: true
    ReportedPlayer:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        username:
          type:
          - string
          - 'null'
          description: Null for a guest.
          examples:
          - ann.lee
        managed:
          type: boolean
          description: Whether a group's owner made them.
        admin:
          type: boolean
          description: Whether they are an administrator.
        barred:
          type: boolean
          description: Whether they are barred.
        invited:
          type: boolean
          description: Whether they count as invited by the operator.
        player:
          type: string
          description: The same as `id`.
          examples:
          - 7kq2m9x4c1vb
        count:
          type: integer
          description: How many reports about them are open.
          examples:
          - 2
        reports:
          type: array
          description: The latest ten of those, newest first.
          items:
            $ref: '#/components/schemas/OpenReport'
      required:
      - admin
      - barred
      - count
      - id
      - invited
      - managed
      - name
      - player
      - reports
      - username
      additionalProperties: true
    ReportedPlayerList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/ReportedPlayer'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    ReportedSheet:
      type: object
      properties:
        language:
          type: string
          description: The language's id.
          examples:
          - en
        board:
          description: What they played on.
          $ref: '#/components/schemas/Board'
        round_seconds:
          type:
          - integer
          - 'null'
          description: The timer. Null for an untimed game.
          examples:
          - 180
        points:
          type: integer
          description: What they scored.
          examples:
          - 14
        set_aside:
          type: boolean
          description: Whether the server set the sheet aside.
        common_found:
          type: integer
          description: How many of the board's common words they found.
          examples:
          - 11
        common_total:
          type: integer
          description: How many it held.
          examples:
          - 60
        word_count:
          type: integer
          description: How many words they entered.
          examples:
          - 12
        words:
          type: array
          description: The first 500.
          items:
            $ref: '#/components/schemas/SheetWord'
      required:
      - board
      - common_found
      - common_total
      - language
      - points
      - round_seconds
      - set_aside
      - word_count
      - words
      additionalProperties: true
    ReportedWord:
      type: object
      properties:
        round:
          type: integer
          description: The round's number.
          examples:
          - 7
        word:
          type: string
          description: As the dictionary or the host spells it.
          examples:
          - rhythm
        status:
          type: string
          description: As in that round's results. One of `unique`, `shared`, `questionable`, `teammate`,
            `struck`, so far.
          examples:
          - unique
          x-extensible-enum:
          - unique
          - shared
          - questionable
          - teammate
          - struck
        points:
          type: integer
          description: What it scored.
          examples:
          - 3
        focus:
          type: boolean
          description: Whether it is one of the focus words.
      required:
      - focus
      - points
      - round
      - status
      - word
      additionalProperties: true
    Results:
      type: object
      properties:
        language:
          type: string
          description: The language's id.
          examples:
          - en
        board:
          description: The board.
          $ref: '#/components/schemas/Board'
        rules:
          description: The rules that it was played under.
          $ref: '#/components/schemas/Rules'
        players:
          type: array
          description: Everyone who played, best first.
          items:
            $ref: '#/components/schemas/Sheet'
        solution:
          type: array
          description: Every word that the server knows here, longest first.
          items:
            $ref: '#/components/schemas/SolutionWord'
        questionable:
          type: array
          description: The words that the server does not know.
          items:
            $ref: '#/components/schemas/Questionable'
        rulings:
          type: object
          description: 'By word: whether the host accepted it.'
          examples:
          - tarpo: false
          additionalProperties:
            type: boolean
        teams:
          type: array
          description: This round's points, best first. Empty without teams.
          items:
            $ref: '#/components/schemas/Team'
        match:
          description: This round's place in a match.
          anyOf:
          - $ref: '#/components/schemas/MatchPlace'
          - type: 'null'
        round:
          type: integer
          description: The round's number.
          examples:
          - 7
      required:
      - board
      - language
      - match
      - players
      - questionable
      - round
      - rules
      - rulings
      - solution
      - teams
      additionalProperties: true
    ResultsChangedEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: results_changed
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/OfRound'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: A vote, ruling or removal counted. Read the results again.
    ResultsReadyEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: results_ready
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/RoundCountdown'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: Read the results. The countdown is the review's.
    Rival:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        bot:
          type: boolean
          description: Whether a program plays.
        word_count:
          type: integer
          description: How many words they had by this point of their game.
          examples:
          - 5
        next_word_in_ms:
          type:
          - integer
          - 'null'
          description: Playing time until that count rises. Null if it won't.
          examples:
          - 4200
      required:
      - bot
      - id
      - name
      - next_word_in_ms
      - word_count
      additionalProperties: true
    Round:
      type: object
      properties:
        number:
          type: integer
          description: Rounds count from 1.
          examples:
          - 7
        board:
          description: The board.
          $ref: '#/components/schemas/Board'
        rules:
          description: The rules of this round.
          $ref: '#/components/schemas/Rules'
        match:
          description: Its place in a match, as it began.
          anyOf:
          - $ref: '#/components/schemas/MatchPlace'
          - type: 'null'
        taken:
          type: array
          description: 'With `shared_words: first`: its words so far, in order.'
          items:
            $ref: '#/components/schemas/TakenWord'
        left:
          description: Null if the round has no goal.
          anyOf:
          - $ref: '#/components/schemas/GoalLeft'
          - type: 'null'
      required:
      - board
      - left
      - match
      - number
      - rules
      - taken
      additionalProperties: true
    RoundCountdown:
      type: object
      properties:
        ends_at:
          type:
          - string
          - 'null'
          description: When the countdown ends. Null if no clock is running.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        remaining_ms:
          type:
          - integer
          - 'null'
          description: The time left as this was sent. Count down from it, and ignore your own clock's
            date.
          examples:
          - 10000
        number:
          type: integer
          description: The round's number.
          examples:
          - 7
      required:
      - ends_at
      - number
      - remaining_ms
      additionalProperties: true
    RoundEndedEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: round_ended
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/OfRound'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: No more words are taken.
    RoundStarted:
      type: object
      properties:
        ends_at:
          type:
          - string
          - 'null'
          description: When the countdown ends. Null if no clock is running.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        remaining_ms:
          type:
          - integer
          - 'null'
          description: The time left as this was sent. Count down from it, and ignore your own clock's
            date.
          examples:
          - 10000
        number:
          type: integer
          description: Rounds count from 1.
          examples:
          - 7
        board:
          description: The board.
          $ref: '#/components/schemas/Board'
        rules:
          description: The rules of this round.
          $ref: '#/components/schemas/Rules'
        match:
          description: Its place in a match, as it began.
          anyOf:
          - $ref: '#/components/schemas/MatchPlace'
          - type: 'null'
        taken:
          type: array
          description: 'With `shared_words: first`: its words so far, in order.'
          items:
            $ref: '#/components/schemas/TakenWord'
        left:
          description: Null if the round has no goal.
          anyOf:
          - $ref: '#/components/schemas/GoalLeft'
          - type: 'null'
      required:
      - board
      - ends_at
      - left
      - match
      - number
      - remaining_ms
      - rules
      - taken
      additionalProperties: true
    RoundStartedEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: round_started
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/RoundStarted'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: Play has begun.
    RoundVoidedEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: round_voided
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/RoundCountdown'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: This round has no results. The review runs anyway.
    RuleChanges:
      type: object
      properties:
        size:
          type: integer
          minimum: 3
          maximum: 6
          description: 'Tiles along one side: 4 to 6. A written board brings its own, from 3.'
        wrap:
          type: boolean
          description: Opposite edges join, so every tile has eight neighbours.
        min_length:
          type: integer
          minimum: 3
          maximum: 8
          description: The fewest letters in a word.
        scoring:
          type: string
          enum:
          - length
          - classic
          description: '`length` gives the length minus 3. `classic` gives 1, 1, 2, 3, 5, 11 from three
            letters up. A word that scores is never worth less than 1.'
        qu_as_one:
          type: boolean
          description: '"qu" is one letter when points are counted.'
        shared_words:
          type: string
          enum:
          - cancel
          - score
          - first
          description: 'A word that two players found scores for nobody (`cancel`), for both (`score`),
            or for whoever entered it first (`first`). That last is for channels, shows each word to the
            room at once, and needs `unknown_words: reject`, no `deletable` and no `table_size`.'
        unknown_words:
          type: string
          enum:
          - flag
          - trust
          - reject
          description: A word outside the solution is questionable and scores only if it is voted in (`flag`),
            scores in full (`trust`), or is refused as it is entered (`reject`).
        checking:
          type: string
          enum:
          - full
          - partial
          description: '`full` needs a path. With `partial`, each letter only has to show on the board.'
        deletable:
          type: boolean
          description: A player may take a word back.
        round_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 3600
          description: The length of a round. Null, in a solo game only, is untimed.
        review_seconds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 600
          description: The time between the results and the next round. Null waits for the host. The channel's
            present value governs, not the one that a round was dealt with.
        start_seconds:
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 600
          description: The countdown from the first join of an idle channel. Null waits for the host.
        late_join:
          type: boolean
          description: A newcomer may play the round under way.
        max_players:
          type: integer
          minimum: 1
          maximum: 200
          description: How many seats there are.
        allow_bots:
          type: boolean
          description: 'Players that say `bot: true` may join.'
        density:
          type: string
          enum:
          - normal
          - sparse
          - rich
          description: How many common words a dealt board holds. `normal` is a roll of the dice with
            at least 30. `sparse` is in the lowest quarter of those, and `rich` in the top 5% of all rolls.
        long_word:
          type: integer
          enum:
          - 0
          - 6
          - 7
          - 8
          - 9
          - 10
          - 11
          - 12
          description: A dealt board holds a common word of at least this many letters. 0 asks for none.
        table_size:
          type:
          - integer
          - 'null'
          minimum: 2
          maximum: 50
          description: The most players at one table. Words cancel, and votes are cast, only within a
            table. Tables are drawn afresh for each round. Null is one table for all.
        rounds:
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 50
          description: 'A match: after this many rounds the channel is `finished`. Null plays on.'
        family_safe:
          type: boolean
          description: Rude words are treated as hidden ones, and a rude name is not shown.
        rated:
          type: boolean
          description: Rounds move ratings. It takes the `quince` rules of play on dealt boards, with
            no teams or focus words. Only a round of a minute or more that runs its full time counts.
        goal:
          type: string
          enum:
          - none
          - common
          - focus
          description: 'With `common`, play ends when every common word is found: in a channel, by the
            players together, which needs `shared_words: first`. A dealt board of `normal` density then
            has 30 to 60 of them, one of seven letters or more, and a use for every tile. With `focus`,
            a solo game ends when every focus word on its board is found, and `left` and hints are about
            those. That needs `focus_words`.'
        hints:
          type: boolean
          description: Solo only. The game says what is `left`, and gives hints. It is never ranked.
      additionalProperties: false
    Rules:
      type: object
      properties:
        size:
          type: integer
          description: 'Tiles along one side: 4 to 6. A written board brings its own, from 3.'
          examples:
          - 5
        wrap:
          type: boolean
          description: Opposite edges join, so every tile has eight neighbours.
        min_length:
          type: integer
          description: The fewest letters in a word.
          examples:
          - 4
        scoring:
          type: string
          description: '`length` gives the length minus 3. `classic` gives 1, 1, 2, 3, 5, 11 from three
            letters up. A word that scores is never worth less than 1. One of `length`, `classic`, so
            far.'
          examples:
          - length
          x-extensible-enum:
          - length
          - classic
        qu_as_one:
          type: boolean
          description: '"qu" is one letter when points are counted.'
        shared_words:
          type: string
          description: 'A word that two players found scores for nobody (`cancel`), for both (`score`),
            or for whoever entered it first (`first`). That last is for channels, shows each word to the
            room at once, and needs `unknown_words: reject`, no `deletable` and no `table_size`. One of
            `cancel`, `score`, `first`, so far.'
          examples:
          - cancel
          x-extensible-enum:
          - cancel
          - score
          - first
        unknown_words:
          type: string
          description: A word outside the solution is questionable and scores only if it is voted in (`flag`),
            scores in full (`trust`), or is refused as it is entered (`reject`). One of `flag`, `trust`,
            `reject`, so far.
          examples:
          - flag
          x-extensible-enum:
          - flag
          - trust
          - reject
        checking:
          type: string
          description: '`full` needs a path. With `partial`, each letter only has to show on the board.
            One of `full`, `partial`, so far.'
          examples:
          - full
          x-extensible-enum:
          - full
          - partial
        deletable:
          type: boolean
          description: A player may take a word back.
        round_seconds:
          type:
          - integer
          - 'null'
          description: The length of a round. Null, in a solo game only, is untimed.
          examples:
          - 180
        review_seconds:
          type:
          - integer
          - 'null'
          description: The time between the results and the next round. Null waits for the host. The channel's
            present value governs, not the one that a round was dealt with.
          examples:
          - 30
        start_seconds:
          type:
          - integer
          - 'null'
          description: The countdown from the first join of an idle channel. Null waits for the host.
          examples:
          - 10
        late_join:
          type: boolean
          description: A newcomer may play the round under way.
        max_players:
          type: integer
          description: How many seats there are.
          examples:
          - 50
        allow_bots:
          type: boolean
          description: 'Players that say `bot: true` may join.'
        density:
          type: string
          description: How many common words a dealt board holds. `normal` is a roll of the dice with
            at least 30. `sparse` is in the lowest quarter of those, and `rich` in the top 5% of all rolls.
            One of `normal`, `sparse`, `rich`, so far.
          examples:
          - normal
          x-extensible-enum:
          - normal
          - sparse
          - rich
        long_word:
          type: integer
          description: A dealt board holds a common word of at least this many letters. 0 asks for none.
          examples:
          - 0
        table_size:
          type:
          - integer
          - 'null'
          description: The most players at one table. Words cancel, and votes are cast, only within a
            table. Tables are drawn afresh for each round. Null is one table for all.
        rounds:
          type:
          - integer
          - 'null'
          description: 'A match: after this many rounds the channel is `finished`. Null plays on.'
        family_safe:
          type: boolean
          description: Rude words are treated as hidden ones, and a rude name is not shown.
        rated:
          type: boolean
          description: Rounds move ratings. It takes the `quince` rules of play on dealt boards, with
            no teams or focus words. Only a round of a minute or more that runs its full time counts.
        goal:
          type: string
          description: 'With `common`, play ends when every common word is found: in a channel, by the
            players together, which needs `shared_words: first`. A dealt board of `normal` density then
            has 30 to 60 of them, one of seven letters or more, and a use for every tile. With `focus`,
            a solo game ends when every focus word on its board is found, and `left` and hints are about
            those. That needs `focus_words`. One of `none`, `common`, `focus`, so far.'
          examples:
          - none
          x-extensible-enum:
          - none
          - common
          - focus
        hints:
          type: boolean
          description: Solo only. The game says what is `left`, and gives hints. It is never ranked.
      required:
      - allow_bots
      - checking
      - deletable
      - density
      - family_safe
      - goal
      - hints
      - late_join
      - long_word
      - max_players
      - min_length
      - qu_as_one
      - rated
      - review_seconds
      - round_seconds
      - rounds
      - scoring
      - shared_words
      - size
      - start_seconds
      - table_size
      - unknown_words
      - wrap
      additionalProperties: true
    ScopedToken:
      type: object
      properties:
        id:
          type: string
          description: Its id among your sessions. It is no secret.
          examples:
          - 3f9a1c07be52d648
        token:
          type: string
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
      required:
      - id
      - token
      additionalProperties: true
    ScoredWord:
      type: object
      properties:
        word:
          type: string
          description: Folded and in lower case.
          examples:
          - quite
        display:
          type: string
          description: During play, its letters as they were typed. In results, the dictionary's spelling
            that is nearest to those, if it has the word.
          examples:
          - Quite
        path:
          type:
          - array
          - 'null'
          description: Cell numbers, counted row by row from 0. Null for a word with no path, which only
            partial checking allows.
          examples:
          - - 0
            - 1
            - 2
            - 3
          items:
            type: integer
        status:
          type: string
          description: '`struck` if the host ruled against it. `shared` if another player or team at the
            table has it too. `teammate` if it counts for one who had it first. Otherwise `unique` if
            it is in the solution, and `questionable` if it is not. One of `unique`, `shared`, `questionable`,
            `teammate`, `struck`, so far.'
          examples:
          - unique
          x-extensible-enum:
          - unique
          - shared
          - questionable
          - teammate
          - struck
        points:
          type: integer
          description: What it scored.
          examples:
          - 2
        verified:
          type: boolean
          description: Whether it is in the solution.
      required:
      - display
      - path
      - points
      - status
      - verified
      - word
      additionalProperties: true
    Seat:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        bot:
          type: boolean
          description: Whether a program plays.
        team:
          type:
          - string
          - 'null'
          description: Null if the channel has no teams.
          examples:
          - Red
        playing:
          type: boolean
          description: Whether they are in `round`. If not, they play from the next one on.
        word_count:
          type: integer
          description: Words on their list in `round`.
          examples:
          - 12
        total_points:
          type: integer
          description: Their running total in this channel.
          examples:
          - 41
      required:
      - bot
      - id
      - name
      - playing
      - team
      - total_points
      - word_count
      additionalProperties: true
    SeatChanges:
      type: object
      properties:
        team:
          type: string
          minLength: 1
          maxLength: 32
          description: One of the channel's teams. Any script. Spaces around it are dropped.
          examples:
          - Red
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: 'For the host alone: the player''s name in this channel. Any script. Spaces around
            it are dropped.'
          examples:
          - Ann B
      additionalProperties: false
    Server:
      type: object
      properties:
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Hill School
        version:
          type: string
          description: Quince's.
          examples:
          - 2.0.0
        access:
          type: string
          description: Who may play. One of `open`, `invited`, so far.
          examples:
          - open
          x-extensible-enum:
          - open
          - invited
        notice:
          type: string
          description: 'Markdown: privacy, contact, house rules. `/notice` shows it as a page.'
      required:
      - access
      - name
      - notice
      - version
      additionalProperties: true
    ServerChanges:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: The site's name. Any script. Spaces around it are dropped.
          examples:
          - Hill School
        notice:
          type: string
          maxLength: 20000
          description: Markdown, with no HTML and no images. An empty one gives the default.
      additionalProperties: false
    ServerInvitation:
      type: object
      properties:
        code:
          type: string
          description: Shown only here. It works once.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
        ends_at:
          type: string
          description: 14 days from now.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
      required:
      - code
      - ends_at
      additionalProperties: true
    Session:
      type: object
      properties:
        id:
          type: string
          description: The session's id. It is no secret.
          examples:
          - 3f9a1c07be52d648
        current:
          type: boolean
          description: Whether this request came with its token.
        created_at:
          type: string
          description: When it began.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        used_at:
          type: string
          description: When it was last used, to within an hour.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        browser:
          type:
          - string
          - 'null'
          description: What it was started in, if that is known.
          examples:
          - Firefox
        system:
          type:
          - string
          - 'null'
          description: And on what.
          examples:
          - Android
        name:
          type:
          - string
          - 'null'
          description: That of a token with scopes. Null for a device.
          examples:
          - My bot
        scopes:
          type:
          - array
          - 'null'
          description: Null for a device, which may do everything.
          examples:
          - - play
          items:
            type: string
      required:
      - browser
      - created_at
      - current
      - id
      - name
      - scopes
      - system
      - used_at
      additionalProperties: true
    SessionList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list.
          items:
            $ref: '#/components/schemas/Session'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
      required:
      - items
      - next
      additionalProperties: true
    Sheet:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        bot:
          type: boolean
          description: Whether a program plays.
        rank:
          type: integer
          description: From 1. Equal points share a rank.
          examples:
          - 1
        points:
          type: integer
          description: Their points this round.
          examples:
          - 14
        verified_points:
          type: integer
          description: Those from words in the solution.
          examples:
          - 14
        total_points:
          type: integer
          description: Their running total after this round.
          examples:
          - 41
        match_points:
          type:
          - integer
          - 'null'
          description: Their points in the match after this round.
          examples:
          - 27
        table:
          type:
          - integer
          - 'null'
          description: From 1. Null without `table_size`.
          examples:
          - 2
        team:
          type:
          - string
          - 'null'
          description: The team that they played this round for.
          examples:
          - Red
        set_aside:
          type: boolean
          description: No person could have written it, so it scores nothing and cancels nobody.
        rating:
          description: Null if this round does not rate them.
          anyOf:
          - $ref: '#/components/schemas/RatingChange'
          - type: 'null'
        words:
          type: array
          description: In the order of entry.
          items:
            $ref: '#/components/schemas/ScoredWord'
      required:
      - bot
      - id
      - match_points
      - name
      - points
      - rank
      - rating
      - set_aside
      - table
      - team
      - total_points
      - verified_points
      - words
      additionalProperties: true
    SheetWord:
      type: object
      properties:
        word:
          type: string
          description: Folded and in lower case.
          examples:
          - quite
        verified:
          type: boolean
          description: Whether it is a dictionary word on that board.
      required:
      - verified
      - word
      additionalProperties: true
    SkippedText:
      type: object
      properties:
        text:
          type: string
          description: As it was read.
          examples:
          - ice cream
        reason:
          type: string
          description: Why. `beside` is any other word in the file, as in a definition or another column.
            One of `heading`, `phrase`, `hyphenated`, `not_letters`, `too_short`, `too_long`, `repeated`,
            `not_a_word`, `beside`, so far.
          examples:
          - heading
          x-extensible-enum:
          - heading
          - phrase
          - hyphenated
          - not_letters
          - too_short
          - too_long
          - repeated
          - not_a_word
          - beside
      required:
      - reason
      - text
      additionalProperties: true
    SnapshotEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: snapshot
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/Channel'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: The whole channel. It replaces all that you knew of it.
    SolutionWord:
      type: object
      properties:
        word:
          type: string
          description: Folded and in lower case.
          examples:
          - eleve
        display:
          type: string
          description: The dictionary's spelling. Of several, the best known.
          examples:
          - élève
        spellings:
          type: array
          description: All of them, beginning with `display`.
          examples:
          - - élève
            - élevé
          items:
            type: string
        path:
          type: array
          description: Cell numbers, counted row by row from 0. One of its paths.
          examples:
          - - 0
            - 1
            - 2
            - 3
          items:
            type: integer
        points:
          type: integer
          description: What it is worth to a player for whom it scores.
          examples:
          - 2
        common:
          type: boolean
          description: Whether it is an everyday word.
        focus:
          type: boolean
          description: Whether it is one of the focus words.
        found_by:
          type: array
          description: The ids of the players who found it.
          examples:
          - - 7kq2m9x4c1vb
          items:
            type: string
      required:
      - common
      - display
      - focus
      - found_by
      - path
      - points
      - spellings
      - word
      additionalProperties: true
    Standing:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        bot:
          type: boolean
          description: Whether a program plays.
        team:
          type:
          - string
          - 'null'
          description: The team that they are in, or were in last.
          examples:
          - Red
        rank:
          type: integer
          description: From 1. Equal points share a rank.
          examples:
          - 1
        points:
          type: integer
          description: The sum of their rounds.
          examples:
          - 41
        seated:
          type: boolean
          description: Whether they have a seat now.
      required:
      - bot
      - id
      - name
      - points
      - rank
      - seated
      - team
      additionalProperties: true
    StandingList:
      type: object
      properties:
        items:
          type: array
          description: This page of the list, best first.
          items:
            $ref: '#/components/schemas/Standing'
        next:
          type:
          - string
          - 'null'
          description: Send this as `after` for the next page. Null on the last.
        teams:
          type: array
          description: All the teams, best first.
          items:
            $ref: '#/components/schemas/Team'
      required:
      - items
      - next
      - teams
      additionalProperties: true
    Stats:
      type: object
      properties:
        rounds:
          type: integer
          description: Rounds played in channels.
          examples:
          - 40
        games:
          type: integer
          description: Solo games finished.
          examples:
          - 12
        wins:
          type: integer
          description: Rounds in which they ranked first and scored.
          examples:
          - 9
        words:
          type: integer
          description: Dictionary words found.
          examples:
          - 700
        points:
          type: integer
          description: Points scored.
          examples:
          - 640
        common_found:
          type: integer
          description: Common words found.
          examples:
          - 610
        common_total:
          type: integer
          description: Common words that their boards held.
          examples:
          - 4100
        best_round:
          type: integer
          description: The most verified points in a round.
          examples:
          - 38
        best_game:
          type: integer
          description: The most verified points in a solo game without hints.
          examples:
          - 51
        most_words:
          type: integer
          description: The most dictionary words on one board.
          examples:
          - 33
        best_word:
          type:
          - string
          - 'null'
          description: The first of `best_words`.
          examples:
          - quinces
        best_words:
          type: array
          description: Their ten longest.
          items:
            $ref: '#/components/schemas/BestWord'
        streak:
          type: integer
          description: Days in a row with play, by UTC, up to today or yesterday.
          examples:
          - 3
        longest_streak:
          type: integer
          description: The most that there have been.
          examples:
          - 11
        rating:
          description: In the language asked for, or else the player's own.
          anyOf:
          - $ref: '#/components/schemas/Rating'
          - type: 'null'
        languages:
          type: array
          description: Those that they have played.
          examples:
          - - de
            - en
          items:
            type: string
      required:
      - best_game
      - best_round
      - best_word
      - best_words
      - common_found
      - common_total
      - games
      - languages
      - longest_streak
      - most_words
      - points
      - rating
      - rounds
      - streak
      - wins
      - words
      additionalProperties: true
    Status:
      type: object
      properties:
        lines:
          type: array
          description: As `quince status` prints them, in English.
          examples:
          - - clocks     on time
          items:
            type: string
        problems:
          type: array
          description: What needs attention.
          examples:
          - - No archivist is running.
          items:
            type: string
      required:
      - lines
      - problems
      additionalProperties: true
    TakenWord:
      type: object
      properties:
        word:
          type: string
          description: Folded and in lower case.
          examples:
          - quite
        display:
          type: string
          description: The dictionary's spelling that is nearest to what was typed.
          examples:
          - quite
        player:
          type: string
          description: The id of the player who had it first.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Their name now. They may have no seat any more.
          examples:
          - Ann
        points:
          type: integer
          description: What it is worth.
          examples:
          - 2
        path:
          type: array
          description: Cell numbers, counted row by row from 0. One of its paths.
          examples:
          - - 0
            - 1
            - 2
            - 3
          items:
            type: integer
        common:
          type: boolean
          description: Whether it is an everyday word, which counts toward a goal.
        rude:
          type: boolean
          description: Whether to keep it off a shared screen. A family-safe room has no such word.
      required:
      - common
      - display
      - name
      - path
      - player
      - points
      - rude
      - word
      additionalProperties: true
    Taker:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        started_at:
          type: string
          description: When they took it up.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        points:
          type:
          - integer
          - 'null'
          description: Their points. Null until their game is scored.
          examples:
          - 12
        challenger_points:
          type:
          - integer
          - 'null'
          description: What the recorded words scored against them.
          examples:
          - 9
        verified_points:
          type:
          - integer
          - 'null'
          description: Those of `points` that came from dictionary words, which decide who won. Null until
            their game is scored, and for some old games.
          examples:
          - 11
        challenger_verified_points:
          type:
          - integer
          - 'null'
          description: Likewise, of `challenger_points`.
          examples:
          - 9
      required:
      - challenger_points
      - challenger_verified_points
      - id
      - name
      - points
      - started_at
      - verified_points
      additionalProperties: true
    Team:
      type: object
      properties:
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Red
        rank:
          type: integer
          description: From 1. Equal points share a rank.
          examples:
          - 1
        points:
          type: integer
          description: What its players scored while they were in it.
          examples:
          - 52
      required:
      - name
      - points
      - rank
      additionalProperties: true
    UnknownEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          not:
            enum:
            - snapshot
            - player_joined
            - player_left
            - countdown_started
            - round_started
            - progress
            - words_taken
            - round_ended
            - results_ready
            - results_changed
            - match_ended
            - round_voided
            - channel_changed
            - channel_idle
            - channel_closed
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          type: object
          description: Its shape follows from `type`.
          additionalProperties: {}
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: An event of a type that a later release has added. Skip it.
    Verdict:
      type: object
      properties:
        word:
          type: string
          description: Folded and in lower case.
          examples:
          - quite
        display:
          type: string
          description: Its letters as you typed them.
          examples:
          - Quite
        verdict:
          type: string
          description: 'Only `accepted` adds the word. Of the others, the first that applies is given.
            `taken` is for a word that another player had first: your own is a `duplicate`. One of `accepted`,
            `invalid`, `too_short`, `duplicate`, `not_on_board`, `not_a_word`, `list_full`, `taken`, so
            far.'
          examples:
          - accepted
          x-extensible-enum:
          - accepted
          - invalid
          - too_short
          - duplicate
          - not_on_board
          - not_a_word
          - list_full
          - taken
        path:
          type:
          - array
          - 'null'
          description: Cell numbers, counted row by row from 0. Null where none was found.
          examples:
          - - 0
            - 1
            - 2
            - 3
          items:
            type: integer
      required:
      - display
      - path
      - verdict
      - word
      additionalProperties: true
    Verdicts:
      type: object
      properties:
        verdicts:
          type: array
          description: One for each word sent, in order.
          items:
            $ref: '#/components/schemas/Verdict'
      required:
      - verdicts
      additionalProperties: true
      title: VerdictsBody
    Vote:
      type: object
      properties:
        accept:
          type: boolean
          description: Whether the word should count.
      required:
      - accept
      additionalProperties: false
    WeekProgress:
      type: object
      properties:
        met:
          type: integer
          description: How often a focus word was on their board.
          examples:
          - 3
        found:
          type: integer
          description: How often they found it, with a hint or without.
          examples:
          - 2
        hinted:
          type: integer
          description: How often they took a hint for it.
          examples:
          - 1
        unaided:
          type: integer
          description: How often they found it with no hint.
          examples:
          - 1
        week:
          type: string
          description: The date of its Monday.
          examples:
          - '2027-01-11'
      required:
      - found
      - hinted
      - met
      - unaided
      - week
      additionalProperties: true
    Winner:
      type: object
      properties:
        id:
          type: string
          description: The player's id.
          examples:
          - 7kq2m9x4c1vb
        name:
          type: string
          description: Any text at all, so never show it as markup.
          examples:
          - Ann
        points:
          type: integer
          description: Their points.
          examples:
          - 14
      required:
      - id
      - name
      - points
      additionalProperties: true
    Word:
      type: object
      properties:
        word:
          type: string
          description: Folded and in lower case.
          examples:
          - quite
        display:
          type: string
          description: During play, its letters as they were typed. In results, the dictionary's spelling
            that is nearest to those, if it has the word.
          examples:
          - Quite
        path:
          type:
          - array
          - 'null'
          description: Cell numbers, counted row by row from 0. Null for a word with no path, which only
            partial checking allows.
          examples:
          - - 0
            - 1
            - 2
            - 3
          items:
            type: integer
      required:
      - display
      - path
      - word
      additionalProperties: true
    WordBatch:
      type: object
      properties:
        words:
          description: Letter case and spaces around a word never matter.
          examples:
          - - quite
            - trap
          type: array
          items:
            type: string
            maxLength: 64
          maxItems: 500
      required:
      - words
      additionalProperties: false
    WordListColumn:
      type: object
      properties:
        number:
          type: integer
          description: From 1. Send it as `column`.
          examples:
          - 2
        name:
          type:
          - string
          - 'null'
          description: Its header, if it has one.
          examples:
          - Spanish
        examples:
          type: array
          description: Its first cells.
          examples:
          - - sol
            - tren
          items:
            type: string
        chosen:
          type: boolean
          description: Whether `words` were taken from it.
      required:
      - chosen
      - examples
      - name
      - number
      additionalProperties: true
    WordListPreview:
      type: object
      properties:
        words:
          type: array
          description: Each word once, in the file's order and spelling.
          examples:
          - - solar
            - café
          items:
            type: string
        skipped:
          type: array
          description: All word-like text that is not in `words`, by reason.
          items:
            $ref: '#/components/schemas/SkippedText'
        warnings:
          type: array
          description: What deserves a second look, in English.
          examples:
          - []
          items:
            type: string
        warning_reasons:
          type: array
          description: One for each of `warnings`, for a client that words them itself.
          items:
            $ref: '#/components/schemas/WordListWarning'
        columns:
          type: array
          description: Empty unless the file is a table.
          items:
            $ref: '#/components/schemas/WordListColumn'
        encoding:
          type: string
          description: What its bytes were read as.
          examples:
          - utf-8
        sheets:
          type: array
          description: The file itself, to show with its words marked.
          items:
            $ref: '#/components/schemas/WordListSheet'
      required:
      - columns
      - encoding
      - sheets
      - skipped
      - warning_reasons
      - warnings
      - words
      additionalProperties: true
    WordListRow:
      type: object
      properties:
        heading:
          type: boolean
          description: Whether it was taken for a title or a header.
        cells:
          type: array
          description: From column 1. Each is the parts of its text, in order.
          items:
            type: array
            items:
              $ref: '#/components/schemas/CellPart'
      required:
      - cells
      - heading
      additionalProperties: true
    WordListSheet:
      type: object
      properties:
        number:
          type: integer
          description: From 1. Send it as `sheet`.
          examples:
          - 1
        name:
          type:
          - string
          - 'null'
          description: Null for a text, a page of a PDF or a part of a document.
          examples:
          - Week 1
        hidden:
          type: boolean
          description: Whether the file hides it, or it is a document's headers and footers.
        chosen:
          type: boolean
          description: Whether `words` were taken from it.
        columns:
          type: array
          description: Here `chosen` holds once the sheet is chosen.
          items:
            $ref: '#/components/schemas/WordListColumn'
        rows:
          type: array
          description: 'Its first rows that are not empty: 1,000 at most.'
          items:
            $ref: '#/components/schemas/WordListRow'
        more_rows:
          type: integer
          description: How many are left off. `words` has their words too.
          examples:
          - 0
      required:
      - chosen
      - columns
      - hidden
      - more_rows
      - name
      - number
      - rows
      additionalProperties: true
    WordListWarning:
      type: object
      properties:
        reason:
          type: string
          description: Which warning it is. One of `words_beside`, `no_affix_file`, `other_sheets`, `pages_without_text`,
            so far.
          examples:
          - words_beside
          x-extensible-enum:
          - words_beside
          - no_affix_file
          - other_sheets
          - pages_without_text
        values:
          type: object
          description: What its text names. Most have a `count`, and some an `example`.
          examples:
          - count: 5
            example: street
          additionalProperties: {}
      required:
      - reason
      - values
      additionalProperties: true
    WordProgress:
      type: object
      properties:
        met:
          type: integer
          description: How often a focus word was on their board.
          examples:
          - 3
        found:
          type: integer
          description: How often they found it, with a hint or without.
          examples:
          - 2
        hinted:
          type: integer
          description: How often they took a hint for it.
          examples:
          - 1
        unaided:
          type: integer
          description: How often they found it with no hint.
          examples:
          - 1
        word:
          type: string
          description: As the teacher spelled it.
          examples:
          - rhythm
      required:
      - found
      - hinted
      - met
      - unaided
      - word
      additionalProperties: true
    WordsTaken:
      type: object
      properties:
        number:
          type: integer
          description: The round's number.
          examples:
          - 7
        words:
          type: array
          description: In the order of finding. Add them to the round's `taken`.
          items:
            $ref: '#/components/schemas/TakenWord'
        left:
          description: What is left now. Null if the round has no goal.
          anyOf:
          - $ref: '#/components/schemas/GoalLeft'
          - type: 'null'
      required:
      - left
      - number
      - words
      additionalProperties: true
    WordsTakenEvent:
      type: object
      properties:
        id:
          type: string
          description: The cursor that stands just after this event.
          examples:
          - '118'
        type:
          type: string
          const: words_taken
        time:
          type: string
          description: When.
          examples:
          - '2027-01-15T19:03:10.250Z'
          format: date-time
        data:
          $ref: '#/components/schemas/WordsTaken'
      required:
      - data
      - id
      - time
      - type
      additionalProperties: true
      description: 'With `shared_words: first`: these words have an owner.'
  responses:
    bad_request:
      description: '`bad_request`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            bad_request:
              $ref: '#/components/examples/bad_request'
    cannot_undo-or-username_taken:
      description: '`cannot_undo`, `username_taken`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            cannot_undo:
              $ref: '#/components/examples/cannot_undo'
            username_taken:
              $ref: '#/components/examples/username_taken'
    channel_full:
      description: '`channel_full`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            channel_full:
              $ref: '#/components/examples/channel_full'
    channel_locked-or-forbidden:
      description: '`channel_locked`, `forbidden`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            channel_locked:
              $ref: '#/components/examples/channel_locked'
            forbidden:
              $ref: '#/components/examples/forbidden'
    contest_not_open:
      description: '`contest_not_open`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            contest_not_open:
              $ref: '#/components/examples/contest_not_open'
    contest_not_open-or-contest_played:
      description: '`contest_not_open`, `contest_played`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            contest_not_open:
              $ref: '#/components/examples/contest_not_open'
            contest_played:
              $ref: '#/components/examples/contest_played'
    forbidden:
      description: '`forbidden`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
    forbidden-or-not_joined-or-removed-or-channel_locked:
      description: '`forbidden`, `not_joined`, `removed`, `channel_locked`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            not_joined:
              $ref: '#/components/examples/not_joined'
            removed:
              $ref: '#/components/examples/removed'
            channel_locked:
              $ref: '#/components/examples/channel_locked'
    forbidden-or-removed-or-channel_locked:
      description: '`forbidden`, `removed`, `channel_locked`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            removed:
              $ref: '#/components/examples/removed'
            channel_locked:
              $ref: '#/components/examples/channel_locked'
    game_over:
      description: '`game_over`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_over:
              $ref: '#/components/examples/game_over'
    game_paused-or-game_over:
      description: '`game_paused`, `game_over`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_paused:
              $ref: '#/components/examples/game_paused'
            game_over:
              $ref: '#/components/examples/game_over'
    game_paused-or-game_over-or-not_deletable:
      description: '`game_paused`, `game_over`, `not_deletable`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            game_paused:
              $ref: '#/components/examples/game_paused'
            game_over:
              $ref: '#/components/examples/game_over'
            not_deletable:
              $ref: '#/components/examples/not_deletable'
    group_full:
      description: '`group_full`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            group_full:
              $ref: '#/components/examples/group_full'
    invalid:
      description: '`invalid`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid:
              $ref: '#/components/examples/invalid'
    invitation_needed-or-channel_locked:
      description: '`invitation_needed`, `channel_locked`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invitation_needed:
              $ref: '#/components/examples/invitation_needed'
            channel_locked:
              $ref: '#/components/examples/channel_locked'
    invitation_needed-or-channel_locked-or-forbidden:
      description: '`invitation_needed`, `channel_locked`, `forbidden`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invitation_needed:
              $ref: '#/components/examples/invitation_needed'
            channel_locked:
              $ref: '#/components/examples/channel_locked'
            forbidden:
              $ref: '#/components/examples/forbidden'
    last_owner:
      description: '`last_owner`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            last_owner:
              $ref: '#/components/examples/last_owner'
    last_owner-or-group_full:
      description: '`last_owner`, `group_full`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            last_owner:
              $ref: '#/components/examples/last_owner'
            group_full:
              $ref: '#/components/examples/group_full'
    malformed_json:
      description: '`malformed_json`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_json:
              $ref: '#/components/examples/malformed_json'
    nobody_seated:
      description: '`nobody_seated`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            nobody_seated:
              $ref: '#/components/examples/nobody_seated'
    not_found:
      description: '`not_found`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_found:
              $ref: '#/components/examples/not_found'
    not_joined-or-removed-or-not_in_round-or-channel_locked-or-forbidden:
      description: '`not_joined`, `removed`, `not_in_round`, `channel_locked`, `forbidden`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            not_joined:
              $ref: '#/components/examples/not_joined'
            removed:
              $ref: '#/components/examples/removed'
            not_in_round:
              $ref: '#/components/examples/not_in_round'
            channel_locked:
              $ref: '#/components/examples/channel_locked'
            forbidden:
              $ref: '#/components/examples/forbidden'
    rate_limited:
      description: '`rate_limited`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            rate_limited:
              $ref: '#/components/examples/rate_limited'
      headers:
        Retry-After:
          $ref: '#/components/headers/Retry-After'
    removed-or-channel_locked-or-bots_not_allowed-or-forbidden:
      description: '`removed`, `channel_locked`, `bots_not_allowed`, `forbidden`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            removed:
              $ref: '#/components/examples/removed'
            channel_locked:
              $ref: '#/components/examples/channel_locked'
            bots_not_allowed:
              $ref: '#/components/examples/bots_not_allowed'
            forbidden:
              $ref: '#/components/examples/forbidden'
    removed-or-channel_locked-or-forbidden:
      description: '`removed`, `channel_locked`, `forbidden`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            removed:
              $ref: '#/components/examples/removed'
            channel_locked:
              $ref: '#/components/examples/channel_locked'
            forbidden:
              $ref: '#/components/examples/forbidden'
    results_pending-or-round_voided:
      description: '`results_pending`, `round_voided`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            results_pending:
              $ref: '#/components/examples/results_pending'
            round_voided:
              $ref: '#/components/examples/round_voided'
    results_pending-or-round_voided-or-day_not_over:
      description: '`results_pending`, `round_voided`, `day_not_over`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            results_pending:
              $ref: '#/components/examples/results_pending'
            round_voided:
              $ref: '#/components/examples/round_voided'
            day_not_over:
              $ref: '#/components/examples/day_not_over'
    round_closed:
      description: '`round_closed`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            round_closed:
              $ref: '#/components/examples/round_closed'
    round_closed-or-not_deletable:
      description: '`round_closed`, `not_deletable`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            round_closed:
              $ref: '#/components/examples/round_closed'
            not_deletable:
              $ref: '#/components/examples/not_deletable'
    round_under_way:
      description: '`round_under_way`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            round_under_way:
              $ref: '#/components/examples/round_under_way'
    too_complex-or-invalid:
      description: '`too_complex`, `invalid`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_complex:
              $ref: '#/components/examples/too_complex'
            invalid:
              $ref: '#/components/examples/invalid'
    too_large:
      description: '`too_large`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_large:
              $ref: '#/components/examples/too_large'
    too_slow:
      description: '`too_slow`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            too_slow:
              $ref: '#/components/examples/too_slow'
    unauthorized:
      description: '`unauthorized`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unauthorized:
              $ref: '#/components/examples/unauthorized'
    unavailable:
      description: '`unavailable`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unavailable:
              $ref: '#/components/examples/unavailable'
      headers:
        Retry-After:
          $ref: '#/components/headers/Retry-After'
    unsupported_media_type:
      description: '`unsupported_media_type`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            unsupported_media_type:
              $ref: '#/components/examples/unsupported_media_type'
    username_taken:
      description: '`username_taken`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            username_taken:
              $ref: '#/components/examples/username_taken'
    voting_closed:
      description: '`voting_closed`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            voting_closed:
              $ref: '#/components/examples/voting_closed'
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: From `POST /v1/players`.
    scoped_token:
      type: http
      scheme: bearer
      description: From `POST /v1/me/tokens`. Its scopes are `read`, `play` and `host`.
  headers:
    Retry-After:
      description: Seconds to wait before trying again.
      required: true
      schema:
        type: integer
        minimum: 1
  examples:
    malformed_json:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: malformed_json
        detail: The body is not JSON. Send one JSON object, in UTF-8.
        reason: malformed_json
        values: {}
    bad_request:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: bad_request
        detail: The request is not valid HTTP.
        reason: bad_request
        values: {}
    unauthorized:
      value:
        type: about:blank
        title: Unauthorized
        status: 401
        code: unauthorized
        detail: 'Send `Authorization: Bearer TOKEN`, with a token from POST /v1/players.'
        reason: unauthorized
        values: {}
    forbidden:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: forbidden
        detail: Only the channel's host may do this.
        reason: forbidden
        values: {}
    invitation_needed:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: invitation_needed
        detail: This server is by invitation. Send yours as `invitation`.
        reason: invitation_needed
        values: {}
    not_joined:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_joined
        detail: You have no seat in this channel. Join it first.
        reason: not_joined
        values: {}
    not_in_round:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: not_in_round
        detail: You play from the next round on. Wait for round_started.
        reason: not_in_round
        values: {}
    bots_not_allowed:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: bots_not_allowed
        detail: This channel is for people. Try the channel `bots`.
        reason: bots_not_allowed
        values: {}
    removed:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: removed
        detail: The host has removed you from this channel. Join another.
        reason: removed
        values: {}
    channel_locked:
      value:
        type: about:blank
        title: Forbidden
        status: 403
        code: channel_locked
        detail: The host has locked this channel. Ask them to unlock it.
        reason: channel_locked
        values: {}
    not_found:
      value:
        type: about:blank
        title: Not Found
        status: 404
        code: not_found
        detail: There is nothing at this address. Check the path and its ids.
        reason: not_found
        values: {}
    method_not_allowed:
      value:
        type: about:blank
        title: Method Not Allowed
        status: 405
        code: method_not_allowed
        detail: Use one of the methods in the Allow header.
        reason: method_not_allowed
        values: {}
    too_slow:
      value:
        type: about:blank
        title: Request Timeout
        status: 408
        code: too_slow
        detail: The body took too long to arrive. Send the request again.
        reason: too_slow
        values: {}
    round_closed:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: round_closed
        detail: That round is over. Wait for the next round_started.
        reason: round_closed
        values: {}
    results_pending:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: results_pending
        detail: The results are not ready. Ask again after the end of play.
        reason: results_pending
        values: {}
    round_voided:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: round_voided
        detail: The server failed to score this round, so it has no results.
        reason: round_voided
        values: {}
    not_deletable:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: not_deletable
        detail: Under these rules a word cannot be taken back.
        reason: not_deletable
        values: {}
    channel_full:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: channel_full
        detail: Every seat is taken. Try again later, or join another channel.
        reason: channel_full
        values: {}
    game_paused:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_paused
        detail: The game is paused. Resume it first.
        reason: game_paused
        values: {}
    game_over:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: game_over
        detail: The game is over. Read its results, or start another.
        reason: game_over
        values: {}
    voting_closed:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: voting_closed
        detail: Votes and rulings are taken only during a round's review.
        reason: voting_closed
        values: {}
    round_under_way:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: round_under_way
        detail: This has to wait until the round is over.
        reason: round_under_way
        values: {}
    nobody_seated:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: nobody_seated
        detail: Nobody has a seat. Start once someone has joined.
        reason: nobody_seated
        values: {}
    day_not_over:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: day_not_over
        detail: Others are still playing this board. Try after midnight, UTC.
        reason: day_not_over
        values: {}
    contest_not_open:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: contest_not_open
        detail: This contest has not opened yet.
        reason: contest_not_open
        values: {}
    contest_played:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: contest_played
        detail: You have played this contest. Wait for its results.
        reason: contest_played
        values: {}
    group_full:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: group_full
        detail: This group has as many members as a group can.
        reason: group_full
        values: {}
    last_owner:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: last_owner
        detail: Make another member an owner first, or delete the group.
        reason: last_owner
        values: {}
    cannot_undo:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: cannot_undo
        detail: 'This cannot be undone: it is final, or has been overtaken.'
        reason: cannot_undo
        values: {}
    username_taken:
      value:
        type: about:blank
        title: Conflict
        status: 409
        code: username_taken
        detail: Somebody has that username. Choose another.
        reason: username_taken
        values: {}
    too_large:
      value:
        type: about:blank
        title: Content Too Large
        status: 413
        code: too_large
        detail: A body may hold at most 256 KiB. Send less at once.
        reason: too_large
        values: {}
    unsupported_media_type:
      value:
        type: about:blank
        title: Unsupported Media Type
        status: 415
        code: unsupported_media_type
        detail: 'Send JSON, with `Content-Type: application/json`.'
        reason: unsupported_media_type
        values: {}
    range_not_satisfiable:
      value:
        type: about:blank
        title: Range Not Satisfiable
        status: 416
        code: range_not_satisfiable
        detail: The file has no such bytes. Ask again with no Range.
        reason: range_not_satisfiable
        values: {}
    invalid:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid
        detail: Correct the fields that `errors` names.
        reason: invalid
        values: {}
    too_complex:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: too_complex
        detail: These words take too long to find on this board. None was kept. Send fewer at once.
        reason: too_complex
        values: {}
    rate_limited:
      value:
        type: about:blank
        title: Too Many Requests
        status: 429
        code: rate_limited
        detail: Too many requests. Wait for the seconds in Retry-After.
        reason: rate_limited
        values: {}
    internal:
      value:
        type: about:blank
        title: Internal Server Error
        status: 500
        code: internal
        detail: This is a bug in Quince. Please report it, with the X-Request-Id.
        reason: internal
        values: {}
    unavailable:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: unavailable
        detail: The server cannot do this now. Try again after Retry-After.
        reason: unavailable
        values: {}
