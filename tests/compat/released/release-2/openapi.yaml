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
       `Authorization: Bearer TOKEN`. A program says `"bot": true`.
    2. `PUT /v1/channels/bots/players/me` takes a seat, and answers with the channel and its `cursor`.
    3. `GET /v1/channels/bots/events?after=CURSOR&wait=30`, again and again with each new cursor, until
       `round_started` brings a board.
    4. `POST /v1/channels/bots/rounds/{number}/words` enters words, as often as you like.
    5. After `results_ready`, `GET /v1/channels/bots/rounds/{number}/results`. Then go back to step 3.

    Clients made by openapi-python-client and openapi-typescript work at their defaults. Events are typed
    by `type`, and one from a later release is an `UnknownEvent`.

    ## A solo game

    `POST /v1/games` with `{}` starts one. Send words to `/v1/games/{id}/words` until the time is up or
    you give up, then `GET /v1/games/{id}/results?wait=5`.

    ## A puzzle

    `POST /v1/games` with `{"preset": "puzzle", "day": "2027-01-15"}` gives that day's, by your player's own
    date. Leave `day` out for a fresh one. After an accepted word, read the game again for what is `left`.
    The last common word ends it, as `solved`. `POST /v1/games/{id}/hint` reveals a tile, and
    `GET /v1/me/puzzles` has the calendar and the streak.

    ## Beyond the basics

    - **Votes.** In the review, `PUT …/rounds/{number}/votes/{word}` judges a rival's questionable
      word. After each `results_changed`, read the results again.
    - **House players** sit in `players` as bots. Their ids, and no others, start with `house-`.
    - **Challenges.** `POST /v1/games/{id}/challenge` gives an id, and `POST /v1/games` with
      `{"challenge": ID}` takes it up. Read the game again after `rival.next_word_in_ms`.
    - **Hosts** run a channel with the routes under Hosting. A ruling, like a vote, brings
      `results_changed`, and so does removing a player during the review.

    ## Groups

    - **Tables and teams.** With the rule `table_size`, words cancel and votes are cast only among players
      with the same `table` in the results. With `teams`, a word counts once for a team, and is `teammate`
      on the lists of those who entered it later. A channel cannot have both.
    - **Matches.** With the rule `rounds`, `match` says which round this is. After the last review comes
      `match_ended`, and the phase is `finished` until the host starts another match.
    - **Standings.** `GET /v1/channels/{id}/standings` has the running totals, and with `?match=` those of
      one match. Both keep players who have left.
    - **Focus words** are the host's own. They count in that channel, and have `focus` in the solution.
    - **Codes.** `GET /v1/codes/{code}` turns six typed characters into a channel's id.
    - **Past results can change** in who and what they show, when a player is renamed or removed or the
      channel becomes `family_safe`. Their points do not.

    ## Accounts and the record

    A token is one device's session. `PUT /v1/me/account` gives its player a username and a password, and
    `POST /v1/sessions` then gives a token on any device. The routes under Record read the archive: a round
    is there a moment after its review ends. A server with no archive answers them with 501.

    ## The board

    Tiles are numbered row by row from 0. A word is a path through neighbouring tiles, in any of eight
    directions, that uses no tile twice. A two-letter tile is used whole, and `#` is blocked. With `wrap`,
    opposite edges join. You send words, and the server finds their paths.

    ## What a good client does

    - **Counts down from `remaining_ms`**, which is worked out as each reply or event is sent. Your own
      clock may be wrong.
    - **Sends a write again if the reply is lost**, or after `Retry-After` on a 429 or 503. Every write is
      safe to repeat, with three exceptions: a repeated `POST /v1/players` makes another player, making
      a channel or a game or taking a hint needs an `Idempotency-Key` header, and a host's `start` and
      `stop` act on the phase that they find, so read the channel before you repeat one.
    - **Resumes events from its cursor.** You get each event once and in order, or else a `snapshot`.
    - **Keeps its seat.** Send the channel any request with your token at least once a round. An open
      stream does not count.
    - **Tolerates what it does not know**: new fields, event types, error codes and values of any field
      that lists its values "so far". Nothing in this contract is ever taken away within `/v1`.

    ## Conventions

    Ids and cursors are strings to send back as they came. Times are RFC 3339 in UTC. A list is
    `{"items": [...], "next": CURSOR or null}`. Every error is `application/problem+json` with a stable
    `code`, and a `reason` and `values` from which a client can word it. An unknown field or a value out
    of range is a 422, never ignored or clamped. Any request may send `X-Request-Id` (up to 40 letters,
    digits, `-` or `_`), and every reply has one. There are no cookies, and CORS is open to every origin.

    | Limit | |
    | --- | --- |
    | Request body | 256 KiB, within 10 seconds |
    | Words in one request | 500, of at most 64 characters |
    | Words of one player in one round | 5,000 |
    | A name | 1 to 32 characters |
    | Written boards, teams and focus words in a channel | 100; 20; 200 |
    | Wrong codes from one address | One in five seconds, with 50 in hand |
    | Requests with one token | 15 a second, with 200 in hand |
    | Requests from one address | 800 a second with tokens (8,000 in hand), 200 without (3,000 in hand) |
    | New players from one address | One in two seconds, with 600 in hand |
    | Channels that you made or were handed; your unfinished games | 20; 20 |
    | Open streams and long polls | 32 for a token, 1,000 for an address |
    | Reports, exports and word-list previews | One at a time for an address |
    | Stored bytes | A share for each player and each address, far above a school's needs. Past it, a 429 says whose |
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
- name: Record
  description: From the archive. A round is here soon after its review, a game after its end.
- name: Word lists
  description: Reading a list as a teacher has it.
- name: QR codes
  description: For invitations.
- name: Service
  description: For operators and their machines.
paths:
  /v1/players:
    post:
      operationId: create_player
      tags:
      - Players
      summary: Make a player
      description: 'Keep the token: it is shown once, and a guest has no other way to act as this player.'
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PlayerWithToken'
        '400':
          $ref: '#/components/responses/malformed_json'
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
  /v1/me:
    get:
      operationId: read_me
      tags:
      - Players
      summary: Read your player
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
        '401':
          $ref: '#/components/responses/unauthorized'
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
    patch:
      operationId: change_me
      tags:
      - Players
      summary: Change your name or language
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerChanges'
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
        Your account, sessions, seats, totals, games and high scores go too. A channel that you host
        passes to the person who has sat there longest, or else to the next who joins.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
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
        You keep your id, your token and all that you have. A new password ends your other sessions.
        If the reply is lost, send the request again with the new password as `current_password`.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AccountChanges'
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
        With a username and password, or with a device code. A 401 here is about those, and says
        nothing of a token that came with the request. A 21st session ends the one used longest ago.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewSession'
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
      description: This signs you in, and ends every other session.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Recovery'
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
      description: Guests may too. It dies early if the session that made it ends.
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
        '429':
          $ref: '#/components/responses/rate_limited'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/sessions:
    get:
      operationId: list_sessions
      tags:
      - Accounts
      summary: List your sessions
      description: Newest first, on one page.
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
        session cannot get back in.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
  /v1/languages:
    get:
      operationId: list_languages
      tags:
      - Catalogue
      summary: List the languages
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
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LanguageWithLicence'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
  /v1/words/{language}/{word}:
    get:
      operationId: read_word
      tags:
      - Catalogue
      summary: Look a word up
      description: Any spelling that folds to the word will do. A word that is not in the language's list
        is 404.
      security: []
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
        examples:
        - euclidian
    - in: path
      name: word
      required: true
      schema:
        type: string
        minLength: 1
  /v1/presets:
    get:
      operationId: list_presets
      tags:
      - Catalogue
      summary: List the presets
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
                $ref: '#/components/schemas/PresetList'
        '400':
          $ref: '#/components/responses/bad_request'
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
      description: The standing channels come first, then the others, newest first.
      security:
      - {}
      - token: []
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
      description: You are its host, and have no seat until you join.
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
              $ref: '#/components/schemas/NewChannel'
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
      description: This is all that a client needs to draw itself after a reconnect.
      security:
      - {}
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Channel'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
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
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChannelChanges'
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
      operationId: close_channel
      tags:
      - Hosting
      summary: Close a channel
      description: It goes at once, with its rounds and totals. Its listeners get `channel_closed`.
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
      security:
      - token: []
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
          $ref: '#/components/responses/removed-or-channel_locked-or-bots_not_allowed'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/channel_full'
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
        examples:
        - euclidian
    delete:
      operationId: leave_channel
      tags:
      - Channels
      summary: Leave a channel
      description: Your words in the round under way still count, and your total waits for you.
      security:
      - token: []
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
      description: As the round in hand was dealt with it, even if its list has been replaced or removed
        since.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Language'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
  /v1/channels/{channel_id}/rounds/{number}/words:
    post:
      operationId: enter_words
      tags:
      - Rounds
      summary: Enter words
      description: |-
        An `accepted` word is on disk before this answers. Words count until 500 ms after the deadline.
        If the reply is lost, send the batch again: what arrived the first time is a `duplicate`.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WordBatch'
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
          $ref: '#/components/responses/not_joined-or-removed-or-not_in_round'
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
        examples:
        - euclidian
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
      description: It is no error if the word is not on your list.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
        '403':
          $ref: '#/components/responses/not_joined-or-removed-or-not_in_round'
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
        examples:
        - euclidian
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
  /v1/channels/{channel_id}/rounds:
    get:
      operationId: list_rounds
      tags:
      - Rounds
      summary: List past rounds
      description: Newest first. With no archive, a channel keeps its last 100.
      security:
      - {}
      - token: []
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
        examples:
        - euclidian
  /v1/channels/{channel_id}/rounds/{number}/results:
    get:
      operationId: read_results
      tags:
      - Rounds
      summary: Read a round's results
      description: |-
        They are ready once `results_ready` has been sent. The reply has an ETag, and is compressed if
        you accept gzip.
      security:
      - {}
      - token: []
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
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/results_pending-or-round_voided'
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
        examples:
        - euclidian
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
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Vote'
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
          $ref: '#/components/responses/forbidden-or-removed'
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
        examples:
        - euclidian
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
  /v1/channels/{channel_id}/rounds/{number}/rulings/{word}:
    put:
      operationId: rule_on_word
      tags:
      - Rounds
      summary: Rule on a word
      description: |-
        For the host, during the review, on any word that was entered. It outranks the votes, at every
        table. A word that is refused is `struck`. One that is accepted counts as a known word would.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Vote'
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
          $ref: '#/components/responses/forbidden'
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
        examples:
        - euclidian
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
  /v1/channels/{channel_id}/rounds/{number}/votes:
    get:
      operationId: read_votes
      tags:
      - Rounds
      summary: Read your own votes
      description: They are kept until the next round starts.
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ballots'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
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
      security:
      - {}
      - token: []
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
        examples:
        - euclidian
  /v1/channels/{channel_id}/start:
    post:
      operationId: start_round
      tags:
      - Hosting
      summary: Start the next round now
      description: |-
        This ends the countdown or the review. After a match's last review the channel is `finished`,
        and from there this begins the next match. During a round it changes nothing.
      security:
      - token: []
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
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/nobody_seated'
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
        examples:
        - euclidian
  /v1/channels/{channel_id}/stop:
    post:
      operationId: stop_round
      tags:
      - Hosting
      summary: End the round now
      description: Words that are on their way still have 500 ms. Between rounds it changes nothing.
      security:
      - token: []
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
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
  /v1/channels/{channel_id}/players/{player_id}:
    patch:
      operationId: change_seat
      tags:
      - Hosting
      summary: Move a player to a team, or rename them here
      description: |-
        The host may do both, for anyone and at any time. A player may change their own team between
        rounds, with `me` as the id.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatChanges'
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
          $ref: '#/components/responses/forbidden-or-not_joined'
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
        examples:
        - euclidian
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        examples:
        - euclidian
    delete:
      operationId: remove_player
      tags:
      - Hosting
      summary: Remove a player
      description: |-
        They lose their seat and their total, and cannot join again. The round in hand is scored without
        them. Earlier results no longer show them, but nobody's points there change.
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
      description: A round that is under way still adds its points. The results of past rounds stay as
        they are.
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
        examples:
        - euclidian
  /v1/channels/{channel_id}/standings:
    get:
      operationId: read_standings
      tags:
      - Standings
      summary: Read the standings
      description: |-
        They hold all who have played, seated or not, but for those whom the host removed. Without
        `match`, they are the running totals.
      security:
      - {}
      - token: []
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
        examples:
        - euclidian
  /v1/channels/{channel_id}/matches:
    get:
      operationId: list_matches
      tags:
      - Standings
      summary: List the matches
      description: Newest first. With no archive, a channel keeps its last 100.
      security:
      - {}
      - token: []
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
        examples:
        - euclidian
  /v1/channels/{channel_id}/report:
    get:
      operationId: read_report
      tags:
      - Standings
      summary: Read who found what
      description: For the host. It covers one match, or else the last 500 rounds.
      security:
      - token: []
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
      name: channel_id
      required: true
      schema:
        type: string
        examples:
        - euclidian
  /v1/channels/{channel_id}/report.csv:
    get:
      operationId: download_report
      tags:
      - Standings
      summary: Download who found what
      description: |-
        For the host. Its columns are `match,round,player,team,word,status,points,focus`, with a row for
        each word entered. A focus word that a person did not find on a board has the status `missed`.
      security:
      - token: []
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
      name: channel_id
      required: true
      schema:
        type: string
        examples:
        - euclidian
  /v1/channels/{channel_id}/code:
    post:
      operationId: create_code
      tags:
      - Codes
      summary: Get a code for your channel
      description: It lasts two hours. Asking again within them gives the same code, for two hours from
        then.
      security:
      - token: []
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
          $ref: '#/components/responses/forbidden'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
  /v1/codes/{code}:
    get:
      operationId: read_code
      tags:
      - Codes
      summary: Find the channel that a code opens
      description: Letter case, spaces and hyphens do not matter. Wrong guesses are limited for each address.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OpenedChannel'
        '403':
          $ref: '#/components/responses/channel_locked'
        '404':
          $ref: '#/components/responses/not_found'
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
        written board that holds half of its tiles in place, however it is turned.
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
              $ref: '#/components/schemas/NewGame'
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
    get:
      operationId: list_games
      tags:
      - Solo games
      summary: List your games
      description: |-
        Newest first. A finished game is kept for as long as its player, or for 30 days on a server with
        no archive. One left open for 7 days ends, unranked.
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
      description: Another player's game is a 404, here and on every route below it.
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
  /v1/games/{game_id}/language:
    get:
      operationId: read_game_language
      tags:
      - Solo games
      summary: Read a game's language
      description: As the game was dealt with it, even if its list has been replaced or removed since.
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Language'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
  /v1/games/{game_id}/words:
    post:
      operationId: enter_game_words
      tags:
      - Solo games
      summary: Enter words
      description: As in a channel's round.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WordBatch'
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
        examples:
        - euclidian
  /v1/games/{game_id}/words/{word}:
    delete:
      operationId: delete_game_word
      tags:
      - Solo games
      summary: Take a word back
      description: The `boggly` preset does not allow it.
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/unauthorized'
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
        examples:
        - euclidian
    - in: path
      name: word
      required: true
      schema:
        type: string
        minLength: 1
  /v1/games/{game_id}/pause:
    post:
      operationId: pause_game
      tags:
      - Solo games
      summary: Pause
      description: The clock stops, the board is hidden, and no word is taken. Pausing again changes nothing.
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_over'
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
        examples:
        - euclidian
  /v1/games/{game_id}/resume:
    post:
      operationId: resume_game
      tags:
      - Solo games
      summary: Resume
      description: Resuming again changes nothing.
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/game_over'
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
        examples:
        - euclidian
  /v1/games/{game_id}/give-up:
    post:
      operationId: give_up_game
      tags:
      - Solo games
      summary: Give up
      description: The game ends at once and is scored as usual. This is also how an untimed game is finished.
      security:
      - token: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
  /v1/games/{game_id}/results:
    get:
      operationId: read_game_results
      tags:
      - Solo games
      summary: Read a game's results
      description: They are ready a moment after it ends. The words missed are those with an empty `found_by`.
      security:
      - token: []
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
        examples:
        - euclidian
  /v1/high-scores:
    get:
      operationId: list_high_scores
      tags:
      - Solo games
      summary: Read a high-score table
      description: |-
        Each language has one for each timer and one for each day. A table keeps its best 100 games, by
        verified points. The game that ended first wins a tie.
      security: []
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
        The start of one unfound common word, a tile longer each time. Each tile adds one to the game's
        `hints_used`. Once the word is whole, the hint stays as it is until you enter it. It takes the
        `hints` rule.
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
        examples:
        - euclidian
  /v1/me/puzzles:
    get:
      operationId: read_calendar
      tags:
      - Puzzles
      summary: Read your daily puzzles and your streak
      security:
      - token: []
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
        The common words on your last 100 boards in a language, most often missed first. Start a game
        with some as its `focus_words` to practise them.
      security:
      - token: []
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
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '501':
          $ref: '#/components/responses/no_archive'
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
      security:
      - token: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ChallengeId'
        '401':
          $ref: '#/components/responses/unauthorized'
        '404':
          $ref: '#/components/responses/not_found'
        '409':
          $ref: '#/components/responses/results_pending-or-round_voided-or-day_not_over'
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
        examples:
        - euclidian
  /v1/challenges/{challenge_id}:
    get:
      operationId: read_challenge
      tags:
      - Challenges
      summary: Read a challenge
      description: This gives away neither the board nor any word.
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Challenge'
        '404':
          $ref: '#/components/responses/not_found'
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
        examples:
        - euclidian
  /v1/challenges/{challenge_id}/takers/{player_id}/results:
    get:
      operationId: read_taker_results
      tags:
      - Challenges
      summary: Read the results of a taker's first attempt
      description: For whoever set the challenge, and for that taker.
      security:
      - token: []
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
        examples:
        - euclidian
    - in: path
      name: player_id
      required: true
      schema:
        type: string
        examples:
        - euclidian
  /v1/me/history:
    get:
      operationId: list_history
      tags:
      - Record
      summary: List your rounds and games
      description: Newest first.
      security:
      - token: []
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
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '501':
          $ref: '#/components/responses/no_archive'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/stats:
    get:
      operationId: read_stats
      tags:
      - Record
      summary: Read your statistics
      security:
      - token: []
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
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '501':
          $ref: '#/components/responses/no_archive'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/profiles/{username}:
    get:
      operationId: read_profile
      tags:
      - Record
      summary: Read an account's profile
      description: A guest has none.
      security: []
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
        '404':
          $ref: '#/components/responses/not_found'
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '501':
          $ref: '#/components/responses/no_archive'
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
      description: It lists the accounts whose rating is no longer provisional.
      security: []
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
        '422':
          $ref: '#/components/responses/invalid'
        '429':
          $ref: '#/components/responses/rate_limited'
        '501':
          $ref: '#/components/responses/no_archive'
        '503':
          $ref: '#/components/responses/unavailable'
  /v1/me/export:
    get:
      operationId: export_me
      tags:
      - Record
      summary: Export all that is stored about you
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
        '429':
          $ref: '#/components/responses/rate_limited'
        '501':
          $ref: '#/components/responses/no_archive'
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
      security:
      - token: []
      parameters:
      - in: query
        name: language
        description: Whose alphabet and articles apply. By default, the player's. An id from `GET /v1/languages`.
        schema:
          type: string
          examples:
          - en
        required: false
      - in: query
        name: column
        description: 'The column of words: its number, letter or name, or `all`. By default it is guessed.'
        schema:
          type: string
          maxLength: 100
          examples:
          - '2'
        required: false
      requestBody:
        required: true
        description: 'Pasted text or a file: a list, a table, a spreadsheet or JSON. It may hold at most
          2 MiB.'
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
      description: Nothing is kept. It is a POST because a link may be a secret, and proxies log addresses.
      security:
      - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewQrCode'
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
  /healthz:
    get:
      operationId: check_alive
      tags:
      - Service
      summary: Is this lobby alive?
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
      description: That takes Redis, a scheduler, a solver and a scorer.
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
      description: In the text format of Prometheus.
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
          description: When it goes.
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
        private:
          type: boolean
          description: Whether it is left out of the list.
        host:
          type:
          - string
          - 'null'
          description: The host's player id. Null in a standing channel.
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
        locked:
          type: boolean
          description: Whether it refuses newcomers.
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
        match:
          description: The match in hand or to come. Null without `rounds`.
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
      - host
      - host_name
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
      - teams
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
              `host`, `totals`, `player_name`, `player_team`, `teams`, `focus_words`, so far.
            examples:
            - name
            x-extensible-enum:
            - name
            - rules
            - boards
            - house_players
            - locked
            - host
            - totals
            - player_name
            - player_team
            - teams
            - focus_words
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
        was:
          type:
          - string
          - 'null'
          description: 'With `player_name`: their name before, if they changed it.'
          examples:
          - Ann
      required:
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
        locked:
          type: boolean
          description: Refuse anyone who has never had a seat here.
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
        private:
          type: boolean
          description: Whether it is left out of the list.
        host:
          type:
          - string
          - 'null'
          description: The host's player id. Null in a standing channel.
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
        locked:
          type: boolean
          description: Whether it refuses newcomers.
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
        match:
          description: The match in hand or to come. Null without `rounds`.
          anyOf:
          - $ref: '#/components/schemas/MatchPlace'
          - type: 'null'
      required:
      - board_count
      - ends_at
      - focus_word_count
      - host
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
      - teams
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
          description: The dictionary's spelling.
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
        puzzles:
          type: array
          description: Every daily puzzle that they have begun.
          items:
            $ref: '#/components/schemas/PuzzleDay'
      required:
      - challenges
      - channels
      - games
      - high_scores
      - history
      - player
      - puzzles
      - stats
      additionalProperties: true
    ExportedHighScore:
      type: object
      properties:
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
        sessions:
          type: array
          description: Their devices.
          items:
            $ref: '#/components/schemas/Session'
      required:
      - bot
      - id
      - language
      - name
      - sessions
      - username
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
        left:
          description: The common words still to find. Null without `hints`.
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
          description: Null until the results are ready.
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
      - daily
      - day
      - ended_at
      - ends_at
      - focus_words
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
          description: How many common words are unfound.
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
          description: Your words that are not common.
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
    NewChannel:
      type: object
      properties:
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
          description: The rules to start from. By default, `quince`.
        rules:
          description: Only the rules that should differ.
          $ref: '#/components/schemas/RuleChanges'
        private:
          type: boolean
          description: Leave it out of the list. Its id, which nobody can guess, invites. If left out,
            `false`.
          x-default: false
          examples:
          - false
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
    NewGame:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 32
          description: The name that a high score will keep. By default, the player's. Any script. Spaces
            around it are dropped.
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
          description: A channel's round, or a solo game. One of `round`, `game`, so far.
          examples:
          - round
          x-extensible-enum:
          - round
          - game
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
        game:
          type:
          - string
          - 'null'
          description: The game's id.
        name:
          type:
          - string
          - 'null'
          description: The name that it was played under.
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
        rank:
          type: integer
          description: From 1.
          examples:
          - 2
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
      - channel
      - common_found
      - common_total
      - ended_at
      - game
      - kind
      - language
      - name
      - points
      - rank
      - rating
      - round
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
          description: A channel's round, or a solo game. One of `round`, `game`, so far.
          examples:
          - round
          x-extensible-enum:
          - round
          - game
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
        game:
          type:
          - string
          - 'null'
          description: The game's id.
        name:
          type:
          - string
          - 'null'
          description: The name that it was played under.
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
        rank:
          type: integer
          description: From 1.
          examples:
          - 2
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
      - channel
      - common_found
      - common_total
      - ended_at
      - game
      - kind
      - language
      - name
      - points
      - rank
      - rating
      - round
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
      required:
      - bot
      - id
      - language
      - name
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
          description: Whether they are in the round in hand, as one who comes back may be.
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
        token:
          type: string
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
      required:
      - bot
      - id
      - language
      - name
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
            `bad_request`, `unauthorized`, `forbidden`, `not_joined`, `not_in_round`, `bots_not_allowed`,
            `removed`, `channel_locked`, `not_found`, `method_not_allowed`, `too_slow`, `round_closed`,
            `results_pending`, `round_voided`, `not_deletable`, `channel_full`, `game_paused`, `game_over`,
            `voting_closed`, `round_under_way`, `nobody_seated`, `day_not_over`, `username_taken`, `too_large`,
            `unsupported_media_type`, `range_not_satisfiable`, `invalid`, `too_complex`, `rate_limited`,
            `internal`, `no_archive`, `unavailable`, so far.
          examples:
          - malformed_json
          x-extensible-enum:
          - malformed_json
          - bad_request
          - unauthorized
          - forbidden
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
          - username_taken
          - too_large
          - unsupported_media_type
          - range_not_satisfiable
          - invalid
          - too_complex
          - rate_limited
          - internal
          - no_archive
          - unavailable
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
            | `bad_username` | `invalid` | Must be {least} to {most} letters, digits, dots, hyphens or underscores. |
            | `password_too_short` | `invalid` | Must hold at least {least} characters. |
            | `password_too_long` | `invalid` | Must hold at most {most} characters. |
            | `too_many_guesses` | `rate_limited` | Too many wrong tries. Wait a while. |
            | `not_a_voter` | `forbidden` | Only those who played this round may vote on its words. |
            | `own_word` | `forbidden` | You cannot vote on your own word. |
            | `own_team` | `forbidden` | You cannot vote on your own team's word. |
            | `other_table` | `forbidden` | Only those at that word's table may vote on it. |
            | `round_not_started` | `not_found` | That round has not started. Wait for its round_started event. |
            | `round_not_kept` | `not_found` | Only the last {most} rounds of a channel are kept. |
            | `not_questionable` | `not_found` | That word is not one of this round's questionable words. |
            | `not_entered` | `not_found` | Nobody entered that word in this round. |
            | `no_such_match` | `not_found` | This channel has no such match, or keeps it no more. |
            | `no_such_code` | `not_found` | No channel has that code. One lasts two hours. |
            | `not_seated` | `not_found` | That player has no seat here. |
            | `house_player` | `not_found` | That is a house player. Change `house_players` instead. |
            | `never_seated` | `not_found` | That player has never had a seat here. |
            | `no_such_challenge` | `not_found` | There is no such challenge. One is kept for 30 days. |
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
            | `out_of_range` | `invalid` | Must be greater than or equal to {least} and less than or equal to {most}. |
            | `too_many` | `invalid` | Send at most {most}. |
            | `unknown_language` | `invalid` | This server has no such language. It has: {known}. |
            | `language_removed` | `invalid` | This server no longer has {language}. Name another. |
            | `bad_tile` | `invalid` | Board {board}: Tile {tile} is {text}, but a tile is one or two letters of {language}, or #. |
            | `bad_board_size` | `invalid` | A board has 9, 16, 25 or 36 tiles, not {tiles} as board {board} has. |
            | `needs_written_board` | `invalid` | Dice come in sizes 4, 5 and 6. Write a 3×3 board. |
            | `needs_timer` | `invalid` | Only a solo game can be untimed. |
            | `solo_only` | `invalid` | Only a solo game can have a goal or hints. |
            | `puzzle_has_fixed_rules` | `invalid` | A day's puzzle takes the `puzzle` preset, with its rules as they are. |
            | `no_such_day` | `invalid` | There is a puzzle for each day from {first} to {last}. |
            | `nothing_to_find` | `invalid` | This board holds no common word, so it has no goal. |
            | `board_in_play` | `invalid` | This board is too like one that a channel of yours is playing. Wait for it. |
            | `no_hints` | `forbidden` | This game's rules give no hints. |
            | `nothing_left` | `forbidden` | Every common word has been found. |
            | `puzzle_day_not_over` | `day_not_over` | Others are still playing this puzzle. Try when its day is over everywhere. |
            | `daily_has_fixed_rules` | `invalid` | The daily game keeps the plain boggly rules. Leave this out. |
            | `board_chosen_twice` | `invalid` | Cannot go with `{other}`, because each chooses the board. Send one. |
            | `board_made_to_order` | `invalid` | Cannot go with the `{rule}` rule, because each chooses the board. Send one. |
            | `cannot_be_rated` | `invalid` | A rated channel keeps the quince rules of play on dealt boards, with no teams or focus words. |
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
            | `too_many_games` | `rate_limited` | You have {most} unfinished games. Give one up first. |
            | `too_many_streams` | `rate_limited` | There are {most} event streams open for {holder}. Close one first. |
            | `storage_full` | `unavailable` | The server's storage is nearly full, so it takes nothing new. Play goes on. |
            | `no_storage_left` | `unavailable` | The server's storage is full, so nothing was saved. Reading still works. |
            | `address_over_share` | `rate_limited` | Your address holds its whole share of the server's storage. End games or close channels. |
            | `player_over_share` | `rate_limited` | You hold your whole share of the server's storage. End games or close channels. |
            | `channel_over_share` | `rate_limited` | Whoever made this channel has used their whole share of storage, so it starts no round. |
            | `too_much_archived` | `rate_limited` | You, or your address, have played more than the archive takes in a day. |
            | `report_too_large` | `invalid` | These rounds hold over {most} MB of results. Ask for one match. |
            | `archive_away` | `unavailable` | The archive cannot be read just now. Play goes on. |
            | `wrong_archive` | `unavailable` | This lobby is not connected to the server's archive. Its operator should check QUINCE_DATABASE_URL. |
            | `no_board_in_time` | `unavailable` | No solver dealt a board in time. No game was started. |
            | `not_scored_yet` | `unavailable` | It is kept, but no scorer has counted it yet. |
          x-extensible-enum:
          - malformed_json
          - bad_request
          - unauthorized
          - forbidden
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
          - username_taken
          - too_large
          - unsupported_media_type
          - range_not_satisfiable
          - invalid
          - too_complex
          - rate_limited
          - internal
          - no_archive
          - unavailable
          - wrong_password
          - wrong_recovery_code
          - wrong_device_code
          - wrong_current_password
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
          - out_of_range
          - too_many
          - unknown_language
          - language_removed
          - bad_tile
          - bad_board_size
          - needs_written_board
          - needs_timer
          - solo_only
          - puzzle_has_fixed_rules
          - no_such_day
          - nothing_to_find
          - board_in_play
          - no_hints
          - nothing_left
          - puzzle_day_not_over
          - daily_has_fixed_rules
          - board_chosen_twice
          - board_made_to_order
          - cannot_be_rated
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
        token:
          type: string
          description: 'Shown only here. Send it as `Authorization: Bearer TOKEN`.'
        recovery_code:
          type: string
          description: Shown only here. It is good once, and any earlier one is dead.
          examples:
          - 7kq2-m9x4-c1vb-0t5e-hw3n
      required:
      - bot
      - id
      - language
      - name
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
      required:
      - board
      - match
      - number
      - rules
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
      required:
      - board
      - ends_at
      - match
      - number
      - remaining_ms
      - rules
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
          description: Whether a word that two players found scores for nobody or for both.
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
            no teams or focus words. A sheet that no person could write is set aside.
        goal:
          type: string
          enum:
          - none
          - common
          description: Solo only. With `common`, the game ends when every common word is found. A dealt
            board of `normal` density then has 30 to 60 of them, one of seven letters or more, and a use
            for every tile.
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
          description: Whether a word that two players found scores for nobody or for both. One of `cancel`,
            `score`, so far.
          examples:
          - cancel
          x-extensible-enum:
          - cancel
          - score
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
            no teams or focus words. A sheet that no person could write is set aside.
        goal:
          type: string
          description: Solo only. With `common`, the game ends when every common word is found. A dealt
            board of `normal` density then has 30 to 60 of them, one of seven letters or more, and a use
            for every tile. One of `none`, `common`, so far.
          examples:
          - none
          x-extensible-enum:
          - none
          - common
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
    ScoredWord:
      type: object
      properties:
        word:
          type: string
          description: Folded and in lower case.
          examples:
          - quite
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
      required:
      - created_at
      - current
      - id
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
          - quite
        display:
          type: string
          description: The dictionary's spelling.
          examples:
          - quite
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
            their game is scored, and if the first release scored it.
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
        verdict:
          type: string
          description: Only `accepted` adds the word. Of the others, the first that applies is given.
            One of `accepted`, `invalid`, `too_short`, `duplicate`, `not_on_board`, `not_a_word`, `list_full`,
            so far.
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
      required:
      - columns
      - encoding
      - skipped
      - warning_reasons
      - warnings
      - words
      additionalProperties: true
    WordListWarning:
      type: object
      properties:
        reason:
          type: string
          description: Which warning it is. One of `words_beside`, `no_affix_file`, so far.
          examples:
          - words_beside
          x-extensible-enum:
          - words_beside
          - no_affix_file
        values:
          type: object
          description: What its text names. `words_beside` has a `count` and an `example`.
          examples:
          - count: 5
            example: street
          additionalProperties: {}
      required:
      - reason
      - values
      additionalProperties: true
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
    channel_full:
      description: '`channel_full`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            channel_full:
              $ref: '#/components/examples/channel_full'
    channel_locked:
      description: '`channel_locked`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            channel_locked:
              $ref: '#/components/examples/channel_locked'
    forbidden:
      description: '`forbidden`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
    forbidden-or-not_joined:
      description: '`forbidden`, `not_joined`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            not_joined:
              $ref: '#/components/examples/not_joined'
    forbidden-or-removed:
      description: '`forbidden`, `removed`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            forbidden:
              $ref: '#/components/examples/forbidden'
            removed:
              $ref: '#/components/examples/removed'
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
    invalid:
      description: '`invalid`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            invalid:
              $ref: '#/components/examples/invalid'
    malformed_json:
      description: '`malformed_json`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            malformed_json:
              $ref: '#/components/examples/malformed_json'
    no_archive:
      description: '`no_archive`'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          examples:
            no_archive:
              $ref: '#/components/examples/no_archive'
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
    not_joined-or-removed-or-not_in_round:
      description: '`not_joined`, `removed`, `not_in_round`'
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
    removed-or-channel_locked-or-bots_not_allowed:
      description: '`removed`, `channel_locked`, `bots_not_allowed`'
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
    no_archive:
      value:
        type: about:blank
        title: Not Implemented
        status: 501
        code: no_archive
        detail: This server keeps no archive, so it has no such record.
        reason: no_archive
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
