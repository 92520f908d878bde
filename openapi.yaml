openapi: 3.1.0
info:
  description: 'The rules of punto banco, chemin de fer, baccarat banque and pontoon, as a stateless service.


    Each field has one form here. The server reads other spellings too, and the field''s description names them.


    A **card** is a rank and a suit, such as `TD`, or a rank alone. An **amount** is an exact decimal in a string.

    **Names** are read in either case, and punto, banco and égalité stand for player, banker and tie.

    An optional field that is null counts as left out. An unknown or repeated field is refused.


    **Sentences** come in the language of `Accept-Language`: `en`, `es`, `et`, `ru` or `zh`. Codes, names and

    amounts never change with it.


    A `shoe` or `table` is a sealed **token**. Each call returns the next one; keep it in your back end.

    The examples send the word `example` in its place, which names a fixed practice shoe or table.

    '
  title: Sabot
  version: 1.1.0
servers:
- url: .
  description: Wherever this document is served from.
security:
- {}
- bearerKey: []
paths:
  /v1/baccarat/score:
    post:
      operationId: score_hand
      tags:
      - baccarat
      summary: Score a hand
      description: An ace counts 1, tens and courts 0, and the total is the sum's last digit.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            example:
              cards:
              - KH
              - 9S
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hand'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
    get:
      operationId: score_hand_by_query
      tags:
      - baccarat
      summary: Score a hand
      description: An ace counts 1, tens and courts 0, and the total is the sum's last digit.
      parameters:
      - name: cards
        in: query
        required: true
        description: The hand's two or three cards. They go in one string, as in the example.
        schema:
          type: string
        example: KH,9S
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hand'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/draw:
    post:
      operationId: next_card
      tags:
      - baccarat
      summary: Say who gets the next card
      description: Send the cards dealt so far. A card that the tableau forbids is an `illegal_draw`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/HandsRequest'
            example:
              player:
              - 2S
              - 3H
              - 8D
              banker:
              - KC
              - 3D
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Progress'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
    get:
      operationId: next_card_by_query
      tags:
      - baccarat
      summary: Say who gets the next card
      description: Send the cards dealt so far. A card that the tableau forbids is an `illegal_draw`.
      parameters:
      - name: player
        in: query
        required: true
        description: Player's cards, in the order dealt. They go in one string, as in the example.
        schema:
          type: string
        example: 2S,3H,8D
      - name: banker
        in: query
        required: true
        description: Banker's cards, in the order dealt. They go in one string, as in the example.
        schema:
          type: string
        example: KC,3D
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Progress'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/resolve:
    post:
      operationId: resolve_coup
      tags:
      - baccarat
      summary: Play a coup from a run of cards
      description: They go Player, Banker, Player, Banker, and then as the tableau says.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResolveRequest'
            example:
              cards:
              - 6S
              - 2H
              - KD
              - 2C
              - 5S
              - 9H
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Resolution'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/settle:
    post:
      operationId: settle_coup
      tags:
      - baccarat
      summary: Settle bets on a finished coup
      description: 'A coup that breaks the tableau is never paid: the error says which card is wrong, and why.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SettleRequest'
            example:
              player:
              - KH
              - 6C
              banker:
              - 4D
              - 3S
              bets:
              - 'on': banker
                stake: '25'
              - 'on': tie
                stake: '5'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Settlement'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/settle/batch:
    post:
      operationId: settle_coups
      tags:
      - baccarat
      summary: Settle many coups
      description: All are settled or none is; an error points at the coup.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BatchRequest'
            example:
              coups:
              - player:
                - KH
                - 6C
                banker:
                - 4D
                - 3S
                bets:
                - 'on': banker
                  stake: '25'
                - 'on': tie
                  stake: '5'
              - player:
                - 2S
                - 3H
                - 8D
                banker:
                - KC
                - 3D
                bets:
                - 'on': banker
                  stake: '25'
                - 'on': tie
                  stake: '5'
              rules:
                base: ez
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BatchSettlement'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/procedure:
    post:
      operationId: list_procedure
      tags:
      - baccarat
      summary: List what the dealer does when a coup ends
      description: The dealer announces the result, takes every losing bet, and then pays or pushes the others.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProcedureRequest'
            example:
              player:
              - KH
              - 6C
              banker:
              - 4D
              - 3S
              bets:
              - seat: '1'
                'on': banker
                stake: '25'
              - seat: '2'
                'on': player
                stake: '50'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Procedure'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/ruling:
    post:
      operationId: rule_on_coup
      tags:
      - baccarat
      summary: Rule on a coup that may have gone wrong
      description: The same cards are dealt again in the order that they left the shoe, and the house's `remedies`
        apply.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RulingRequest'
            example:
              player:
              - KS
              - 6H
              - 4D
              banker:
              - 2C
              - 3D
              bets:
              - 'on': banker
                stake: '25'
              - 'on': tie
                stake: '5'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruling'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/deal:
    post:
      operationId: deal_coups
      tags:
      - baccarat
      summary: Deal coups from a shoe, and settle bets on each
      description: The first deal makes the burn and places the cut card, and the shoe keeps both.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DealRequest'
            example:
              shoe: example
              bets:
              - 'on': banker
                stake: '25'
              - 'on': tie
                stake: '5'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Dealt'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/verify:
    post:
      operationId: verify_dealt_coups
      tags:
      - baccarat
      summary: Verify the coups that a player saw
      description: Repeats the shuffle and the burn, and compares each coup's cards and winner. It does not check
        bets.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VerifyCoupsRequest'
            example:
              server_seed: sabot
              decks: 8
              coups:
              - player:
                - 7H
                - AS
                banker:
                - 5S
                - KD
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CoupsVerification'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/rules:
    get:
      operationId: list_baccarat_rules
      tags:
      - baccarat
      summary: List the presets
      description: Each is whole, and can be sent back as `rules` with any field changed.
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Presets'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/rules/{name}:
    get:
      operationId: get_baccarat_rules
      tags:
      - baccarat
      summary: Get one preset
      description: It is whole, and can be sent back as `rules` with any field changed.
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preset'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
      parameters:
      - name: name
        in: path
        required: true
        description: 'The preset''s name: one of standard, ez, no_commission, two_to_one.'
        example: ez
        schema:
          type: string
          pattern: ^(standard|ez|no_commission|two_to_one)$
  /v1/baccarat/roads:
    post:
      operationId: get_roads
      tags:
      - baccarat
      summary: Lay out the roads
      description: Gives the bead plate, the big road, the three derived roads and the ask road, with grid positions.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoadsRequest'
            example:
              results:
              - winner: banker
              - winner: banker
              - winner: player
              - winner: tie
              - winner: player
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Roads'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/roads.svg:
    post:
      operationId: draw_roads
      tags:
      - baccarat
      summary: Draw the scoreboard
      description: It looks like a casino's display. Post whole coups to show pairs and naturals too.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RoadsRequest'
            example:
              results:
              - winner: banker
              - winner: banker
              - winner: player
              - winner: tie
              - winner: player
      responses:
        '200':
          description: The result.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
            text/xml:
              schema:
                type: string
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
    get:
      operationId: draw_roads_by_query
      tags:
      - baccarat
      summary: Draw the scoreboard
      description: It looks like a casino's display. Post whole coups to show pairs and naturals too.
      parameters:
      - name: results
        in: query
        required: true
        description: The coups, in the order dealt. They go in one string, as in the example.
        schema:
          type: string
        example: BBPTPPPBPBBBBBBBPPBTBP
      responses:
        '200':
          description: The result.
          content:
            image/svg+xml:
              schema:
                type: string
                format: binary
            text/xml:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/odds:
    post:
      operationId: get_odds
      tags:
      - baccarat
      summary: Compute the exact odds of the next coup
      description: Counts are exact integers, and every bet gets its exact edge under the rules.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OddsRequest'
            example:
              decks: 8
              removed:
              - 4S
              - 4H
              - 4D
              - 9C
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/simulate:
    post:
      operationId: simulate_shoes
      tags:
      - baccarat
      summary: Simulate whole shoes
      description: Each has its burn and cut card. Every bet is made on every coup, and gets a confidence interval.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SimulateRequest'
            example:
              shoes: 1000
              seed: demo
              system:
                name: martingale
                'on': player
                unit: '10'
                bankroll: '1000'
                table_max: '500'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Simulation'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/counting:
    post:
      operationId: count_cards
      tags:
      - baccarat
      summary: See whether a card counter can beat a bet
      description: Gives exact effects of removal, and plays a counter through whole shoes with the rules' burn
        and cut card.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CountingRequest'
            example:
              'on': dragon_7
              decks: 8
              shoes: 2000
              seed: demo
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Counting'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/audit:
    post:
      operationId: audit_log
      tags:
      - baccarat
      summary: Audit a dealt log
      description: 'Reports every wrong draw, call, payout and limit, with what it cost. A file is read here too,
        as it is at

        `/audit/file`.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AuditRequest'
            example:
              coups:
              - player:
                - KH
                - 6C
                banker:
                - 4D
                - 3S
                bets:
                - 'on': banker
                  stake: '100'
                  returned: '200'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Audit'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/baccarat/audit/file:
    post:
      operationId: audit_file
      tags:
      - baccarat
      summary: Audit a file as a house keeps it
      description: The body is CSV, xlsx, xls, ods or a JSON list. In the query, `rules` is a preset's name or JSON.
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Audit'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
      parameters:
      - name: rules
        in: query
        description: A preset, and any rules that override it. The default is `standard`.
        schema:
          type: string
          examples:
          - standard
          - ez
          - no_commission
          - two_to_one
      - name: decks
        in: query
        description: The decks in a shoe. The cards of each shoe are then counted.
        schema:
          type: integer
          minimum: 1
          maximum: 16
          format: int32
      - name: columns
        in: query
        description: The headings of any fields, as in `winner:Result,returned:Paid`.
        schema:
          type: string
      - name: encoding
        in: query
        description: The encoding of a text file, such as `cp1251`.
        schema:
          type: string
      - name: payouts_include_stake
        in: query
        description: Whether the payouts include the stake, if the file's wins are not to decide.
        schema:
          type: boolean
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /v1/shoes:
    post:
      operationId: open_shoe
      tags:
      - shoes
      summary: Open a shoe
      description: The server picks a secret seed and commits to it. Show players the `commitment` before they cut.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OpenShoeRequest'
            example:
              decks: 8
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ShoeState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/shoes/cut:
    post:
      operationId: cut_shoe
      tags:
      - shoes
      summary: Cut a shoe
      description: The players' seed goes into the shuffle after the server has committed, so neither chooses the
        cards.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CutRequest'
            example:
              shoe: example
              client_seed: lucky
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CutShoe'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/shoes/draw:
    post:
      operationId: draw_cards
      tags:
      - shoes
      summary: Draw cards
      description: 'This is for a game of your own: there is no burn and no cut card.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrawCardsRequest'
            example:
              shoe: example
              count: 4
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DrawnCards'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/shoes/reveal:
    post:
      operationId: reveal_shoe
      tags:
      - shoes
      summary: Reveal a shoe
      description: This tells every card, dealt or not, and every later shuffle of a table. Publish it only after
        play.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RevealRequest'
            example:
              shoe: example
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Revelation'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/shoes/verify:
    post:
      operationId: verify_shoe
      tags:
      - shoes
      summary: Verify a shoe
      description: Repeats a shuffle from its seeds. It needs no token and no key.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/VerifyRequest'
            example:
              server_seed: sabot
              decks: 1
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Verification'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/tables:
    post:
      operationId: open_chemin_de_fer_table
      tags:
      - chemin-de-fer
      summary: Open a table
      description: Play runs up to the first decision. `public.turn` says whose it is.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheminDeFerTableRequest'
            example:
              seats:
              - name: Ann
                chips: '500'
              - name: Bo
                chips: '500'
              - name: Cy
                chips: '500'
              banker: 0
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminDeFerTableState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/tables/act:
    post:
      operationId: act_at_chemin_de_fer_table
      tags:
      - chemin-de-fer
      summary: Act at a table
      description: Play runs up to the next decision. After a refusal, the token that was sent is still good.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheminDeFerActRequest'
            example:
              table: example
              seat: 0
              action:
                type: open_bank
                amount: '50'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminDeFerTableState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/tables/advice:
    post:
      operationId: advise_at_chemin_de_fer_table
      tags:
      - chemin-de-fer
      summary: Advise the seat to act
      description: Each legal action gets its expected value, from only what that seat can see.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheminDeFerTableAdviceRequest'
            example:
              table: example
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminDeFerTableAdvice'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/tables/view:
    post:
      operationId: view_chemin_de_fer_table
      tags:
      - chemin-de-fer
      summary: Look at a table
      description: This is for a player who reconnects. The token comes back as it was sent, with no events.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheminDeFerTableViewRequest'
            example:
              table: example
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminDeFerTableState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/tables/seats:
    post:
      operationId: change_chemin_de_fer_seat
      tags:
      - chemin-de-fer
      summary: Join, leave, sit out, sit in or top up
      description: 'A change never alters a round in play. Until it ends, Sabot plays for a seat that is leaving
        or

        sitting out.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheminDeFerSeatsRequest'
            example:
              table: example
              change: join
              name: Di
              chips: '500'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminDeFerSeatedState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/tables/verify:
    post:
      operationId: verify_chemin_de_fer_table
      tags:
      - chemin-de-fer
      summary: Verify a whole table
      description: 'Plays every move again from the revealed seeds, and compares each view that is sent. It needs
        no

        token.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheminDeFerTableVerifyRequest'
            example:
              server_seed: example
              opening:
                seats:
                - name: Ann
                  chips: '500'
                - name: Bo
                  chips: '500'
                - name: Cy
                  chips: '500'
                banker: 0
              moves:
              - seat: 0
                action:
                  type: open_bank
                  amount: '50'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminDeFerTableVerification'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/rules:
    get:
      operationId: list_chemin_de_fer_rules
      tags:
      - chemin-de-fer
      summary: List the presets
      description: Each is whole, and can be sent back as `rules` with any field changed.
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminDeFerPresets'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/rules/{name}:
    get:
      operationId: get_chemin_de_fer_rules
      tags:
      - chemin-de-fer
      summary: Get one preset
      description: It is whole, and can be sent back as `rules` with any field changed.
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminDeFerPreset'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
      parameters:
      - name: name
        in: path
        required: true
        description: 'The preset''s name: one of classic, casino.'
        example: casino
        schema:
          type: string
          pattern: ^(classic|casino)$
  /v1/chemin-de-fer/draw:
    post:
      operationId: next_chemin_de_fer_choice
      tags:
      - chemin-de-fer
      summary: Say who acts next, and how best
      description: The advice uses only the cards that the one to act can see.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheminDrawRequest'
            example:
              player:
              - 2S
              - 3H
              - 4D
              banker:
              - KC
              - 5D
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminDeFerNextChoice'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/settle:
    post:
      operationId: settle_chemin_de_fer
      tags:
      - chemin-de-fer
      summary: Settle a coup played with real cards
      description: Stakes count up to the bank, in order, and the excess is refused.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheminSettleRequest'
            example:
              bank: '100'
              stakes:
              - stake: '60'
              - stake: '60'
              player:
              - KS
              - 6H
              banker:
              - 4D
              - 3S
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankSettlement'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/chemin-de-fer/strategy:
    post:
      operationId: solve_chemin_de_fer
      tags:
      - chemin-de-fer
      summary: Solve the game
      description: Gives best play for Player and a free banker, and the game's value, in exact fractions.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheminStrategyRequest'
            example:
              decks: infinite
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheminStrategy'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/banque/tables:
    post:
      operationId: open_banque_table
      tags:
      - banque
      summary: Open a table
      description: Play runs up to the first decision. `public.turn` says whose it is.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanqueTableRequest'
            example:
              seats:
              - name: Ann
                chips: '500'
              - name: Bo
                chips: '500'
              - name: Cy
                chips: '500'
              banker: 0
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanqueTableState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/banque/tables/act:
    post:
      operationId: act_at_banque_table
      tags:
      - banque
      summary: Act at a table
      description: Play runs up to the next decision. After a refusal, the token that was sent is still good.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanqueActRequest'
            example:
              table: example
              seat: 0
              action:
                type: open_bank
                amount: '50'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanqueTableState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/banque/tables/advice:
    post:
      operationId: advise_at_banque_table
      tags:
      - banque
      summary: Advise the seat to act
      description: Each legal action gets its expected value, from only what that seat can see.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanqueTableAdviceRequest'
            example:
              table: example
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanqueTableAdvice'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/banque/tables/view:
    post:
      operationId: view_banque_table
      tags:
      - banque
      summary: Look at a table
      description: This is for a player who reconnects. The token comes back as it was sent, with no events.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanqueTableViewRequest'
            example:
              table: example
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanqueTableState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/banque/tables/seats:
    post:
      operationId: change_banque_seat
      tags:
      - banque
      summary: Join, leave, sit out, sit in or top up
      description: 'A change never alters a round in play. Until it ends, Sabot plays for a seat that is leaving
        or

        sitting out.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanqueSeatsRequest'
            example:
              table: example
              change: join
              name: Di
              chips: '500'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanqueSeatedState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/banque/tables/verify:
    post:
      operationId: verify_banque_table
      tags:
      - banque
      summary: Verify a whole table
      description: 'Plays every move again from the revealed seeds, and compares each view that is sent. It needs
        no

        token.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanqueTableVerifyRequest'
            example:
              server_seed: example
              opening:
                seats:
                - name: Ann
                  chips: '500'
                - name: Bo
                  chips: '500'
                - name: Cy
                  chips: '500'
                banker: 0
              moves:
              - seat: 0
                action:
                  type: open_bank
                  amount: '50'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanqueTableVerification'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/banque/rules:
    get:
      operationId: list_banque_rules
      tags:
      - banque
      summary: List the presets
      description: Each is whole, and can be sent back as `rules` with any field changed.
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanquePresets'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/banque/rules/{name}:
    get:
      operationId: get_banque_rules
      tags:
      - banque
      summary: Get one preset
      description: It is whole, and can be sent back as `rules` with any field changed.
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BanquePreset'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
      parameters:
      - name: name
        in: path
        required: true
        description: 'The preset''s name: one of classic, auction.'
        example: auction
        schema:
          type: string
          pattern: ^(classic|auction)$
  /v1/banque/draw:
    post:
      operationId: next_banque_choice
      tags:
      - banque
      summary: Say who acts next, and how best
      description: The banker's advice weighs each side by its stakes, and uses only the cards that he can see.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanqueDrawRequest'
            example:
              right:
              - 2S
              - 3H
              - 4D
              left:
              - KS
              - 7H
              banker:
              - KC
              - 5D
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NextBanqueChoice'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/banque/settle:
    post:
      operationId: settle_banque
      tags:
      - banque
      summary: Settle a coup played with real cards
      description: Each side is settled on its own. Stakes count up to the bank, in order.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BanqueSettleRequest'
            example:
              bank: '100'
              right:
              - KS
              - 8H
              left:
              - 2S
              - 2H
              - 2D
              banker:
              - 4D
              - KC
              - 5S
              stakes:
              - 'on': right
                stake: '40'
              - 'on': cheval
                stake: '20'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BankSettlement'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/tables:
    post:
      operationId: open_pontoon_table
      tags:
      - pontoon
      summary: Open a table
      description: Play runs up to the first decision. `public.turn` says whose it is.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonTableRequest'
            example:
              seats:
              - name: Ann
                chips: '500'
              - name: Bo
                chips: '500'
              - name: Cy
                chips: '500'
              banker: 0
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonTableState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/tables/act:
    post:
      operationId: act_at_pontoon_table
      tags:
      - pontoon
      summary: Act at a table
      description: Play runs up to the next decision. After a refusal, the token that was sent is still good.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonActRequest'
            example:
              table: example
              seat: 1
              action:
                type: bet
                amount: '50'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonTableState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/tables/advice:
    post:
      operationId: advise_at_pontoon_table
      tags:
      - pontoon
      summary: Advise the seat to act
      description: Each legal action gets its expected value, from only what that seat can see.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonTableAdviceRequest'
            example:
              table: example
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonTableAdvice'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/tables/view:
    post:
      operationId: view_pontoon_table
      tags:
      - pontoon
      summary: Look at a table
      description: This is for a player who reconnects. The token comes back as it was sent, with no events.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonTableViewRequest'
            example:
              table: example
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonTableState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/tables/seats:
    post:
      operationId: change_pontoon_seat
      tags:
      - pontoon
      summary: Join, leave, sit out, sit in or top up
      description: 'A change never alters a round in play. Until it ends, Sabot plays for a seat that is leaving
        or

        sitting out.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonSeatsRequest'
            example:
              table: example
              change: join
              name: Di
              chips: '500'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonSeatedState'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/tables/verify:
    post:
      operationId: verify_pontoon_table
      tags:
      - pontoon
      summary: Verify a whole table
      description: 'Plays every move again from the revealed seeds, and compares each view that is sent. It needs
        no

        token.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonTableVerifyRequest'
            example:
              server_seed: example
              opening:
                seats:
                - name: Ann
                  chips: '500'
                - name: Bo
                  chips: '500'
                - name: Cy
                  chips: '500'
                banker: 0
              moves:
              - seat: 1
                action:
                  type: bet
                  amount: '50'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonTableVerification'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/rules:
    get:
      operationId: list_pontoon_rules
      tags:
      - pontoon
      summary: List the presets
      description: Each is whole, and can be sent back as `rules` with any field changed.
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonPresets'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/rules/{name}:
    get:
      operationId: get_pontoon_rules
      tags:
      - pontoon
      summary: Get one preset
      description: It is whole, and can be sent back as `rules` with any field changed.
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonPreset'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
      parameters:
      - name: name
        in: path
        required: true
        description: 'The preset''s name: one of home, british, casino.'
        example: british
        schema:
          type: string
          pattern: ^(home|british|casino)$
  /v1/pontoon/score:
    post:
      operationId: score_pontoon_hand
      tags:
      - pontoon
      summary: Score a hand
      description: A sixth card, or one after a bust, is an `illegal_hand`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonScoreRequest'
            example:
              cards:
              - 5S
              - AH
              - AD
              - 5C
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonHand'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/settle:
    post:
      operationId: settle_pontoon
      tags:
      - pontoon
      summary: Settle a round played with real cards
      description: A hand that the rules could not produce is an `illegal_hand`, and nothing is paid.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonSettleRequest'
            example:
              banker:
              - 7S
              - 7H
              - 7D
              hands:
              - cards:
                - 2S
                - 3H
                - 4D
                - 2C
                - 5S
                stake: '10'
                bought: '20'
              - cards:
                - KS
                - 5H
                - 6D
                stake: '10'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonSettlement'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/advice:
    post:
      operationId: advise_pontoon_hand
      tags:
      - pontoon
      summary: Advise on a hand
      description: Gives the expected value of each legal action, for these exact cards and the real number of decks.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonAdviceRequest'
            example:
              cards:
              - 8S
              - 8H
              rules:
                base: casino
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonAdvice'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/pontoon/strategy:
    post:
      operationId: solve_pontoon
      tags:
      - pontoon
      summary: Compute the chart and the house edge
      description: Where the banker draws freely, `banker_sticks_on` in the rules is taken as his policy.
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PontoonStrategyRequest'
            example:
              rules:
                base: casino
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PontoonStrategy'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/training/drills:
    post:
      operationId: set_drills
      tags:
      - training
      summary: Set a paper of drills
      description: Item i depends only on the seed, the settings and i. No answer is included.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DrillsRequest'
            example:
              kind: third_card
              count: 3
              seed: monday
              focus: hard
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Paper'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/training/mark:
    post:
      operationId: mark_answers
      tags:
      - training
      summary: Mark answers
      description: Each gets the right answer, its reason and the likely mistake. A wrong answer is a 200.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MarkRequest'
            example:
              answers:
              - kind: third_card
                question:
                  player:
                  - 2S
                  - 3H
                  - 8D
                  banker:
                  - KC
                  - 3D
                answer: banker
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Marks'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /v1/training/chips:
    post:
      operationId: count_chips
      tags:
      - training
      summary: Pay an amount in the fewest chips
      description: As much is paid as can be. The largest chip first is not always the fewest.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ChipsRequest'
            example:
              amount: '40'
              denominations:
              - '25'
              - '20'
              - '5'
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Payment'
        '400':
          $ref: '#/components/responses/MalformedRequest'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/Refused'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
        '503':
          $ref: '#/components/responses/Busy'
  /healthz:
    get:
      operationId: check_health
      tags:
      - operation
      summary: Check that the service answers
      description: This is for load balancers and probes.
      security: []
      responses:
        '200':
          description: The result.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
  /metrics:
    get:
      operationId: get_metrics
      tags:
      - operation
      summary: Read the Prometheus metrics
      description: They count requests by operation and status, and their times, summed over this server's workers.
      security: []
      responses:
        '200':
          description: The result.
          content:
            text/plain; version=0.0.4; charset=utf-8:
              schema:
                type: string
        '429':
          $ref: '#/components/responses/TooManyRequests'
        '500':
          $ref: '#/components/responses/InternalError'
tags:
- name: baccarat
  description: 'Punto banco: hands, bets, shoes, roads and odds.'
- name: shoes
  description: Server-seeded shoes that players can verify.
- name: chemin-de-fer
  description: Baccarat in which players bank and choose their draws.
- name: banque
  description: 'Baccarat banque: one banker against two hands.'
- name: pontoon
  description: 'Pontoon: home, British and casino rules.'
- name: training
  description: Drills for dealers and players, marked with a diagnosis.
- name: operation
  description: Health and metrics. These need no API key.
components:
  schemas:
    Hand:
      description: One side's cards, scored.
      type: object
      properties:
        cards:
          description: The cards, in the order dealt.
          type: array
          items:
            type: string
        total:
          description: The last digit of the cards' sum.
          type: integer
          format: int32
        natural:
          description: Whether this is a two-card 8 or 9.
          type: boolean
        pair:
          description: Whether the first two cards share a rank.
          type: boolean
      required:
      - cards
      - total
      - natural
      - pair
    Progress:
      description: Where a coup stands.
      type: object
      properties:
        player:
          description: Player's hand so far.
          $ref: '#/components/schemas/Hand'
        banker:
          description: Banker's hand so far.
          $ref: '#/components/schemas/Hand'
        next:
          description: Who gets the next card.
          $ref: '#/components/schemas/NextHand'
        call:
          description: What the dealer says; null when nothing is left to call.
          anyOf:
          - $ref: '#/components/schemas/Call'
          - type: 'null'
        reason:
          description: Why that hand gets the next card, or why none does.
          $ref: '#/components/schemas/DrawReason'
        winner:
          description: The winner; null until `next` is `none`.
          anyOf:
          - $ref: '#/components/schemas/Winner'
          - type: 'null'
      required:
      - player
      - banker
      - next
      - reason
    Call:
      type: string
      description: What the dealer says next.
      enum:
      - banker_only
      - both_stand
      - card_each
      - natural
      - player_only
      - player_then_decide
    DrawReason:
      description: Why a hand draws or stands. It has the fields for the facts that its text states.
      type: object
      properties:
        code:
          description: The rule that applies.
          $ref: '#/components/schemas/DrawReasonCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        total:
          description: The two-card total that the rule looked at.
          type:
          - integer
          - 'null'
          format: int32
        player_third:
          description: The value of Player's third card, where Banker's rule uses it.
          type:
          - integer
          - 'null'
          format: int32
        hand:
          description: The hand that the rule is for.
          anyOf:
          - $ref: '#/components/schemas/Side'
          - type: 'null'
        cards:
          description: The first two cards of the hand that the rule is for.
          type: array
          items:
            type: string
        opposite:
          description: The other hand's natural, where that stops this hand.
          type: array
          items:
            type: string
        third_card:
          description: Player's third card, where Banker's rule uses it.
          type:
          - string
          - 'null'
        draws_against:
          description: The third cards' values that Banker draws against.
          type: array
          items:
            type: integer
            format: int32
        stands_against:
          description: The one value that Banker stands against.
          type:
          - integer
          - 'null'
          format: int32
        winner:
          description: The winner, where the text gives the coup's result.
          anyOf:
          - $ref: '#/components/schemas/Winner'
          - type: 'null'
        player:
          description: Player's hand, where the text gives the coup's result.
          anyOf:
          - $ref: '#/components/schemas/Hand'
          - type: 'null'
        banker:
          description: Banker's hand, where the text gives the coup's result.
          anyOf:
          - $ref: '#/components/schemas/Hand'
          - type: 'null'
      required:
      - code
      - text
      - total
      - player_third
    Side:
      type: string
      description: One of the two hands.
      enum:
      - banker
      - player
    Winner:
      type: string
      description: The hand with the higher total.
      enum:
      - banker
      - player
      - tie
    Resolution:
      description: The coup that a run of cards makes.
      type: object
      properties:
        player:
          description: Player's hand.
          $ref: '#/components/schemas/Hand'
        banker:
          description: Banker's hand.
          $ref: '#/components/schemas/Hand'
        winner:
          description: The hand that won, or `tie`.
          $ref: '#/components/schemas/Winner'
        steps:
          description: Player's third-card decision, then Banker's.
          type: array
          items:
            $ref: '#/components/schemas/Step'
        unused:
          description: The cards that the coup did not need.
          type: array
          items:
            type: string
      required:
      - player
      - banker
      - winner
      - steps
      - unused
    Step:
      description: One hand's third-card decision.
      type: object
      properties:
        hand:
          description: The hand that acts.
          $ref: '#/components/schemas/Side'
        action:
          description: What the tableau makes the hand do.
          $ref: '#/components/schemas/DrawChoice'
        card:
          description: The card drawn; null if there is none.
          type:
          - string
          - 'null'
        reason:
          description: Why the hand draws or stands.
          $ref: '#/components/schemas/DrawReason'
      required:
      - hand
      - action
      - card
      - reason
    Settlement:
      description: A coup and its bets, settled.
      type: object
      properties:
        player:
          description: Player's hand.
          $ref: '#/components/schemas/Hand'
        banker:
          description: Banker's hand.
          $ref: '#/components/schemas/Hand'
        winner:
          description: The hand that won, or `tie`.
          $ref: '#/components/schemas/Winner'
        steps:
          description: Player's third-card decision, then Banker's.
          type: array
          items:
            $ref: '#/components/schemas/Step'
        announcement:
          description: What the dealer says.
          $ref: '#/components/schemas/Announcement'
        bets:
          description: The bets, in the order sent.
          type: array
          items:
            $ref: '#/components/schemas/SettledBet'
        totals:
          description: Sums over this coup's bets.
          $ref: '#/components/schemas/Totals'
        seats:
          description: The sums for each seat, in rising order; absent if no bet has one.
          type: array
          items:
            $ref: '#/components/schemas/SeatTotals'
      required:
      - player
      - banker
      - winner
      - steps
      - announcement
      - bets
      - totals
    Announcement:
      description: What the dealer says when a coup ends.
      type: object
      properties:
        code:
          description: How the coup ended.
          $ref: '#/components/schemas/AnnouncementCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        winner:
          description: The hand that won, or `tie`; absent in a void coup.
          anyOf:
          - $ref: '#/components/schemas/Winner'
          - type: 'null'
        player_total:
          description: Player's final total; absent in a void coup.
          type:
          - integer
          - 'null'
          format: int32
        banker_total:
          description: Banker's final total; absent in a void coup.
          type:
          - integer
          - 'null'
          format: int32
        natural:
          description: Whether a natural ended the coup; absent in a void coup.
          type:
          - boolean
          - 'null'
      required:
      - code
      - text
    SettledBet:
      description: 'A bet, settled. Always: returned - owed = stake + net.'
      type: object
      properties:
        stake:
          description: The amount staked.
          type: string
        commission:
          description: Commission, whether deducted or marked.
          type: string
        owed:
          description: Commission that is marked, to be collected later.
          type: string
        net:
          description: The bettor's gain or loss, after commission.
          type: string
        returned:
          description: What crosses the table now, stake included.
          type: string
        'on':
          description: The bet's name.
          type: string
        id:
          description: The caller's name for this bet, as it was sent. It is a string or a whole number.
        seat:
          description: Whose bet it is, as it was sent. It is a string or a whole number.
        played:
          description: 'The part of the stake that played. It is less only under `over_max: cap`.'
          type: string
        result:
          description: Whether the bet won, lost or pushed.
          $ref: '#/components/schemas/Result'
        odds:
          description: 'The amount won on 1: negative if part is lost, null if no tier is reached.'
          type:
          - string
          - 'null'
        win:
          description: What was played times the odds, before commission.
          type: string
        breakage:
          description: What `payout_unit` rounded away; negative if it rounded up.
          type: string
        reason:
          description: Why the bet won, lost or pushed.
          $ref: '#/components/schemas/BetReason'
      required:
      - stake
      - commission
      - owed
      - net
      - returned
      - 'on'
      - id
      - seat
      - played
      - result
      - odds
      - win
      - breakage
      - reason
    Result:
      type: string
      description: What happened to a stake.
      enum:
      - lose
      - push
      - win
    BetReason:
      description: Why a bet won, lost or pushed. It has the fields for the facts that its text states.
      type: object
      properties:
        code:
          description: What happened to the bet.
          $ref: '#/components/schemas/BetReasonCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        tier:
          description: The tier of the bet's paytable that the coup reached; null if it reached none.
          type:
          - string
          - 'null'
        'on':
          description: The bet's name.
          type: string
        odds:
          description: The amount won on 1.
          type:
          - string
          - 'null'
        commission:
          description: The commission, whether deducted or marked.
          type:
          - string
          - 'null'
        breakage:
          description: What `payout_unit` rounded away.
          type:
          - string
          - 'null'
        played:
          description: What a bet over its maximum played for.
          type:
          - string
          - 'null'
        winner:
          description: The winner, where the text gives the coup's result.
          anyOf:
          - $ref: '#/components/schemas/Winner'
          - type: 'null'
        player:
          description: Player's hand, where the text gives the coup's result.
          anyOf:
          - $ref: '#/components/schemas/Hand'
          - type: 'null'
        banker:
          description: Banker's hand, where the text gives the coup's result.
          anyOf:
          - $ref: '#/components/schemas/Hand'
          - type: 'null'
      required:
      - code
      - text
      - tier
      - 'on'
    Totals:
      description: 'Sums over bets. Always: returned - owed = stake + net.'
      type: object
      properties:
        stake:
          description: The amount staked.
          type: string
        commission:
          description: Commission, whether deducted or marked.
          type: string
        owed:
          description: Commission that is marked, to be collected later.
          type: string
        net:
          description: The bettor's gain or loss, after commission.
          type: string
        returned:
          description: What crosses the table now, stake included.
          type: string
      required:
      - stake
      - commission
      - owed
      - net
      - returned
    SeatTotals:
      description: Sums over one seat's bets.
      type: object
      properties:
        stake:
          description: The amount staked.
          type: string
        commission:
          description: Commission, whether deducted or marked.
          type: string
        owed:
          description: Commission that is marked, to be collected later.
          type: string
        net:
          description: The bettor's gain or loss, after commission.
          type: string
        returned:
          description: What crosses the table now, stake included.
          type: string
        seat:
          description: The seat, as it was first sent; null for the bets that have none. It is a string or a whole
            number.
      required:
      - stake
      - commission
      - owed
      - net
      - returned
      - seat
    BatchSettlement:
      description: Many coups, settled.
      type: object
      properties:
        coups:
          description: The coups, in the order sent.
          type: array
          items:
            $ref: '#/components/schemas/Settlement'
        totals:
          description: Sums over the bets of every coup.
          $ref: '#/components/schemas/Totals'
        seats:
          description: The sums for each seat, in rising order; absent if no bet has one.
          type: array
          items:
            $ref: '#/components/schemas/SeatTotals'
      required:
      - coups
      - totals
    Procedure:
      description: What the dealer does when a coup ends.
      type: object
      properties:
        steps:
          description: The steps, in order. The first is the announcement.
          type: array
          items:
            $ref: '#/components/schemas/DealerStep'
      required:
      - steps
    DealerStep:
      description: One step of the dealer's procedure.
      type: object
      properties:
        action:
          description: What the dealer does.
          $ref: '#/components/schemas/DealerAction'
        seat:
          description: Whose bet it is, as it was sent. It is a string or a whole number.
        'on':
          description: The bet's name; null for the announcement.
          type:
          - string
          - 'null'
        id:
          description: The caller's name for the bet, as it was sent. It is a string or a whole number.
        amount:
          description: What is lost for `take`, the stake for `push`, what goes beside it for `pay`, or the commission.
          type:
          - string
          - 'null'
        chips:
          description: For `pay`, the fewest chips that make the amount; otherwise empty.
          type: array
          items:
            $ref: '#/components/schemas/ChipStack'
        remainder:
          description: For `pay`, the part of the amount that no chips can make.
          type:
          - string
          - 'null'
        reason:
          description: What to do, and why.
          $ref: '#/components/schemas/StepReason'
      required:
      - action
      - seat
      - 'on'
      - id
      - amount
      - chips
      - remainder
      - reason
    DealerAction:
      type: string
      description: Something that the dealer does. To `mark` is to note a commission that is collected later.
      enum:
      - announce
      - mark
      - pay
      - push
      - take
    ChipStack:
      description: Chips of one value.
      type: object
      properties:
        value:
          description: What each chip is worth.
          type: string
        count:
          format: int64
          description: How many chips there are.
          type: integer
      required:
      - value
      - count
    StepReason:
      description: What to do at one step, and why. It has the fields for the facts that its text states.
      type: object
      properties:
        code:
          description: How the coup ended, or what happened to the bet.
          $ref: '#/components/schemas/StepReasonCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        winner:
          description: The hand that won, or `tie`; absent in a void coup.
          anyOf:
          - $ref: '#/components/schemas/Winner'
          - type: 'null'
        player_total:
          description: Player's final total; absent in a void coup.
          type:
          - integer
          - 'null'
          format: int32
        banker_total:
          description: Banker's final total; absent in a void coup.
          type:
          - integer
          - 'null'
          format: int32
        natural:
          description: Whether a natural ended the coup; absent in a void coup.
          type:
          - boolean
          - 'null'
        seat:
          description: Whose bet it is. It is a string or a whole number.
        amount:
          description: The amount to take, pay, leave or mark.
          type:
          - string
          - 'null'
        bet:
          description: Why the bet won, lost or pushed.
          anyOf:
          - $ref: '#/components/schemas/BetReason'
          - type: 'null'
      required:
      - code
      - text
    Ruling:
      description: What is wrong with a coup, what to do about it, and what becomes of the bets.
      type: object
      properties:
        irregularities:
          description: What is wrong, in the order of the deal; empty if nothing.
          type: array
          items:
            $ref: '#/components/schemas/Irregularity'
        void:
          description: Whether the coup is void, so that every stake goes back.
          type: boolean
        player:
          description: Player's cards, put right.
          type: array
          items:
            type: string
        banker:
          description: Banker's cards, put right.
          type: array
          items:
            type: string
        next:
          description: Who still needs a card.
          $ref: '#/components/schemas/NextHand'
        discard:
          description: The cards to discard.
          type: array
          items:
            type: string
        burn:
          description: How many more cards to burn unseen, before the next is dealt.
          type: integer
          format: int32
        carry:
          description: The cards that open the next coup, in order.
          type: array
          items:
            type: string
        reason:
          description: What to do.
          $ref: '#/components/schemas/RulingReason'
        settlement:
          description: The bets, settled; null while a card is due.
          anyOf:
          - $ref: '#/components/schemas/RuledSettlement'
          - type: 'null'
      required:
      - irregularities
      - void
      - player
      - banker
      - next
      - discard
      - burn
      - carry
      - reason
      - settlement
    Irregularity:
      description: Something that is wrong with a coup. It has the fields for the facts that its text states.
      type: object
      properties:
        code:
          description: What is wrong.
          $ref: '#/components/schemas/IrregularityCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        hand:
          description: The hand that was given the card, or that still needs one.
          anyOf:
          - $ref: '#/components/schemas/Side'
          - type: 'null'
        card:
          description: The card concerned.
          type:
          - string
          - 'null'
        belongs_to:
          description: The hand that the card should have gone to.
          anyOf:
          - $ref: '#/components/schemas/Side'
          - type: 'null'
        rule:
          description: The rule of the deal that was broken.
          anyOf:
          - $ref: '#/components/schemas/DrawReason'
          - type: 'null'
      required:
      - code
      - text
    RulingReason:
      description: What to do about a coup. It has the fields for the facts that its text states.
      type: object
      properties:
        code:
          description: Whether the coup needs a remedy, and which.
          $ref: '#/components/schemas/RulingReasonCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        player:
          description: Player's cards, put right.
          type: array
          items:
            type: string
        banker:
          description: Banker's cards, put right.
          type: array
          items:
            type: string
        discard:
          description: The cards to discard.
          type: array
          items:
            type: string
        burn:
          description: How many more cards to burn unseen.
          type:
          - integer
          - 'null'
          format: int32
        carry:
          description: The cards that open the next coup.
          type: array
          items:
            type: string
        next:
          description: The hand that gets the next card.
          anyOf:
          - $ref: '#/components/schemas/Side'
          - type: 'null'
      required:
      - code
      - text
    RuledSettlement:
      description: A coup and its bets, settled as `/settle` does. A void coup has no winner and no steps.
      type: object
      properties:
        player:
          description: Player's hand.
          $ref: '#/components/schemas/Hand'
        banker:
          description: Banker's hand.
          $ref: '#/components/schemas/Hand'
        winner:
          description: The hand that won, or `tie`; null if void.
          anyOf:
          - $ref: '#/components/schemas/Winner'
          - type: 'null'
        steps:
          description: Player's third-card decision, then Banker's.
          type: array
          items:
            $ref: '#/components/schemas/Step'
        announcement:
          description: What the dealer says.
          $ref: '#/components/schemas/Announcement'
        bets:
          description: The bets, in the order sent.
          type: array
          items:
            $ref: '#/components/schemas/SettledBet'
        totals:
          description: Sums over this coup's bets.
          $ref: '#/components/schemas/Totals'
        seats:
          description: The sums for each seat, in rising order; absent if no bet has one.
          type: array
          items:
            $ref: '#/components/schemas/SeatTotals'
      required:
      - player
      - banker
      - steps
      - announcement
      - bets
      - totals
    Dealt:
      description: Coups, and the shoe that they left.
      type: object
      properties:
        shoe:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks that the shoe was filled with.
          type: integer
          format: int32
        remaining:
          description: The cards left in the shoe.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        finished:
          description: Whether the shoe's last coup has been dealt.
          type: boolean
        last_coup_next:
          description: Whether the next coup is the shoe's last, which the dealer announces.
          type: boolean
        burn:
          description: The burn, if this call made it.
          anyOf:
          - $ref: '#/components/schemas/Burn'
          - type: 'null'
        coups:
          description: The coups dealt, in order.
          type: array
          items:
            $ref: '#/components/schemas/DealtCoup'
        totals:
          description: Sums over the bets of every coup.
          $ref: '#/components/schemas/Totals'
        seats:
          description: The sums for each seat, in rising order; absent if no bet has one.
          type: array
          items:
            $ref: '#/components/schemas/SeatTotals'
      required:
      - shoe
      - commitment
      - step
      - decks
      - remaining
      - practice
      - finished
      - last_coup_next
      - burn
      - coups
      - totals
    Burn:
      description: The burn that starts a shoe.
      type: object
      properties:
        shown:
          description: The shoe's first card, turned face up; null under `burn_count`.
          type:
          - string
          - 'null'
        count:
          description: How many more cards were burnt unseen.
          type: integer
          format: int32
      required:
      - shown
      - count
    DealtCoup:
      description: A coup from a shoe, settled.
      type: object
      properties:
        player:
          description: Player's hand.
          $ref: '#/components/schemas/Hand'
        banker:
          description: Banker's hand.
          $ref: '#/components/schemas/Hand'
        winner:
          description: The hand that won, or `tie`.
          $ref: '#/components/schemas/Winner'
        steps:
          description: Player's third-card decision, then Banker's.
          type: array
          items:
            $ref: '#/components/schemas/Step'
        announcement:
          description: What the dealer says.
          $ref: '#/components/schemas/Announcement'
        bets:
          description: The bets, in the order sent.
          type: array
          items:
            $ref: '#/components/schemas/SettledBet'
        totals:
          description: Sums over this coup's bets.
          $ref: '#/components/schemas/Totals'
        seats:
          description: The sums for each seat, in rising order; absent if no bet has one.
          type: array
          items:
            $ref: '#/components/schemas/SeatTotals'
        number:
          description: The coup's place in the shoe, from 1.
          type: integer
          format: int32
      required:
      - player
      - banker
      - winner
      - steps
      - announcement
      - bets
      - totals
      - number
    CoupsVerification:
      description: Whether a shoe's seeds give the coups that were seen.
      type: object
      properties:
        matches:
          description: Whether every coup's cards and winner agree, and any commitment sent.
          type: boolean
        commitment_checked:
          description: Whether a commitment was sent to check the server's seed against.
          type: boolean
        coups_checked:
          description: The coups found right, before any mismatch.
          type: integer
          format: int32
        mismatch:
          description: What differs first; null if nothing does.
          anyOf:
          - $ref: '#/components/schemas/Mismatch'
          - type: 'null'
      required:
      - matches
      - commitment_checked
      - coups_checked
      - mismatch
    Mismatch:
      description: The first thing that differs from what the seeds give.
      type: object
      properties:
        code:
          description: What differs, or the usual slip that explains it.
          $ref: '#/components/schemas/MismatchCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        position:
          description: The first card, coup or move that differs, from 0; else null.
          type:
          - integer
          - 'null'
          format: int32
        number:
          description: The place of that card, coup or move, from 1.
          type:
          - integer
          - 'null'
          format: int32
        at:
          description: A JSON Pointer to what differs in a table's `public`.
          type:
          - string
          - 'null'
        card:
          description: The card that the seeds give there.
          type:
          - string
          - 'null'
        player:
          description: Player's hand in the coup that the seeds give there.
          type: array
          items:
            type: string
        banker:
          description: Banker's hand in the coup that the seeds give there.
          type: array
          items:
            type: string
        decks:
          description: The number of decks with which everything matches.
          type:
          - integer
          - 'null'
          format: int32
        nonce:
          format: int64
          description: The nonce with which everything matches.
          type:
          - integer
          - 'null'
        drawn:
          description: The count of cards drawn first with which everything matches.
          type:
          - integer
          - 'null'
          format: int32
        start:
          description: The place, from 1, from which everything matches.
          type:
          - integer
          - 'null'
          format: int32
      required:
      - code
      - text
      - position
    Presets:
      description: A game's presets.
      type: object
      properties:
        default:
          description: The preset that is used if a request names none.
          type: string
        names:
          description: The name of each preset. The first is the default.
          type: array
          items:
            type: string
        presets:
          description: Each preset.
          type: array
          items:
            $ref: '#/components/schemas/Preset'
      required:
      - default
      - names
      - presets
    Preset:
      description: A preset's rules, with all that a help screen needs. It can be sent back as `rules`.
      type: object
      properties:
        commission:
          description: The house's fraction of a Banker bet's win.
          type: string
        commission_method:
          description: Whether commission is taken from the win, or marked for later.
          $ref: '#/components/schemas/CommissionMethod'
        commission_rounding:
          description: How commission is rounded; null for exact.
          anyOf:
          - $ref: '#/components/schemas/Rounding'
          - type: 'null'
        payout_unit:
          description: Each payout is a multiple of this; null for exact.
          type:
          - string
          - 'null'
        payout_rounding:
          description: Which way a payout is rounded to `payout_unit`.
          $ref: '#/components/schemas/PayoutRounding'
        offer:
          description: The bets on the layout; null for all.
          type:
          - array
          - 'null'
          items:
            type: string
        pays:
          description: The amount won on 1, by bet and then by tier. 0 is a push.
          type: object
          additionalProperties:
            type: object
            additionalProperties:
              type: string
        limits:
          description: The least and the most that may be staked, by bet.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Limit'
        over_max:
          description: Whether a bet over its maximum is refused, or plays for the maximum.
          $ref: '#/components/schemas/OverMax'
        differential:
          description: The most by which all Player bets and all Banker bets may differ.
          type:
          - string
          - 'null'
        side_bets_need_main:
          description: Whether a seat needs a main bet to make a side bet.
          type: boolean
        both_sides:
          description: Whether one seat may back both Player and Banker.
          type: boolean
        burn:
          description: Whether a shoe's first card is shown and that many more are burnt.
          type: boolean
        burn_count:
          description: Burn this many cards unseen, in place of showing one.
          type:
          - integer
          - 'null'
          format: int32
        cut_card:
          description: How many cards lie behind the cut card.
          type: integer
          format: int32
        seat_order:
          description: The order of the seats in which bets are taken and paid.
          $ref: '#/components/schemas/SeatOrder'
        remedies:
          description: What the house does when a coup goes wrong.
          $ref: '#/components/schemas/Remedies'
        bets:
          description: Every bet on the layout.
          type: array
          items:
            $ref: '#/components/schemas/BetHelp'
        name:
          description: The name that a request's `rules` gives to choose this preset.
          type: string
        summary:
          type: string
          description: How Player and Banker bets are paid, in whole sentences.
        tableau:
          description: The third-card rules.
          $ref: '#/components/schemas/Tableau'
      required:
      - bets
      - name
      - summary
      - tableau
      - commission
      - commission_method
      - commission_rounding
      - payout_unit
      - payout_rounding
      - offer
      - pays
      - limits
      - over_max
      - differential
      - side_bets_need_main
      - both_sides
      - burn
      - burn_count
      - cut_card
      - seat_order
      - remedies
    Rounding:
      description: How a house rounds commission. It is never rounded above the win.
      type: object
      properties:
        unit:
          description: Commission is a multiple of this.
          type: string
        mode:
          description: The direction of rounding; `nearest` rounds a half up.
          $ref: '#/components/schemas/RoundingMode'
      required:
      - unit
      - mode
    Limit:
      description: Bounds on the sum of one seat's bets on one spot.
      type: object
      properties:
        min:
          description: The least that a seat may stake there.
          type:
          - string
          - 'null'
        max:
          description: The most that a seat may stake there.
          type:
          - string
          - 'null'
      required: []
    Remedies:
      description: What a house does when a coup goes wrong.
      type: object
      properties:
        misdeal:
          description: Whether a misdealt coup is put right with the same cards, or is void.
          $ref: '#/components/schemas/RemediesMisdeal'
        seen_card:
          description: What becomes of a card that was drawn in error and shown. An unseen one is always carried.
          $ref: '#/components/schemas/RemediesSeenCard'
        face_up:
          description: What becomes of a card found face up in the shoe.
          $ref: '#/components/schemas/RemediesFaceUp'
      required:
      - misdeal
      - seen_card
      - face_up
    BetHelp:
      description: 'One bet: its definition, and words for a help screen.'
      type: object
      properties:
        name:
          description: The name that a bet's `on` gives.
          type: string
        title:
          type: string
          description: The name to show to people.
        wins_when:
          type: string
          description: The end of the sentence 'It wins when…'.
        paytable:
          type: string
          description: When the bet wins and what each tier pays, in whole sentences.
        main:
          description: Whether this is a main bet, and not a side bet.
          type: boolean
        needs_suits:
          description: Whether this bet refuses cards that have no suit.
          type: boolean
        aliases:
          description: Other names that a bet's `on` may give.
          type: array
          items:
            type: string
        tiers:
          description: The paytable, in the form that a house's own bet takes.
          type: array
          items:
            $ref: '#/components/schemas/PayTier'
      required:
      - name
      - title
      - wins_when
      - paytable
      - main
      - needs_suits
      - aliases
      - tiers
    PayTier:
      description: One line of a bet's paytable.
      type: object
      properties:
        name:
          description: The tier's name, which `pays` and a settled bet's reason use.
          type: string
        pays:
          description: The amount won on 1. 0 is a push, and -0.5 loses half the stake.
          type: string
        when:
          description: One of these patterns must match.
          type: array
          items:
            $ref: '#/components/schemas/Pattern'
      required:
      - name
      - pays
      - when
    Pattern:
      description: What a coup must be. Every field must hold.
      type: object
      properties:
        winner:
          description: The result is one of these.
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Winner'
        margin:
          description: The totals differ by one of these.
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
        cards:
          description: The coup took this many cards.
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
        player:
          description: Player's hand fits this.
          anyOf:
          - $ref: '#/components/schemas/HandPattern'
          - type: 'null'
        banker:
          description: Banker's hand fits this.
          anyOf:
          - $ref: '#/components/schemas/HandPattern'
          - type: 'null'
        either:
          description: At least one hand fits this.
          anyOf:
          - $ref: '#/components/schemas/HandPattern'
          - type: 'null'
        both:
          description: Both hands fit this.
          anyOf:
          - $ref: '#/components/schemas/HandPattern'
          - type: 'null'
        winning:
          description: The winning hand fits this. A tie has none.
          anyOf:
          - $ref: '#/components/schemas/HandPattern'
          - type: 'null'
        losing:
          description: The losing hand fits this. A tie has none.
          anyOf:
          - $ref: '#/components/schemas/HandPattern'
          - type: 'null'
        twins:
          description: Whether the first four cards share one rank.
          type:
          - boolean
          - 'null'
      required: []
    HandPattern:
      description: What a hand must be. Every field must hold.
      type: object
      properties:
        total:
          description: Its final total is one of these.
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
        first_total:
          description: Its two-card total is one of these.
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
        cards:
          description: It has this many cards.
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
        natural:
          description: Whether it is a natural.
          type:
          - boolean
          - 'null'
        third:
          description: It drew a card of one of these values.
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
        pair:
          description: Whether its first two cards share a rank.
          type:
          - boolean
          - 'null'
        suited:
          description: Whether its first two cards share a suit.
          type:
          - boolean
          - 'null'
        same_colour:
          description: Whether its first two cards share a colour.
          type:
          - boolean
          - 'null'
        ranks:
          description: Both of its first cards have ranks among these.
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^(2|3|4|5|6|7|8|9|A|J|K|Q|T)$
        suits:
          description: Both of its first cards have suits among these.
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/CardSuit'
      required: []
    Tableau:
      description: The third-card rules as data.
      type: object
      properties:
        naturals:
          description: Two-card totals that end the coup at once.
          type: array
          items:
            type: integer
            format: int32
        player_draws_on:
          description: Totals on which Player draws.
          type: array
          items:
            type: integer
            format: int32
        banker:
          description: Banker's rule on each total.
          type: array
          items:
            $ref: '#/components/schemas/TableauRow'
      required:
      - naturals
      - player_draws_on
      - banker
    TableauRow:
      description: What Banker does on one total.
      type: object
      properties:
        total:
          description: Banker's two-card total.
          type: integer
          format: int32
        draws_if_player_stood:
          description: Whether Banker draws when Player stood.
          type: boolean
        draws_against:
          description: Values of Player's third card that Banker draws against.
          type: array
          items:
            type: integer
            format: int32
      required:
      - total
      - draws_if_player_stood
      - draws_against
    Roads:
      description: All five roads, each in the order marked.
      type: object
      properties:
        bead_plate:
          description: Every coup, down each column.
          type: array
          items:
            $ref: '#/components/schemas/Bead'
        big_road:
          description: The wins, with a column for each streak.
          type: array
          items:
            $ref: '#/components/schemas/BigRoadCell'
        big_eye_boy:
          description: The big road against itself one streak back.
          type: array
          items:
            $ref: '#/components/schemas/DerivedCell'
        small_road:
          description: The big road against itself two streaks back.
          type: array
          items:
            $ref: '#/components/schemas/DerivedCell'
        cockroach_pig:
          description: The big road against itself three streaks back.
          type: array
          items:
            $ref: '#/components/schemas/DerivedCell'
        ask:
          description: What the next win would mark on the derived roads.
          $ref: '#/components/schemas/AskRoad'
      required:
      - bead_plate
      - big_road
      - big_eye_boy
      - small_road
      - cockroach_pig
      - ask
    Bead:
      description: One coup on a road.
      type: object
      properties:
        column:
          description: The cell's column, from 0 at the left.
          type: integer
          format: int32
        row:
          description: The cell's row, from 0 at the top to 5.
          type: integer
          format: int32
        winner:
          description: The hand that won, or `tie`.
          $ref: '#/components/schemas/Winner'
        player_pair:
          description: Whether Player had a pair.
          type: boolean
        banker_pair:
          description: Whether Banker had a pair.
          type: boolean
        natural:
          description: Whether a natural ended the coup.
          type: boolean
      required:
      - column
      - row
      - winner
      - player_pair
      - banker_pair
      - natural
    BigRoadCell:
      description: A win on the big road. Until the first win, ties wait in one cell whose `winner` is `tie`.
      type: object
      properties:
        column:
          description: The cell's column, from 0 at the left.
          type: integer
          format: int32
        row:
          description: The cell's row, from 0 at the top to 5.
          type: integer
          format: int32
        winner:
          description: The hand that won, or `tie`.
          $ref: '#/components/schemas/Winner'
        player_pair:
          description: Whether Player had a pair.
          type: boolean
        banker_pair:
          description: Whether Banker had a pair.
          type: boolean
        natural:
          description: Whether a natural ended the coup.
          type: boolean
        ties:
          description: The ties that followed this win; on the first cell, leading ties too.
          type: integer
          format: int32
      required:
      - column
      - row
      - winner
      - player_pair
      - banker_pair
      - natural
      - ties
    DerivedCell:
      description: A mark on a derived road.
      type: object
      properties:
        column:
          description: The cell's column, from 0 at the left.
          type: integer
          format: int32
        row:
          description: The cell's row, from 0 at the top to 5.
          type: integer
          format: int32
        color:
          description: The mark's colour.
          $ref: '#/components/schemas/Color'
      required:
      - column
      - row
      - color
    Color:
      type: string
      description: Red marks a big road that repeats its pattern, and blue one that breaks it.
      enum:
      - blue
      - red
    AskRoad:
      description: What the next win would mark.
      type: object
      properties:
        banker:
          description: The marks that a win for Banker would add.
          $ref: '#/components/schemas/NextMarks'
        player:
          description: The marks that a win for Player would add.
          $ref: '#/components/schemas/NextMarks'
      required:
      - banker
      - player
    NextMarks:
      description: The mark that each derived road would gain; null where it has not started.
      type: object
      properties:
        big_eye_boy:
          description: The mark on big eye boy.
          anyOf:
          - $ref: '#/components/schemas/Color'
          - type: 'null'
        small_road:
          description: The mark on the small road.
          anyOf:
          - $ref: '#/components/schemas/Color'
          - type: 'null'
        cockroach_pig:
          description: The mark on cockroach pig.
          anyOf:
          - $ref: '#/components/schemas/Color'
          - type: 'null'
      required: []
    Odds:
      description: The exact odds of one coup.
      type: object
      properties:
        remaining:
          description: The unseen cards that the odds are drawn from.
          type: integer
          format: int32
        combinations:
          description: The ordered deals of the coup's six cards, less any already dealt.
          type: string
        outcomes:
          description: Each winner's chance.
          $ref: '#/components/schemas/Chances'
        bets:
          description: Each offered bet's edge. Those that need suits are left out if a card has none.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Edge'
      required:
      - remaining
      - combinations
      - outcomes
      - bets
    Chances:
      description: How likely each winner is.
      type: object
      properties:
        player:
          description: The chance that Player wins.
          $ref: '#/components/schemas/Chance'
        banker:
          description: The chance that Banker wins.
          $ref: '#/components/schemas/Chance'
        tie:
          description: The chance that the hands tie.
          $ref: '#/components/schemas/Chance'
      required:
      - player
      - banker
      - tie
    Chance:
      description: How likely one outcome is.
      type: object
      properties:
        ways:
          description: The deals that give this outcome, as an exact integer.
          type: string
        probability:
          description: 'The outcome''s chance: `ways` over `combinations`.'
          type: number
          format: double
      required:
      - ways
      - probability
    Edge:
      description: What one bet costs.
      type: object
      properties:
        house_edge:
          description: The expected loss as a fraction of the stake, pushes included.
          type: number
          format: double
        exact:
          description: The house edge as an exact fraction, "n/d".
          type: string
        std_dev:
          description: The standard deviation of one result, in stakes.
          type: number
          format: double
        hit_rate:
          description: The chance that the bet wins.
          type: number
          format: double
        tiers:
          description: The chance of reaching each tier.
          type: object
          additionalProperties:
            type: number
            format: double
      required:
      - house_edge
      - exact
      - std_dev
      - hit_rate
      - tiers
    Simulation:
      description: What came of the shoes. Counts add up across runs with different seeds.
      type: object
      properties:
        seed:
          description: The run's seed. Send it again for the same run. It is a string or a whole number.
        shoes:
          description: The shoes dealt.
          type: integer
          format: int32
        coups:
          description: The coups in all the shoes.
          type: integer
          format: int32
        outcomes:
          description: Coups by winner.
          $ref: '#/components/schemas/Wins'
        bets:
          description: How each bet fared.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Estimate'
        system:
          description: How the betting system fared, if one was asked for.
          anyOf:
          - $ref: '#/components/schemas/SystemResult'
          - type: 'null'
      required:
      - seed
      - shoes
      - coups
      - outcomes
      - bets
      - system
    Wins:
      description: Coups, by winner.
      type: object
      properties:
        player:
          description: The coups that Player won.
          type: integer
          format: int32
        banker:
          description: The coups that Banker won.
          type: integer
          format: int32
        tie:
          description: The coups that were tied.
          type: integer
          format: int32
      required:
      - player
      - banker
      - tie
    Estimate:
      description: How one bet fared when made on every coup.
      type: object
      properties:
        house_edge:
          description: The mean loss as a fraction of the stake.
          type: number
          format: double
        interval:
          description: The low and high ends of the edge's 95% confidence interval.
          type: array
          items:
            type: number
            format: double
        std_dev:
          description: The exact standard deviation of one result, which sets the interval.
          type: number
          format: double
        tiers:
          description: Coups that reached each tier; the rest lost.
          type: object
          additionalProperties:
            type: integer
            format: int32
      required:
      - house_edge
      - interval
      - std_dev
      - tiers
    SystemResult:
      description: How a betting system fared. Counts and amounts add up across runs.
      type: object
      properties:
        sittings:
          description: The sittings played.
          type: integer
          format: int32
        ruined:
          description: The sittings whose bankroll could not cover the next stake.
          type: integer
          format: int32
        ruin_probability:
          description: The share of sittings that were ruined.
          type: number
          format: double
        staked:
          description: The sum of the stakes of all sittings.
          type: string
        net:
          description: The gain or loss over all sittings.
          type: string
        house_edge:
          description: The loss as a fraction of all stakes.
          type: number
          format: double
        quantiles:
          description: The spread of the final bankrolls.
          $ref: '#/components/schemas/Quantiles'
        histogram:
          description: Sittings by final bankroll, in tenths of the first; the last is four times it or more.
          type: array
          items:
            type: integer
            format: int32
      required:
      - sittings
      - ruined
      - ruin_probability
      - staked
      - net
      - house_edge
      - quantiles
      - histogram
    Quantiles:
      description: Final bankrolls.
      type: object
      properties:
        p5:
          description: 5% of sittings ended on this bankroll or less.
          type: string
        p25:
          description: 25% of sittings ended on this bankroll or less.
          type: string
        p50:
          description: Half of the sittings ended on this bankroll or less.
          type: string
        p75:
          description: 75% of sittings ended on this bankroll or less.
          type: string
        p95:
          description: 95% of sittings ended on this bankroll or less.
          type: string
      required:
      - p5
      - p25
      - p50
      - p75
      - p95
    Counting:
      description: What a counter makes of one bet, at one unit whenever the count says so.
      type: object
      properties:
        'on':
          description: The bet's name.
          type: string
        house_edge:
          description: The bet's exact edge from a full shoe.
          type: number
          format: double
        effects_of_removal:
          description: By card value from 0, the exact change in the bettor's expectation without one such card.
          type: array
          items:
            type: number
            format: double
        tags:
          description: By card value from 0, what a card adds to the count.
          type: array
          items:
            type: number
            format: double
        trigger:
          description: The least count at which the counter bets.
          type: number
          format: double
        start:
          description: Where an unbalanced count starts; null for a true count.
          type:
          - number
          - 'null'
          format: double
        seed:
          description: The run's seed. It gives the same shoes as in a simulation. It is a string or a whole number.
        shoes:
          description: The shoes dealt.
          type: integer
          format: int32
        coups:
          description: The coups in all the shoes.
          type: integer
          format: int32
        bets_made:
          description: The coups on which the counter bet.
          type: integer
          format: int32
        frequency:
          description: The share of coups on which the counter bet.
          type: number
          format: double
        mean_edge:
          description: The counter's mean gain on a bet; null if he made none.
          type:
          - number
          - 'null'
          format: double
        units_per_100:
          description: The counter's gain in 100 coups, bet on or not.
          type: number
          format: double
        intervals:
          description: How sure the last three figures are.
          $ref: '#/components/schemas/Intervals'
      required:
      - 'on'
      - house_edge
      - effects_of_removal
      - tags
      - trigger
      - start
      - seed
      - shoes
      - coups
      - bets_made
      - frequency
      - mean_edge
      - units_per_100
      - intervals
    Intervals:
      description: The low and high ends of 95% confidence intervals, from the spread among shoes.
      type: object
      properties:
        frequency:
          description: The interval of `frequency`.
          type: array
          items:
            type: number
            format: double
        mean_edge:
          description: The interval of `mean_edge`.
          type:
          - array
          - 'null'
          items:
            type: number
            format: double
        units_per_100:
          description: The interval of `units_per_100`.
          type: array
          items:
            type: number
            format: double
      required:
      - frequency
      - mean_edge
      - units_per_100
    Audit:
      description: What an audit found.
      type: object
      properties:
        findings:
          description: Each fault in the order of the log, and then the columns not read.
          type: array
          items:
            $ref: '#/components/schemas/Finding'
        summary:
          description: What was checked, and what the faults cost.
          $ref: '#/components/schemas/AuditSummary'
        read:
          description: What was read, and what was not.
          $ref: '#/components/schemas/Reading'
      required:
      - findings
      - summary
      - read
    Finding:
      description: One thing that went wrong, or that could not be checked.
      type: object
      properties:
        coup:
          description: The coup's place in the log, from 1; null for a whole column.
          type:
          - integer
          - 'null'
          format: int32
        label:
          description: The coup's own number, as logged.
          type:
          - string
          - 'null'
        shoe:
          description: The coup's shoe, as logged.
          type:
          - string
          - 'null'
        dealer:
          description: The coup's dealer, as logged.
          type:
          - string
          - 'null'
        table:
          description: The coup's table, as logged.
          type:
          - string
          - 'null'
        time:
          description: The coup's time, as logged.
          type:
          - string
          - 'null'
        sheet:
          description: The finding's sheet in a workbook.
          type:
          - string
          - 'null'
        row:
          description: The finding's row in a file, from 1.
          type:
          - integer
          - 'null'
          format: int32
        column:
          description: The heading of the column or the cell that was not read.
          type:
          - string
          - 'null'
        code:
          description: What went wrong.
          $ref: '#/components/schemas/FindingCode'
        detail:
          type: string
          description: What the rules required, or why a row or a column was not read.
        mistake:
          description: The likely slip behind a wrong amount.
          anyOf:
          - $ref: '#/components/schemas/Mistake'
          - type: 'null'
        overpaid:
          description: What the fault cost the house.
          type: string
        underpaid:
          description: What the fault cost the bettor.
          type: string
      required:
      - coup
      - label
      - shoe
      - dealer
      - table
      - time
      - sheet
      - row
      - column
      - code
      - detail
      - overpaid
      - underpaid
    AuditSummary:
      description: The log as a whole.
      type: object
      properties:
        coups:
          description: The coups read.
          type: integer
          format: int32
        shoes:
          description: The shoes that those coups came from.
          type: integer
          format: int32
        calls_checked:
          description: The coups whose called winner was checked.
          type: integer
          format: int32
        bets_checked:
          description: The bets whose payout was checked.
          type: integer
          format: int32
        overpaid:
          description: All that was paid in excess.
          type: string
        underpaid:
          description: All that was paid short. It is never set against `overpaid`.
          type: string
        unchecked_bets:
          description: Bets with no payout logged, or whose right result is unknown.
          type: integer
          format: int32
        unread_rows:
          description: The rows that could not be read. Each is a finding.
          type: integer
          format: int32
        by:
          description: The sums for each dealer and each table.
          $ref: '#/components/schemas/Subtotals'
      required:
      - coups
      - shoes
      - calls_checked
      - bets_checked
      - overpaid
      - underpaid
      - unchecked_bets
      - unread_rows
      - by
    Subtotals:
      description: The sums for each dealer and each table. Each is absent if the log names none.
      type: object
      properties:
        dealer:
          description: The sums by dealer, as logged.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Subtotal'
        table:
          description: The sums by table, as logged.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Subtotal'
      required: []
    Subtotal:
      description: The sums for one dealer or one table.
      type: object
      properties:
        coups:
          description: The coups read.
          type: integer
          format: int32
        findings:
          description: The findings about those coups, and about their rows that were not read.
          type: integer
          format: int32
        overpaid:
          description: All that was paid in excess.
          type: string
        underpaid:
          description: All that was paid short.
          type: string
      required:
      - coups
      - findings
      - overpaid
      - underpaid
    Reading:
      description: How a log was read.
      type: object
      properties:
        columns:
          description: The heading that each field was read from; empty for `coups`.
          type: object
          additionalProperties:
            type: string
        ignored_columns:
          description: The headings of the columns that were not read.
          type: array
          items:
            type: string
        ignored_sheets:
          description: The sheets of a workbook that have no headings for the hands.
          type: array
          items:
            type: string
        ignored_rows:
          description: The rows that are no coups, such as totals and footers.
          type: integer
          format: int32
        encoding:
          description: The character encoding that the file was taken to have; null for a workbook.
          type:
          - string
          - 'null'
        payouts_include_stake:
          description: Whether what was paid is taken to include the stake.
          type: boolean
      required:
      - columns
      - ignored_columns
      - ignored_sheets
      - ignored_rows
      - encoding
      - payouts_include_stake
    ShoeState:
      description: A shoe. All but the token may be shown to players.
      type: object
      properties:
        shoe:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks that the shoe was filled with.
          type: integer
          format: int32
        remaining:
          description: The cards left in the shoe.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
      required:
      - shoe
      - commitment
      - step
      - decks
      - remaining
      - practice
    CutShoe:
      description: A shoe that has been cut.
      type: object
      properties:
        shoe:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks that the shoe was filled with.
          type: integer
          format: int32
        remaining:
          description: The cards left in the shoe.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        client_seed:
          description: The players' seed, as it went into the shuffle.
          type: string
      required:
      - shoe
      - commitment
      - step
      - decks
      - remaining
      - practice
      - client_seed
    DrawnCards:
      description: Cards, and the shoe that they left.
      type: object
      properties:
        shoe:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks that the shoe was filled with.
          type: integer
          format: int32
        remaining:
          description: The cards left in the shoe.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        cards:
          description: The cards drawn, in order.
          type: array
          items:
            type: string
      required:
      - shoe
      - commitment
      - step
      - decks
      - remaining
      - practice
      - cards
    Revelation:
      description: A shoe's secrets.
      type: object
      properties:
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        server_seed:
          description: The seed that the server committed to.
          type: string
        client_seed:
          description: The players' seed; empty if the shoe was not cut.
          type: string
        nonce:
          format: int64
          description: The number of the present shuffle, from 1.
          type: integer
        decks:
          description: How many decks were shuffled.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        stacked:
          description: Whether the cards were stacked, and so do not follow from the seeds.
          type: boolean
        finished:
          description: Whether play has stopped. If not, these seeds tell the cards to come.
          type: boolean
        cards:
          description: Every card of the present shuffle, in order.
          type: array
          items:
            type: string
      required:
      - commitment
      - server_seed
      - client_seed
      - nonce
      - decks
      - practice
      - stacked
      - finished
      - cards
    Verification:
      description: What a shoe's seeds give.
      type: object
      properties:
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        matches:
          description: Whether the commitment and cards sent agree; null if neither was.
          type:
          - boolean
          - 'null'
        commitment_checked:
          description: Whether a commitment was sent to check the server's seed against.
          type: boolean
        cards_checked:
          description: The cards found right. Only cards test `client_seed` and `decks`.
          type: integer
          format: int32
        mismatch:
          description: What differs first; null if nothing does.
          anyOf:
          - $ref: '#/components/schemas/Mismatch'
          - type: 'null'
        cards:
          description: Every card of the shoe, in order.
          type: array
          items:
            type: string
      required:
      - commitment
      - matches
      - commitment_checked
      - cards_checked
      - mismatch
      - cards
    Seat:
      description: One seat. Its number never changes.
      type: object
      properties:
        name:
          description: The player's name, as it was sent; null if the seat is empty.
          type:
          - string
          - 'null'
        chips:
          description: The chips that the player has in hand.
          type: string
        staked:
          description: The player's chips on the table. A bank is its owner's stake.
          type: string
        status:
          description: Whether the seat plays. One that is `waiting` does from the next round.
          $ref: '#/components/schemas/SeatStatus'
        top_up:
          description: Chips that the seat will get when this round ends.
          type:
          - string
          - 'null'
      required:
      - name
      - chips
      - staked
      - status
    Stake:
      description: Chips on the table.
      type: object
      properties:
        seat:
          description: The seat whose chips these are.
          type: integer
          format: int32
        'on':
          description: What the chips are on. A bank is on `banker`.
          $ref: '#/components/schemas/Role'
        amount:
          description: The amount staked.
          type: string
      required:
      - seat
      - 'on'
      - amount
    SeenHand:
      description: A hand, as one viewer sees it.
      type: object
      properties:
        seat:
          description: The seat that holds the hand; null for the house.
          type:
          - integer
          - 'null'
          format: int32
        role:
          description: The hand's place in the game.
          $ref: '#/components/schemas/Role'
        cards:
          description: The hand's cards. One that is face down is null.
          type: array
          items:
            type:
            - string
            - 'null'
        total:
          description: The hand's total; null while any card is face down.
          type:
          - integer
          - 'null'
          format: int32
        active:
          description: Whether it is this hand's turn.
          type: boolean
      required:
      - seat
      - role
      - cards
      - total
      - active
    LastRound:
      description: The last showdown.
      type: object
      properties:
        round:
          description: That coup's or round's number.
          type: integer
          format: int32
        hands:
          description: Every hand, as the table saw it at the end.
          type: array
          items:
            $ref: '#/components/schemas/SeenHand'
        stakes:
          description: Every stake against the banker.
          type: array
          items:
            $ref: '#/components/schemas/Stake'
        results:
          description: What became of each of the `stakes`, in the same order.
          type: array
          items:
            $ref: '#/components/schemas/StakeResult'
        left:
          description: The seats given up since. Whoever sits in one now had no part in this round.
          type: array
          items:
            type: integer
            format: int32
      required:
      - round
      - hands
      - stakes
      - results
      - left
    StakeResult:
      description: What became of one stake.
      type: object
      properties:
        seat:
          description: The seat whose stake it was.
          type: integer
          format: int32
        hand:
          description: The place in `hands` of the hand that it was on; null if it was on two.
          type:
          - integer
          - 'null'
          format: int32
        result:
          description: Whether the stake gained, lost or neither.
          $ref: '#/components/schemas/Result'
        net:
          description: What the stake gained or lost.
          type: string
      required:
      - seat
      - hand
      - result
      - net
    TableReason:
      description: Why something happened at a table. It has the fields for the facts that its text states.
      type: object
      properties:
        code:
          description: The rule that applied.
          $ref: '#/components/schemas/TableReasonCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        name:
          description: The name of the seat concerned; absent for the house.
          type:
          - string
          - 'null'
        amount:
          description: The stake, bank, commission, shortfall or chips.
          type:
          - string
          - 'null'
        'on':
          description: What the stake is on.
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        cards:
          description: The cards turned face up.
          type: array
          items:
            type: string
        hand:
          description: The hand that is shown, played or settled.
          anyOf:
          - $ref: '#/components/schemas/ShownHand'
          - type: 'null'
        against:
          description: The banker's hand, against which `hand` is settled.
          anyOf:
          - $ref: '#/components/schemas/ShownHand'
          - type: 'null'
        odds:
          description: What is won or lost on 1 of the first stake.
          type:
          - number
          - 'null'
          format: double
        bought_odds:
          description: What is won on 1 of the stake that was added later.
          type:
          - number
          - 'null'
          format: double
        nonce:
          format: int64
          description: The number of the new shuffle.
          type:
          - integer
          - 'null'
        parts:
          description: For a stake on several hands, the reason for each.
          type: array
          items:
            $ref: '#/components/schemas/TableReason'
      required:
      - code
      - text
    ShownHand:
      description: A hand that a reason speaks of.
      type: object
      properties:
        role:
          description: The hand's place in the game.
          $ref: '#/components/schemas/Role'
        cards:
          description: The hand's cards, in the order dealt.
          type: array
          items:
            type: string
        total:
          description: The hand's total.
          type: integer
          format: int32
        kind:
          description: '`total`, or what makes the hand more than that, such as `soft` or `bust`.'
          type: string
      required:
      - role
      - cards
      - total
      - kind
    ActionValue:
      description: What one action is worth.
      type: object
      properties:
        type:
          description: The kind of move.
          $ref: '#/components/schemas/ActionType'
        expected_value:
          description: The mean gain, per unit staked.
          type: number
          format: double
        probability:
          description: How often best play chooses this action.
          type: number
          format: double
        'on':
          description: What the stake is on, in a game that gives a choice.
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        amount:
          description: The best amount to buy a card for.
          type:
          - string
          - 'null'
      required:
      - type
      - expected_value
      - probability
    CheminDeFerPresets:
      description: A game's presets.
      type: object
      properties:
        default:
          description: The preset that is used if a request names none.
          type: string
        names:
          description: The name of each preset. The first is the default.
          type: array
          items:
            type: string
        presets:
          description: Each preset.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/CheminDeFerPreset'
      required:
      - default
      - names
      - presets
    CheminDeFerPreset:
      description: A preset's rules, which can be sent back as `rules`.
      type: object
      properties:
        min_stake:
          description: The least stake, and the least bank. A seat with less sits out.
          type: string
        max_stake:
          description: The largest stake; null for no limit.
          type:
          - string
          - 'null'
        unit:
          description: Every amount is a multiple of this.
          type: string
        decks:
          description: How many decks are in play.
          type: integer
          format: int32
        commission:
          description: The house's share of the banker's gain on a coup.
          type: string
        second_staking:
          description: Whether the seats are asked once more while the bank is not covered.
          type: boolean
        banker_draw:
          description: How the banker draws. `tableau` leaves him a choice only on 3 against a 9 and 5 against a
            4.
          $ref: '#/components/schemas/CheminDeFerBankerDraw'
        name:
          description: The name that a request's `rules` gives to choose this preset.
          type: string
      required:
      - name
      - min_stake
      - max_stake
      - unit
      - decks
      - commission
      - second_staking
      - banker_draw
    BankSettlement:
      description: A coup against a bank, settled.
      type: object
      properties:
        hands:
          description: Each hand, by its name in the request.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Hand'
        results:
          description: How each punters' hand fared against the banker's.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Result'
        stakes:
          description: The stakes, in the order sent.
          type: array
          items:
            $ref: '#/components/schemas/SettledStake'
        commission:
          description: The house's share of the banker's gain, rounded down to the unit.
          type: string
        banker_net:
          description: The banker's gain or loss, after commission.
          type: string
        bank:
          description: The bank after the coup.
          type: string
        bank_passes:
          description: Whether the banker must give the bank up.
          type: boolean
      required:
      - hands
      - results
      - stakes
      - commission
      - banker_net
      - bank
      - bank_passes
    SettledStake:
      description: 'A stake, settled. Always: returned + left_down = stake + net.'
      type: object
      properties:
        'on':
          description: What the stake was on.
          $ref: '#/components/schemas/Role'
        stake:
          description: The amount offered.
          type: string
        id:
          description: The caller's name for this stake, as it was sent. It is a string or a whole number.
        seat:
          description: Whose stake it is, as it was sent. It is a string or a whole number.
        accepted:
          description: The part of the stake that the bank covered.
          type: string
        refused:
          description: The part that the bank did not cover, which was never at risk.
          type: string
        result:
          description: Whether the stake gained, lost or neither.
          $ref: '#/components/schemas/Result'
        net:
          description: The punter's gain or loss.
          type: string
        returned:
          description: What goes back to the punter now.
          type: string
        left_down:
          description: What a tie leaves for the next coup.
          type: string
        reason:
          description: Why the stake gained, lost or neither.
          $ref: '#/components/schemas/TableReason'
      required:
      - 'on'
      - stake
      - id
      - seat
      - accepted
      - refused
      - result
      - net
      - returned
      - left_down
      - reason
    CheminStrategy:
      description: Best play for both sides, in exact fractions.
      type: object
      properties:
        player_draws_on_5:
          description: How often Player draws on 5, as "n/d".
          type: string
        value_to_player:
          description: Player's mean gain a coup on a stake of 1, as "n/d".
          type: string
        value_to_banker:
          description: The banker's mean gain a coup, after commission, as "n/d".
          type: string
        chart:
          description: The banker's play in every position.
          type: array
          items:
            $ref: '#/components/schemas/BankerCell'
      required:
      - player_draws_on_5
      - value_to_player
      - value_to_banker
      - chart
    BankerCell:
      description: The banker's best play in one position.
      type: object
      properties:
        total:
          description: The banker's two-card total.
          type: integer
          format: int32
        cards:
          description: The values of the banker's two cards, if he plays by them.
          type:
          - array
          - 'null'
          items:
            type: integer
            format: int32
        player_third:
          description: The value of Player's third card; null if Player stood.
          type:
          - integer
          - 'null'
          format: int32
        draws:
          description: How often the banker draws, as "n/d".
          type: string
      required:
      - total
      - cards
      - player_third
      - draws
    BanquePresets:
      description: A game's presets.
      type: object
      properties:
        default:
          description: The preset that is used if a request names none.
          type: string
        names:
          description: The name of each preset. The first is the default.
          type: array
          items:
            type: string
        presets:
          description: Each preset.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/BanquePreset'
      required:
      - default
      - names
      - presets
    BanquePreset:
      description: A preset's rules, which can be sent back as `rules`.
      type: object
      properties:
        min_stake:
          description: The least stake, and the least bank. A seat with less sits out.
          type: string
        max_stake:
          description: The largest stake; null for no limit.
          type:
          - string
          - 'null'
        unit:
          description: Every amount is a multiple of this.
          type: string
        decks:
          description: How many decks are in play.
          type: integer
          format: int32
        commission:
          description: The house's share of the banker's gain on a coup.
          type: string
        second_staking:
          description: Whether the seats are asked once more while the bank is not covered.
          type: boolean
        bank_goes:
          description: The bank goes round after a loss, or by auction for a whole shoe.
          $ref: '#/components/schemas/BanqueBankGoes'
        banco_order:
          description: Banco is offered in seat order, or to the two sides by turns.
          $ref: '#/components/schemas/BanqueBancoOrder'
        second_cards:
          description: The second cards follow the first, or come back the other way.
          $ref: '#/components/schemas/BanqueSecondCards'
        name:
          description: The name that a request's `rules` gives to choose this preset.
          type: string
      required:
      - name
      - min_stake
      - max_stake
      - unit
      - decks
      - commission
      - second_staking
      - bank_goes
      - banco_order
      - second_cards
    NextBanqueChoice:
      description: Where a banque coup stands.
      type: object
      properties:
        next:
          description: The hand that acts next.
          $ref: '#/components/schemas/BanqueNextHand'
        options:
          description: What the hand that acts next may do.
          type: array
          items:
            $ref: '#/components/schemas/DrawChoice'
        reason:
          description: Why that hand has those options, or how the coup has ended.
          $ref: '#/components/schemas/TableReason'
        advice:
          description: The best play, from only the cards that its player can see.
          anyOf:
          - $ref: '#/components/schemas/BanqueAdvice'
          - type: 'null'
        results:
          description: How each side fared; null until `next` is `none`.
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/Result'
          title: Results
      required:
      - next
      - options
      - reason
      - advice
      - results
    PontoonPresets:
      description: A game's presets.
      type: object
      properties:
        default:
          description: The preset that is used if a request names none.
          type: string
        names:
          description: The name of each preset. The first is the default.
          type: array
          items:
            type: string
        presets:
          description: Each preset.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/PontoonPreset'
      required:
      - default
      - names
      - presets
    PontoonPreset:
      description: A preset's rules, which can be sent back as `rules`.
      type: object
      properties:
        min_stake:
          description: The least stake, and the least bank. A seat with less sits out.
          type: string
        max_stake:
          description: The largest stake; null for no limit.
          type:
          - string
          - 'null'
        unit:
          description: Every amount is a multiple of this.
          type: string
        decks:
          description: How many decks are in play.
          type: integer
          format: int32
        two_decks_from_seats:
          description: A table of this many seats uses two decks, not one. Null, or stating `decks`, turns that
            off.
          type:
          - integer
          - 'null'
          format: int32
        banker:
          description: The bank moves on each round, goes to a winning pontoon, or stays with the house.
          $ref: '#/components/schemas/PontoonBanker'
        stakes_placed:
          description: When the players stake.
          $ref: '#/components/schemas/PontoonStakesPlaced'
        buy_min:
          description: The least that a buy adds, in first stakes.
          type: integer
          format: int32
        buy_max:
          description: The most that a first buy adds, in first stakes.
          type: integer
          format: int32
        max_buys:
          description: How often one hand may buy.
          type: integer
          format: int32
        buy_after_twist:
          description: Whether a hand that has twisted may buy.
          type: boolean
        face_up:
          description: Players' cards that all see, besides splits, pontoons and busts.
          $ref: '#/components/schemas/PontoonFaceUp'
        banker_draw:
          description: Whether a seat that banks chooses, or draws by rule.
          $ref: '#/components/schemas/PontoonBankerDraw'
        banker_sticks_on:
          description: The least total that the banker sticks on. Advice assumes it of a banker who chooses.
          type: integer
          format: int32
        banker_twists_soft:
          description: Whether the banker twists on a soft `banker_sticks_on`.
          type: boolean
        ties:
          description: Whether the banker wins ties, or the stake goes back.
          $ref: '#/components/schemas/PontoonTies'
        pontoon_pays:
          description: What a winning pontoon wins on 1.
          type: string
        trick_pays:
          description: What a winning five-card trick wins on 1.
          type: string
        banker_must_cover:
          description: Whether stakes, buys and splits are capped at what a seat that banks could pay.
          type: boolean
        bonus_on:
          description: What a pontoon or trick wins its odds on; the rest wins 1 to 1.
          $ref: '#/components/schemas/PontoonBonusOn'
        banker_bonus_collects:
          description: How many times the stakes a banker's pontoon or trick takes.
          type: integer
          format: int32
        max_hands:
          description: The most hands that a seat may split to. Null or 64 sets no limit.
          type:
          - integer
          - 'null'
          format: int32
        shuffle:
          description: When the cards are shuffled.
          $ref: '#/components/schemas/PontoonShuffle'
        name:
          description: The name that a request's `rules` gives to choose this preset.
          type: string
      required:
      - name
      - min_stake
      - max_stake
      - unit
      - decks
      - two_decks_from_seats
      - banker
      - stakes_placed
      - buy_min
      - buy_max
      - max_buys
      - buy_after_twist
      - face_up
      - banker_draw
      - banker_sticks_on
      - banker_twists_soft
      - ties
      - pontoon_pays
      - trick_pays
      - banker_must_cover
      - bonus_on
      - banker_bonus_collects
      - max_hands
      - shuffle
    PontoonHand:
      description: A pontoon hand, scored.
      type: object
      properties:
        total:
          description: The hand's best total.
          type: integer
          format: int32
        soft:
          description: Whether an ace in the hand counts 11.
          type: boolean
        rank:
          description: The hand's class.
          $ref: '#/components/schemas/Rank'
        cards:
          description: The cards, in the order dealt.
          type: array
          items:
            type: string
      required:
      - total
      - soft
      - rank
      - cards
    Rank:
      type: string
      description: A pontoon hand's class, best first.
      enum:
      - bust
      - five_card_trick
      - pontoon
      - total
    PontoonSettlement:
      description: A round of pontoon, settled.
      type: object
      properties:
        banker:
          description: The banker's hand.
          $ref: '#/components/schemas/PontoonHand'
        hands:
          description: The players' hands, in the order sent.
          type: array
          items:
            $ref: '#/components/schemas/SettledHand'
        totals:
          description: Sums over the players' hands.
          $ref: '#/components/schemas/PontoonTotals'
      required:
      - banker
      - hands
      - totals
    SettledHand:
      description: A player's hand, settled.
      type: object
      properties:
        total:
          description: The hand's best total.
          type: integer
          format: int32
        soft:
          description: Whether an ace in the hand counts 11.
          type: boolean
        rank:
          description: The hand's class.
          $ref: '#/components/schemas/Rank'
        cards:
          description: The cards, in the order dealt.
          type: array
          items:
            type: string
        id:
          description: The caller's name for this hand, as it was sent. It is a string or a whole number.
        stake:
          description: The hand's first stake.
          type: string
        bought:
          description: What buying cards added to the stake.
          type: string
        result:
          description: Whether the hand won, lost or pushed.
          $ref: '#/components/schemas/Result'
        net:
          description: The player's gain or loss.
          type: string
        returned:
          description: What crosses the table, stakes included; negative if he owes more.
          type: string
        reason:
          description: Why the hand won, lost or pushed.
          $ref: '#/components/schemas/TableReason'
      required:
      - total
      - soft
      - rank
      - cards
      - id
      - stake
      - bought
      - result
      - net
      - returned
      - reason
    PontoonTotals:
      description: Sums over hands.
      type: object
      properties:
        stake:
          description: All stakes, bought ones included.
          type: string
        net:
          description: The players' gain or loss.
          type: string
        returned:
          description: What crosses the table to the players.
          type: string
      required:
      - stake
      - net
      - returned
    PontoonStrategy:
      description: Best play under one house's rules.
      type: object
      properties:
        house_edge:
          description: The banker's mean gain a round, as a fraction of the first stake.
          type: number
          format: double
        chart:
          description: The play by total and number of cards.
          $ref: '#/components/schemas/Chart'
        first_card_values:
          description: A player's mean gain, by his first card's rank.
          type: object
          additionalProperties:
            type: number
            format: double
        decks:
          description: The decks that the figures are for.
          type: integer
          format: int32
        banker_sticks_on:
          description: The least total on which the banker is taken to stick.
          type: integer
          format: int32
        assumes:
          type: string
          description: What the figures take for granted.
      required:
      - house_edge
      - chart
      - first_card_values
      - decks
      - banker_sticks_on
      - assumes
    Chart:
      description: Basic strategy.
      type: object
      properties:
        split:
          description: The ranks to split.
          type: array
          items:
            type: string
        hands:
          description: The play of every hand that is not split.
          type: array
          items:
            $ref: '#/components/schemas/ChartCell'
      required:
      - split
      - hands
    ChartCell:
      description: The best play of the hands with one total and number of cards, on average.
      type: object
      properties:
        soft:
          description: Whether an ace counts 11.
          type: boolean
        total:
          description: The hands' total.
          type: integer
          format: int32
        cards:
          description: How many cards the hands hold.
          type: integer
          format: int32
        action:
          description: The best play of a hand that may buy.
          $ref: '#/components/schemas/PontoonActionType'
        otherwise:
          description: The best play of a hand that may not buy.
          $ref: '#/components/schemas/PontoonActionType'
      required:
      - soft
      - total
      - cards
      - action
      - otherwise
    Paper:
      description: Drill items.
      type: object
      properties:
        seed:
          description: The same seed and settings give the same paper, in every release. It is a string or a whole
            number.
        items:
          description: The questions, in order.
          type: array
          items:
            $ref: '#/components/schemas/Item'
        warnings:
          description: The bets that these limits and chips keep out of the paper.
          type: array
          items:
            $ref: '#/components/schemas/LeftOut'
      required:
      - seed
      - items
      - warnings
    Item:
      description: One question, without its answer. Add `answer` and send it to be marked.
      type: object
      properties:
        kind:
          description: The kind of drill.
          $ref: '#/components/schemas/Kind'
        topic:
          description: What the item tests. It can hint at the answer, so do not show it first.
          $ref: '#/components/schemas/Topic'
        topic_title:
          type: string
          description: The topic's name for people.
        prompt:
          type: string
          description: The question in words.
        question:
          description: The question as data.
          $ref: '#/components/schemas/Question'
        given:
          description: The rules and odds that the answer depends on, to show or to hide.
          type: array
          items:
            $ref: '#/components/schemas/Given'
        choices:
          description: The possible answers; absent where the answer is an amount or a list of steps.
          type: array
          items:
            description: It is a string or a whole number.
        labels:
          description: What each of the `choices` means, in words.
          type: object
          additionalProperties:
            type: string
        id:
          description: The caller's `id`, if one was sent. It is a string or a whole number.
      required:
      - kind
      - topic
      - topic_title
      - prompt
      - question
      - given
    Given:
      description: A rule that the answer depends on.
      type: object
      properties:
        code:
          description: What the rule is about.
          $ref: '#/components/schemas/GivenCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        data:
          description: The rule as data, under the names that a preset uses.
          type: object
      required:
      - code
      - text
      - data
    LeftOut:
      description: A bet that a paper would have set, and cannot.
      type: object
      properties:
        code:
          description: Why it cannot be set.
          $ref: '#/components/schemas/LeftOutCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        'on':
          description: The bet's name.
          type: string
      required:
      - code
      - text
      - 'on'
    Marks:
      description: A paper, marked.
      type: object
      properties:
        score:
          description: How many answers are right.
          type: integer
          format: int32
        out_of:
          description: How many answers were marked.
          type: integer
          format: int32
        results:
          description: The marks, in the order of the answers.
          type: array
          items:
            $ref: '#/components/schemas/Mark'
        topics:
          description: The score on each topic. Send it as a drill's `weights`.
          type: object
          additionalProperties:
            $ref: '#/components/schemas/TopicTally'
        topic_titles:
          description: The name of each of those topics, for people.
          type: object
          additionalProperties:
            type: string
      required:
      - score
      - out_of
      - results
      - topics
      - topic_titles
    Mark:
      description: One answer, marked.
      type: object
      properties:
        id:
          description: The answer's `id`, if it had one. It is a string or a whole number.
        correct:
          description: Whether the answer is right.
          type: boolean
        expected:
          description: The right answer; where best play mixes, the likelier one. It is a string, a whole number
            or a list of `ExpectedStep`.
        mistake:
          description: The likely slip behind a wrong answer.
          anyOf:
          - $ref: '#/components/schemas/Mistake'
          - type: 'null'
        mistake_title:
          description: That slip's name for people.
          type:
          - string
          - 'null'
        position:
          description: 'For a list of steps: the place of the first wrong one, from 0.'
          type:
          - integer
          - 'null'
          format: int32
        reason:
          description: Why the right answer is right.
          $ref: '#/components/schemas/MarkReason'
        topic:
          description: What the question tests.
          $ref: '#/components/schemas/Topic'
        topic_title:
          type: string
          description: The topic's name for people.
        difference:
          description: 'For an amount: the answer less the right one.'
          type:
          - string
          - 'null'
        cost:
          description: 'For a choice: what the answer loses against best play, in stakes.'
          type:
          - number
          - 'null'
          format: double
      required:
      - correct
      - expected
      - mistake_title
      - position
      - reason
      - topic
      - topic_title
      - difference
      - cost
    ExpectedStep:
      description: One step of the right answer at a full table.
      type: object
      properties:
        action:
          description: What the dealer does.
          $ref: '#/components/schemas/DealerAction'
        seat:
          description: Whose bet it is. It is a string or a whole number.
        'on':
          description: The bet's name.
          type: string
        amount:
          description: The amount taken, paid, left or marked.
          type: string
      required:
      - action
      - seat
      - 'on'
      - amount
    MarkReason:
      description: Why the right answer is right. It has the fields for the facts that its text states.
      type: object
      properties:
        code:
          description: The rule that applies.
          $ref: '#/components/schemas/MarkReasonCode'
        text:
          type: string
          description: The reason in words, for a learner. Programs read the other fields.
        total:
          description: The total of the hand in question.
          type:
          - integer
          - 'null'
          format: int32
        player_third:
          description: The value of Player's third card.
          type:
          - integer
          - 'null'
          format: int32
        hand:
          description: The hand that the rule is for.
          anyOf:
          - $ref: '#/components/schemas/Side'
          - type: 'null'
        cards:
          description: The first two cards of the hand that the rule is for.
          type: array
          items:
            type: string
        opposite:
          description: The other hand's natural, where that stops this hand.
          type: array
          items:
            type: string
        third_card:
          description: Player's third card, where Banker's rule uses it.
          type:
          - string
          - 'null'
        draws_against:
          description: The third cards' values that Banker draws against.
          type: array
          items:
            type: integer
            format: int32
        stands_against:
          description: The one value that Banker stands against.
          type:
          - integer
          - 'null'
          format: int32
        steps:
          description: For a call, the reason for each hand's step.
          type: array
          items:
            $ref: '#/components/schemas/DrawReason'
        values:
          description: What each card counts.
          type: array
          items:
            type: integer
            format: int32
        sum:
          description: The sum of the cards' values.
          type:
          - integer
          - 'null'
          format: int32
        bet:
          description: Why the bet won, lost or pushed.
          anyOf:
          - $ref: '#/components/schemas/BetReason'
          - type: 'null'
        stake:
          description: The amount staked.
          type:
          - string
          - 'null'
        amount:
          description: The commission to take, or the amount to pay.
          type:
          - string
          - 'null'
        best:
          description: The actions that best play ever chooses.
          type: array
          items:
            type: string
            pattern: ^(banco|bet|buy|continue|decline|draw|open_bank|pass|split|stand|stick|take_bank|twist)$
        actions:
          description: What each legal action is worth.
          type: array
          items:
            $ref: '#/components/schemas/ActionValue'
        close:
          description: The answer, if it is right for being so near to the best.
          anyOf:
          - $ref: '#/components/schemas/ActionType'
          - type: 'null'
        busts:
          description: The chance that one more card busts the hand.
          type:
          - number
          - 'null'
          format: double
        improves:
          description: The chance that a third card raises the total.
          type:
          - number
          - 'null'
          format: double
        worsens:
          description: The chance that a third card lowers the total.
          type:
          - number
          - 'null'
          format: double
        player_totals:
          description: The totals that Player may have, as the banker sees it.
          type: array
          items:
            type: integer
            format: int32
        working:
          description: The sum behind the amount.
          anyOf:
          - $ref: '#/components/schemas/Working'
          - type: 'null'
        step:
          description: At a full table, the step that was due.
          anyOf:
          - $ref: '#/components/schemas/StepReason'
          - type: 'null'
        irregularities:
          description: What is wrong with the coup.
          type: array
          items:
            $ref: '#/components/schemas/Irregularity'
        remedy:
          description: What to do about the coup.
          anyOf:
          - $ref: '#/components/schemas/RulingReason'
          - type: 'null'
        winner:
          description: The winner, where the text gives the coup's result.
          anyOf:
          - $ref: '#/components/schemas/Winner'
          - type: 'null'
        player:
          description: Player's hand, where the text gives the coup's result.
          anyOf:
          - $ref: '#/components/schemas/Hand'
          - type: 'null'
        banker:
          description: Banker's hand, where the text gives the coup's result.
          anyOf:
          - $ref: '#/components/schemas/Hand'
          - type: 'null'
      required:
      - code
      - text
    Working:
      description: The figures of the sum behind an amount.
      type: object
      properties:
        played:
          description: The stake that played.
          type: string
        odds:
          description: The amount won on 1; negative if that part is lost.
          type: string
        product:
          description: The stake times the odds, without a sign.
          type: string
        rate:
          description: The commission, as a fraction of the win.
          type:
          - string
          - 'null'
        share:
          description: That fraction of the win, before any rounding.
          type:
          - string
          - 'null'
        commission:
          description: The commission, as the house rounds it.
          type:
          - string
          - 'null'
        left:
          description: The win less the commission.
          type:
          - string
          - 'null'
        unit:
          description: The `payout_unit`, where it changes the payment.
          type:
          - string
          - 'null'
        paid:
          description: The payment, rounded to that unit.
          type:
          - string
          - 'null'
      required:
      - played
      - odds
      - product
    Payment:
      description: As much of an amount as can be paid, in the fewest chips.
      type: object
      properties:
        chips:
          description: The chips to pay, the largest first.
          type: array
          items:
            $ref: '#/components/schemas/ChipStack'
        remainder:
          description: The part of the amount that no chips can pay.
          type: string
      required:
      - chips
      - remainder
    Health:
      description: The service is up.
      type: object
      properties:
        status:
          description: Always `ok`.
          type: string
      required:
      - status
    Problem:
      description: An error, as RFC 9457 has it.
      type: object
      properties:
        type:
          description: 'Always `about:blank`: read `code`.'
          type: string
        title:
          description: The name of the HTTP status.
          type: string
        status:
          description: The HTTP status.
          type: integer
          format: int32
        detail:
          type: string
          description: The cause, for a person.
        code:
          description: The cause, for a program.
          $ref: '#/components/schemas/ProblemCode'
        errors:
          description: The first 20 fields at fault.
          type: array
          items:
            $ref: '#/components/schemas/FieldProblem'
      required:
      - type
      - title
      - status
      - detail
      - code
    FieldProblem:
      description: What is wrong with one field.
      type: object
      properties:
        pointer:
          description: A JSON Pointer into the request, such as `/bets/1/stake`.
          type: string
        detail:
          type: string
          description: What is wrong with that field.
      required:
      - pointer
      - detail
    ActionType:
      type: string
      description: A kind of move at a table.
      enum:
      - banco
      - bet
      - buy
      - continue
      - decline
      - draw
      - open_bank
      - pass
      - split
      - stand
      - stick
      - take_bank
      - twist
    Role:
      type: string
      description: A hand's place in the game, or what a stake is on.
      enum:
      - banker
      - cheval
      - left
      - player
      - right
    TableReasonCode:
      type: string
      description: A rule of a table game.
      enum:
      - bank_empty
      - banker_lost
      - banker_shows
      - bust
      - cannot_cover
      - card_cut
      - cards_dealt
      - change_waits
      - commission_taken
      - five_card_trick
      - fixed_draw
      - highest_card
      - highest_offer
      - may_choose
      - must_draw
      - must_stand
      - natural
      - next_seat_banks
      - no_stakes
      - offer_lapses
      - played_for_seat
      - pontoon
      - pontoon_takes_bank
      - seat_acted
      - seat_changed
      - shoe_ended
      - shoe_shuffled
      - showdown
      - stake_loses
      - stake_refused
      - stake_ties
      - stake_wins
      - too_few_seats
    MismatchCode:
      type: string
      description: What differs from a shoe's seeds.
      enum:
      - card_differs
      - cards_after_burn
      - cards_drawn_first
      - coup_differs
      - coups_left_out
      - move_not_allowed
      - no_client_seed
      - seed_is_commitment
      - shoe_not_cut
      - stacked_shoe
      - view_differs
      - winner_differs
      - wrong_burn
      - wrong_commitment
      - wrong_decks
      - wrong_nonce
    Kind:
      type: string
      description: A kind of drill.
      enum:
      - call
      - chemin_de_fer
      - commission
      - payout
      - pontoon
      - ruling
      - table
      - third_card
      - total
      - winner
    Topic:
      type: string
      description: What a question tests.
      enum:
      - banker_0_to_2
      - banker_3
      - banker_4
      - banker_5
      - banker_6
      - banker_7
      - call_natural
      - call_player_draws
      - call_player_stands
      - chemin_banker_after_draw
      - chemin_banker_after_stand
      - chemin_player
      - commission_odd_stake
      - commission_round_stake
      - natural
      - payout_banker
      - payout_banker_six
      - payout_banker_three_card_7
      - payout_player
      - payout_push
      - payout_side_bet
      - payout_tie
      - player_draws
      - player_stood
      - pontoon_four_cards
      - pontoon_hard
      - pontoon_pair
      - pontoon_soft
      - ruling_card_too_few
      - ruling_card_too_many
      - ruling_sound
      - ruling_wrong_hand
      - table_banker
      - table_player
      - table_side_bet
      - table_tie
      - total_under_ten
      - total_wraps
      - winner_by_one
      - winner_clear
      - winner_tie
    Mistake:
      type: string
      description: A likely slip.
      enum:
      - banker_before_player
      - commission_at_10_percent
      - commission_forgotten
      - commission_not_due
      - commission_on_player
      - drew_wrongly
      - half_on_6_missed
      - loser_left
      - marked_before_paying
      - misdeal_missed
      - missed_bet
      - no_answer
      - no_such_bet
      - not_allowed
      - not_best_play
      - over
      - paid_before_taking
      - paid_loser
      - player_served_wrongly
      - push_paid
      - push_taken
      - settled_twice
      - short
      - side_bet_first
      - sound_coup_stopped
      - stake_included
      - stood_wrongly
      - ten_not_dropped
      - unmarked_commission
      - unreadable_answer
      - winner_not_paid
      - winner_taken
      - wrong_call
      - wrong_fault
      - wrong_seat_order
      - wrong_total
      - wrong_winner
    MarkReasonCode:
      type: string
      description: A rule that decides an answer.
      enum:
      - banker_chooses
      - banker_draws
      - banker_draws_against_third
      - banker_stands
      - banker_stands_against_third
      - best_play
      - commission
      - coup_complete
      - first_cards
      - forced_play
      - higher_total
      - last_digit
      - misdealt
      - natural
      - opposite_natural
      - payout
      - player_chooses
      - player_draws
      - player_stands
      - procedure
      - sound
    CheminDeFerActionType:
      type: string
      description: A kind of move.
      enum:
      - banco
      - bet
      - continue
      - decline
      - draw
      - open_bank
      - pass
      - stand
      - take_bank
    CheminDeFerActionValue:
      description: What one action is worth.
      type: object
      properties:
        type:
          description: The kind of move.
          $ref: '#/components/schemas/CheminDeFerActionType'
        expected_value:
          description: The mean gain, per unit staked.
          type: number
          format: double
        probability:
          description: How often best play chooses this action.
          type: number
          format: double
        'on':
          description: What the stake is on, in a game that gives a choice.
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        amount:
          description: The best amount to buy a card for.
          type:
          - string
          - 'null'
      required:
      - type
      - expected_value
      - probability
    CheminDeFerAdvice:
      description: The best play.
      type: object
      properties:
        best:
          description: The action that best play chooses most often.
          $ref: '#/components/schemas/CheminDeFerActionType'
        actions:
          description: Every legal action, with its value.
          type: array
          items:
            $ref: '#/components/schemas/CheminDeFerActionValue'
        assumes:
          type: string
          description: What the figures take for granted.
      required:
      - best
      - actions
      - assumes
    CheminDeFerEvent:
      description: Something that the whole table saw.
      type: object
      properties:
        type:
          description: An action, or something that the rules did.
          $ref: '#/components/schemas/CheminDeFerEventType'
        seat:
          description: The seat concerned; null for the house or the whole table.
          type:
          - integer
          - 'null'
          format: int32
        reason:
          description: Why it happened.
          $ref: '#/components/schemas/TableReason'
        'on':
          description: The hand or side concerned.
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        hand:
          description: The hand concerned, once dealt, by its place in `hands` at that moment.
          type:
          - integer
          - 'null'
          format: int32
        amount:
          description: The stake, bank, commission or chips.
          type:
          - string
          - 'null'
        nonce:
          format: int64
          description: For a shuffle, its number.
          type:
          - integer
          - 'null'
        cards:
          description: The cards turned face up, or the hand that was settled.
          type: array
          items:
            type: string
        net:
          description: What a settled stake gained or lost.
          type:
          - string
          - 'null'
        shortfall:
          description: What the loser owed and could not pay.
          type:
          - string
          - 'null'
      required:
      - type
      - seat
      - reason
    CheminDeFerEventType:
      type: string
      description: An action, or something that the rules did.
      enum:
      - banco
      - bank
      - bet
      - cash_out
      - close
      - commission
      - continue
      - cut
      - deal
      - decline
      - draw
      - join
      - leave
      - open_bank
      - pass
      - settle
      - show
      - shuffle
      - sit_in
      - sit_out
      - stand
      - take_bank
      - top_up
    CheminDeFerNextChoice:
      description: Where a chemin de fer coup stands.
      type: object
      properties:
        next:
          description: The hand that acts next.
          $ref: '#/components/schemas/NextHand'
        options:
          description: What the hand that acts next may do.
          type: array
          items:
            $ref: '#/components/schemas/DrawChoice'
        reason:
          description: Why that hand has those options, or why the coup is over.
          $ref: '#/components/schemas/DrawReason'
        advice:
          description: The best play, from only the cards that its player can see.
          anyOf:
          - $ref: '#/components/schemas/CheminDeFerAdvice'
          - type: 'null'
        winner:
          description: The winner; null until `next` is `none`.
          anyOf:
          - $ref: '#/components/schemas/Winner'
          - type: 'null'
      required:
      - next
      - options
      - reason
      - advice
    CheminDeFerPhase:
      type: string
      description: What the seat to act is being asked.
      enum:
      - banco
      - closed
      - deciding
      - drawing
      - opening
      - passed
      - staking
    CheminDeFerPrivateView:
      description: What one seat may see, besides what anyone may.
      type: object
      properties:
        actions:
          description: What the seat may do; empty unless it is its turn.
          type: array
          items:
            $ref: '#/components/schemas/CheminDeFerAction'
        default:
          description: A whole action to send if the seat times out; null unless it is its turn.
          anyOf:
          - $ref: '#/components/schemas/CheminDeFerAction'
          - type: 'null'
        hands:
          description: The seat's own hands, with the cards that it may look at.
          type: array
          items:
            $ref: '#/components/schemas/SeenHand'
      required:
      - actions
      - default
      - hands
    CheminDeFerPublicView:
      description: What anyone may see. All `chips` and `staked`, plus `house`, equal `bought_in` less `cashed_out`.
      type: object
      properties:
        round:
          description: The coup or round being played or prepared, from 1.
          type: integer
          format: int32
        phase:
          description: What the seat to act is being asked; `closed` while too few seats can play.
          $ref: '#/components/schemas/CheminDeFerPhase'
        turn:
          description: The seat to act; null while too few seats can play.
          type:
          - integer
          - 'null'
          format: int32
        banker:
          description: The banker's seat; null for the house, or while the bank is on offer.
          type:
          - integer
          - 'null'
          format: int32
        house:
          description: The house's gain or loss so far.
          type: string
        bought_in:
          description: All the chips that players have brought, the opening ones included.
          type: string
        cashed_out:
          description: All the chips that players have left with.
          type: string
        seats:
          description: The seats in playing order. A seat's number is its place here.
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        stakes:
          description: Every stake on the table; in pontoon, one for each live hand.
          type: array
          items:
            $ref: '#/components/schemas/Stake'
        hands:
          description: Every hand on the table.
          type: array
          items:
            $ref: '#/components/schemas/SeenHand'
        last_round:
          description: The last showdown; null before the first.
          anyOf:
          - $ref: '#/components/schemas/LastRound'
          - type: 'null'
        events:
          description: What happened in this call.
          type: array
          items:
            $ref: '#/components/schemas/CheminDeFerEvent'
      required:
      - round
      - phase
      - turn
      - banker
      - house
      - bought_in
      - cashed_out
      - seats
      - stakes
      - hands
      - last_round
      - events
    CheminDeFerSeatedState:
      description: A table, after a change to one of its seats.
      type: object
      properties:
        table:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks in play.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        public:
          description: What anyone may see.
          $ref: '#/components/schemas/CheminDeFerPublicView'
        private:
          description: What each seat may see, besides what anyone may.
          type: array
          items:
            $ref: '#/components/schemas/CheminDeFerPrivateView'
        seat:
          description: The seat concerned.
          type: integer
          format: int32
      required:
      - table
      - commitment
      - step
      - decks
      - practice
      - public
      - private
      - seat
    CheminDeFerTableAdvice:
      description: The best play, from only what the seat to act can see.
      type: object
      properties:
        best:
          description: The action that best play chooses most often.
          $ref: '#/components/schemas/CheminDeFerActionType'
        actions:
          description: Every legal action, with its value.
          type: array
          items:
            $ref: '#/components/schemas/CheminDeFerActionValue'
        assumes:
          type: string
          description: What the figures take for granted.
        seat:
          description: The seat to act. Show this advice to no other.
          type: integer
          format: int32
        action:
          description: A whole action for a bot. It stakes the least whenever it can, and mixes as best play does.
          $ref: '#/components/schemas/CheminDeFerAction'
      required:
      - best
      - actions
      - assumes
      - seat
      - action
    CheminDeFerTableState:
      description: A table. Show `public` to anyone, and `private[n]` to seat n.
      type: object
      properties:
        table:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks in play.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        public:
          description: What anyone may see.
          $ref: '#/components/schemas/CheminDeFerPublicView'
        private:
          description: What each seat may see, besides what anyone may.
          type: array
          items:
            $ref: '#/components/schemas/CheminDeFerPrivateView'
      required:
      - table
      - commitment
      - step
      - decks
      - practice
      - public
      - private
    CheminDeFerTableVerification:
      description: Whether a table went as its seeds and its moves say.
      type: object
      properties:
        matches:
          description: Whether the seed, every move and every view that was sent are right.
          type: boolean
        moves_checked:
          description: The moves that were replayed before any mismatch.
          type: integer
          format: int32
        views_checked:
          description: The views that were found right. With none, no card was compared.
          type: integer
          format: int32
        mismatch:
          description: The first thing that differs; null if nothing does.
          anyOf:
          - $ref: '#/components/schemas/Mismatch'
          - type: 'null'
        public:
          description: The table after the last move that could be made, as the seeds give it.
          $ref: '#/components/schemas/CheminDeFerPublicView'
      required:
      - matches
      - moves_checked
      - views_checked
      - mismatch
      - public
    BanqueActionType:
      type: string
      description: A kind of move.
      enum:
      - banco
      - bet
      - continue
      - decline
      - draw
      - open_bank
      - pass
      - stand
      - take_bank
    BanqueActionValue:
      description: What one action is worth.
      type: object
      properties:
        type:
          description: The kind of move.
          $ref: '#/components/schemas/BanqueActionType'
        expected_value:
          description: The mean gain, per unit staked.
          type: number
          format: double
        probability:
          description: How often best play chooses this action.
          type: number
          format: double
        'on':
          description: What the stake is on, in a game that gives a choice.
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        amount:
          description: The best amount to buy a card for.
          type:
          - string
          - 'null'
      required:
      - type
      - expected_value
      - probability
    BanqueAdvice:
      description: The best play.
      type: object
      properties:
        best:
          description: The action that best play chooses most often.
          $ref: '#/components/schemas/BanqueActionType'
        actions:
          description: Every legal action, with its value.
          type: array
          items:
            $ref: '#/components/schemas/BanqueActionValue'
        assumes:
          type: string
          description: What the figures take for granted.
      required:
      - best
      - actions
      - assumes
    BanqueEvent:
      description: Something that the whole table saw.
      type: object
      properties:
        type:
          description: An action, or something that the rules did.
          $ref: '#/components/schemas/BanqueEventType'
        seat:
          description: The seat concerned; null for the house or the whole table.
          type:
          - integer
          - 'null'
          format: int32
        reason:
          description: Why it happened.
          $ref: '#/components/schemas/TableReason'
        'on':
          description: The hand or side concerned.
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        hand:
          description: The hand concerned, once dealt, by its place in `hands` at that moment.
          type:
          - integer
          - 'null'
          format: int32
        amount:
          description: The stake, bank, commission or chips.
          type:
          - string
          - 'null'
        nonce:
          format: int64
          description: For a shuffle, its number.
          type:
          - integer
          - 'null'
        cards:
          description: The cards turned face up, or the hand that was settled.
          type: array
          items:
            type: string
        net:
          description: What a settled stake gained or lost.
          type:
          - string
          - 'null'
        shortfall:
          description: What the loser owed and could not pay.
          type:
          - string
          - 'null'
      required:
      - type
      - seat
      - reason
    BanqueEventType:
      type: string
      description: An action, or something that the rules did.
      enum:
      - banco
      - bank
      - bet
      - cash_out
      - close
      - commission
      - continue
      - cut
      - deal
      - decline
      - draw
      - join
      - leave
      - open_bank
      - pass
      - settle
      - show
      - shuffle
      - sit_in
      - sit_out
      - stand
      - take_bank
      - top_up
    BanquePhase:
      type: string
      description: What the seat to act is being asked.
      enum:
      - auction
      - banco
      - closed
      - deciding
      - drawing
      - opening
      - passed
      - staking
    BanquePrivateView:
      description: What one seat may see, besides what anyone may.
      type: object
      properties:
        actions:
          description: What the seat may do; empty unless it is its turn.
          type: array
          items:
            $ref: '#/components/schemas/BanqueAction'
        default:
          description: A whole action to send if the seat times out; null unless it is its turn.
          anyOf:
          - $ref: '#/components/schemas/BanqueAction'
          - type: 'null'
        hands:
          description: The seat's own hands, with the cards that it may look at.
          type: array
          items:
            $ref: '#/components/schemas/SeenHand'
      required:
      - actions
      - default
      - hands
    BanquePublicView:
      description: What anyone may see. All `chips` and `staked`, plus `house`, equal `bought_in` less `cashed_out`.
      type: object
      properties:
        round:
          description: The coup or round being played or prepared, from 1.
          type: integer
          format: int32
        phase:
          description: What the seat to act is being asked; `closed` while too few seats can play.
          $ref: '#/components/schemas/BanquePhase'
        turn:
          description: The seat to act; null while too few seats can play.
          type:
          - integer
          - 'null'
          format: int32
        banker:
          description: The banker's seat; null for the house, or while the bank is on offer.
          type:
          - integer
          - 'null'
          format: int32
        house:
          description: The house's gain or loss so far.
          type: string
        bought_in:
          description: All the chips that players have brought, the opening ones included.
          type: string
        cashed_out:
          description: All the chips that players have left with.
          type: string
        seats:
          description: The seats in playing order. A seat's number is its place here.
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        stakes:
          description: Every stake on the table; in pontoon, one for each live hand.
          type: array
          items:
            $ref: '#/components/schemas/Stake'
        hands:
          description: Every hand on the table.
          type: array
          items:
            $ref: '#/components/schemas/SeenHand'
        last_round:
          description: The last showdown; null before the first.
          anyOf:
          - $ref: '#/components/schemas/LastRound'
          - type: 'null'
        events:
          description: What happened in this call.
          type: array
          items:
            $ref: '#/components/schemas/BanqueEvent'
      required:
      - round
      - phase
      - turn
      - banker
      - house
      - bought_in
      - cashed_out
      - seats
      - stakes
      - hands
      - last_round
      - events
    BanqueSeatedState:
      description: A table, after a change to one of its seats.
      type: object
      properties:
        table:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks in play.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        public:
          description: What anyone may see.
          $ref: '#/components/schemas/BanquePublicView'
        private:
          description: What each seat may see, besides what anyone may.
          type: array
          items:
            $ref: '#/components/schemas/BanquePrivateView'
        seat:
          description: The seat concerned.
          type: integer
          format: int32
      required:
      - table
      - commitment
      - step
      - decks
      - practice
      - public
      - private
      - seat
    BanqueTableAdvice:
      description: The best play, from only what the seat to act can see.
      type: object
      properties:
        best:
          description: The action that best play chooses most often.
          $ref: '#/components/schemas/BanqueActionType'
        actions:
          description: Every legal action, with its value.
          type: array
          items:
            $ref: '#/components/schemas/BanqueActionValue'
        assumes:
          type: string
          description: What the figures take for granted.
        seat:
          description: The seat to act. Show this advice to no other.
          type: integer
          format: int32
        action:
          description: A whole action for a bot. It stakes the least whenever it can, and mixes as best play does.
          $ref: '#/components/schemas/BanqueAction'
      required:
      - best
      - actions
      - assumes
      - seat
      - action
    BanqueTableState:
      description: A table. Show `public` to anyone, and `private[n]` to seat n.
      type: object
      properties:
        table:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks in play.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        public:
          description: What anyone may see.
          $ref: '#/components/schemas/BanquePublicView'
        private:
          description: What each seat may see, besides what anyone may.
          type: array
          items:
            $ref: '#/components/schemas/BanquePrivateView'
      required:
      - table
      - commitment
      - step
      - decks
      - practice
      - public
      - private
    BanqueTableVerification:
      description: Whether a table went as its seeds and its moves say.
      type: object
      properties:
        matches:
          description: Whether the seed, every move and every view that was sent are right.
          type: boolean
        moves_checked:
          description: The moves that were replayed before any mismatch.
          type: integer
          format: int32
        views_checked:
          description: The views that were found right. With none, no card was compared.
          type: integer
          format: int32
        mismatch:
          description: The first thing that differs; null if nothing does.
          anyOf:
          - $ref: '#/components/schemas/Mismatch'
          - type: 'null'
        public:
          description: The table after the last move that could be made, as the seeds give it.
          $ref: '#/components/schemas/BanquePublicView'
      required:
      - matches
      - moves_checked
      - views_checked
      - mismatch
      - public
    PontoonActionType:
      type: string
      description: A kind of move.
      enum:
      - bet
      - buy
      - split
      - stick
      - twist
    PontoonActionValue:
      description: What one action is worth.
      type: object
      properties:
        type:
          description: The kind of move.
          $ref: '#/components/schemas/PontoonActionType'
        expected_value:
          description: The mean gain, per unit staked.
          type: number
          format: double
        probability:
          description: How often best play chooses this action.
          type: number
          format: double
        'on':
          description: What the stake is on, in a game that gives a choice.
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        amount:
          description: The best amount to buy a card for.
          type:
          - string
          - 'null'
      required:
      - type
      - expected_value
      - probability
    PontoonAdvice:
      description: The best play.
      type: object
      properties:
        best:
          description: The action that best play chooses most often.
          $ref: '#/components/schemas/PontoonActionType'
        actions:
          description: Every legal action, with its value.
          type: array
          items:
            $ref: '#/components/schemas/PontoonActionValue'
        assumes:
          type: string
          description: What the figures take for granted.
      required:
      - best
      - actions
      - assumes
    PontoonEvent:
      description: Something that the whole table saw.
      type: object
      properties:
        type:
          description: An action, or something that the rules did.
          $ref: '#/components/schemas/PontoonEventType'
        seat:
          description: The seat concerned; null for the house or the whole table.
          type:
          - integer
          - 'null'
          format: int32
        reason:
          description: Why it happened.
          $ref: '#/components/schemas/TableReason'
        'on':
          description: The hand or side concerned.
          anyOf:
          - $ref: '#/components/schemas/Role'
          - type: 'null'
        hand:
          description: The hand concerned, once dealt, by its place in `hands` at that moment.
          type:
          - integer
          - 'null'
          format: int32
        amount:
          description: The stake, bank, commission or chips.
          type:
          - string
          - 'null'
        nonce:
          format: int64
          description: For a shuffle, its number.
          type:
          - integer
          - 'null'
        cards:
          description: The cards turned face up, or the hand that was settled.
          type: array
          items:
            type: string
        net:
          description: What a settled stake gained or lost.
          type:
          - string
          - 'null'
        shortfall:
          description: What the loser owed and could not pay.
          type:
          - string
          - 'null'
      required:
      - type
      - seat
      - reason
    PontoonEventType:
      type: string
      description: An action, or something that the rules did.
      enum:
      - bank
      - bet
      - buy
      - cash_out
      - close
      - commission
      - cut
      - deal
      - join
      - leave
      - settle
      - show
      - shuffle
      - sit_in
      - sit_out
      - split
      - stick
      - top_up
      - twist
    PontoonPhase:
      type: string
      description: What the seat to act is being asked.
      enum:
      - banker
      - closed
      - playing
      - staking
    PontoonPrivateView:
      description: What one seat may see, besides what anyone may.
      type: object
      properties:
        actions:
          description: What the seat may do; empty unless it is its turn.
          type: array
          items:
            $ref: '#/components/schemas/PontoonAction'
        default:
          description: A whole action to send if the seat times out; null unless it is its turn.
          anyOf:
          - $ref: '#/components/schemas/PontoonAction'
          - type: 'null'
        hands:
          description: The seat's own hands, with the cards that it may look at.
          type: array
          items:
            $ref: '#/components/schemas/SeenHand'
      required:
      - actions
      - default
      - hands
    PontoonPublicView:
      description: What anyone may see. All `chips` and `staked`, plus `house`, equal `bought_in` less `cashed_out`.
      type: object
      properties:
        round:
          description: The coup or round being played or prepared, from 1.
          type: integer
          format: int32
        phase:
          description: What the seat to act is being asked; `closed` while too few seats can play.
          $ref: '#/components/schemas/PontoonPhase'
        turn:
          description: The seat to act; null while too few seats can play.
          type:
          - integer
          - 'null'
          format: int32
        banker:
          description: The banker's seat; null for the house, or while the bank is on offer.
          type:
          - integer
          - 'null'
          format: int32
        house:
          description: The house's gain or loss so far.
          type: string
        bought_in:
          description: All the chips that players have brought, the opening ones included.
          type: string
        cashed_out:
          description: All the chips that players have left with.
          type: string
        seats:
          description: The seats in playing order. A seat's number is its place here.
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        stakes:
          description: Every stake on the table; in pontoon, one for each live hand.
          type: array
          items:
            $ref: '#/components/schemas/Stake'
        hands:
          description: Every hand on the table.
          type: array
          items:
            $ref: '#/components/schemas/SeenHand'
        last_round:
          description: The last showdown; null before the first.
          anyOf:
          - $ref: '#/components/schemas/LastRound'
          - type: 'null'
        events:
          description: What happened in this call.
          type: array
          items:
            $ref: '#/components/schemas/PontoonEvent'
      required:
      - round
      - phase
      - turn
      - banker
      - house
      - bought_in
      - cashed_out
      - seats
      - stakes
      - hands
      - last_round
      - events
    PontoonSeatedState:
      description: A table, after a change to one of its seats.
      type: object
      properties:
        table:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks in play.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        public:
          description: What anyone may see.
          $ref: '#/components/schemas/PontoonPublicView'
        private:
          description: What each seat may see, besides what anyone may.
          type: array
          items:
            $ref: '#/components/schemas/PontoonPrivateView'
        seat:
          description: The seat concerned.
          type: integer
          format: int32
      required:
      - table
      - commitment
      - step
      - decks
      - practice
      - public
      - private
      - seat
    PontoonTableAdvice:
      description: The best play, from only what the seat to act can see.
      type: object
      properties:
        best:
          description: The action that best play chooses most often.
          $ref: '#/components/schemas/PontoonActionType'
        actions:
          description: Every legal action, with its value.
          type: array
          items:
            $ref: '#/components/schemas/PontoonActionValue'
        assumes:
          type: string
          description: What the figures take for granted.
        seat:
          description: The seat to act. Show this advice to no other.
          type: integer
          format: int32
        action:
          description: A whole action for a bot. It stakes the least whenever it can, and mixes as best play does.
          $ref: '#/components/schemas/PontoonAction'
      required:
      - best
      - actions
      - assumes
      - seat
      - action
    PontoonTableState:
      description: A table. Show `public` to anyone, and `private[n]` to seat n.
      type: object
      properties:
        table:
          description: The token for the next call. Its holder can see every card.
          type: string
        commitment:
          description: The SHA-256 of the server seed. It names the shoe.
          type: string
        step:
          description: A number that rises with every change, so that an app can refuse a replay.
          type: integer
          format: int32
        decks:
          description: The decks in play.
          type: integer
          format: int32
        practice:
          description: Whether the caller chose the seed or stacked the cards.
          type: boolean
        public:
          description: What anyone may see.
          $ref: '#/components/schemas/PontoonPublicView'
        private:
          description: What each seat may see, besides what anyone may.
          type: array
          items:
            $ref: '#/components/schemas/PontoonPrivateView'
      required:
      - table
      - commitment
      - step
      - decks
      - practice
      - public
      - private
    PontoonTableVerification:
      description: Whether a table went as its seeds and its moves say.
      type: object
      properties:
        matches:
          description: Whether the seed, every move and every view that was sent are right.
          type: boolean
        moves_checked:
          description: The moves that were replayed before any mismatch.
          type: integer
          format: int32
        views_checked:
          description: The views that were found right. With none, no card was compared.
          type: integer
          format: int32
        mismatch:
          description: The first thing that differs; null if nothing does.
          anyOf:
          - $ref: '#/components/schemas/Mismatch'
          - type: 'null'
        public:
          description: The table after the last move that could be made, as the seeds give it.
          $ref: '#/components/schemas/PontoonPublicView'
      required:
      - matches
      - moves_checked
      - views_checked
      - mismatch
      - public
    ScoreRequest:
      type: object
      properties:
        cards:
          description: The hand's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
      required:
      - cards
      description: A baccarat hand.
      additionalProperties: false
    HandsRequest:
      type: object
      properties:
        player:
          description: Player's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        banker:
          description: Banker's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
      required:
      - banker
      - player
      description: Both hands of a coup.
      additionalProperties: false
    ResolveRequest:
      type: object
      properties:
        cards:
          description: The cards, in the order that they leave the shoe. One string of cards, such as `10d 9♥ K`,
            is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
      required:
      - cards
      description: Cards to deal a coup from.
      additionalProperties: false
    BetInput:
      type: object
      properties:
        'on':
          description: A built-in bet, such as `banker`, or one of the rules' `bets`.
          type: string
          minLength: 1
          maxLength: 60
        stake:
          description: The amount staked. Above 0 and up to 1000000000000, with at most 8 decimals. A number is
            read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        id:
          description: Your name for this bet, which comes back with it. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        seat:
          description: Whose bet it is. Limits apply to each seat on its own. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
      required:
      - 'on'
      - stake
      description: A stake on one spot.
      additionalProperties: false
    RoundingInput:
      type: object
      properties:
        unit:
          description: Commission is a multiple of this. Above 0 and up to 1000000000000, with at most 8 decimals.
            A number is read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        mode:
          description: The direction of rounding; `nearest` rounds a half up.
          $ref: '#/components/schemas/RoundingMode'
      required:
      - mode
      - unit
      description: How a house rounds commission. It is never rounded above the win.
      additionalProperties: false
    HandPatternInput:
      type: object
      properties:
        total:
          description: Its final total is one of these. A single value is read too.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 13
          items:
            type: integer
            minimum: 0
            maximum: 9
            format: int32
        first_total:
          description: Its two-card total is one of these. A single value is read too.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 13
          items:
            type: integer
            minimum: 0
            maximum: 9
            format: int32
        cards:
          description: It has this many cards. A single value is read too.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 13
          items:
            type: integer
            minimum: 2
            maximum: 3
            format: int32
        natural:
          description: Whether it is a natural.
          type:
          - boolean
          - 'null'
        third:
          description: It drew a card of one of these values. A single value is read too.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 13
          items:
            type: integer
            minimum: 0
            maximum: 9
            format: int32
        pair:
          description: Whether its first two cards share a rank.
          type:
          - boolean
          - 'null'
        suited:
          description: Whether its first two cards share a suit.
          type:
          - boolean
          - 'null'
        same_colour:
          description: Whether its first two cards share a colour.
          type:
          - boolean
          - 'null'
        ranks:
          description: Both of its first cards have ranks among these. A single value is read too.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 13
          items:
            type: string
            pattern: ^(A|2|3|4|5|6|7|8|9|T|J|Q|K)$
        suits:
          description: Both of its first cards have suits among these. A single value is read too.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 13
          items:
            $ref: '#/components/schemas/CardSuit'
      description: What a hand must be. Every field must hold.
      additionalProperties: false
    PatternInput:
      type: object
      properties:
        winner:
          description: The result is one of these. A single value is read too.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 13
          items:
            $ref: '#/components/schemas/Winner'
        margin:
          description: The totals differ by one of these. A single value is read too.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 13
          items:
            type: integer
            minimum: 0
            maximum: 9
            format: int32
        cards:
          description: The coup took this many cards. A single value is read too.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 13
          items:
            type: integer
            minimum: 4
            maximum: 6
            format: int32
        player:
          description: Player's hand fits this.
          anyOf:
          - $ref: '#/components/schemas/HandPatternInput'
          - type: 'null'
        banker:
          description: Banker's hand fits this.
          anyOf:
          - $ref: '#/components/schemas/HandPatternInput'
          - type: 'null'
        either:
          description: At least one hand fits this.
          anyOf:
          - $ref: '#/components/schemas/HandPatternInput'
          - type: 'null'
        both:
          description: Both hands fit this.
          anyOf:
          - $ref: '#/components/schemas/HandPatternInput'
          - type: 'null'
        winning:
          description: The winning hand fits this. A tie has none.
          anyOf:
          - $ref: '#/components/schemas/HandPatternInput'
          - type: 'null'
        losing:
          description: The losing hand fits this. A tie has none.
          anyOf:
          - $ref: '#/components/schemas/HandPatternInput'
          - type: 'null'
        twins:
          description: Whether the first four cards share one rank.
          type:
          - boolean
          - 'null'
      description: What a coup must be. Every field must hold.
      additionalProperties: false
    PayTierInput:
      type: object
      properties:
        name:
          description: The tier's name, which `pays` and a settled bet's reason use.
          type: string
          minLength: 1
          maxLength: 60
        pays:
          description: The amount won on 1. 0 is a push, and -0.5 loses half the stake. From -1 to 1000000, with
            at most 16 decimals. A number is read too.
          type: string
          pattern: ^([1-9][0-9]{0,5}(\.[0-9]{1,16})?|1000000(\.0+)?|0(\.[0-9]{1,16})?|-1(\.0+)?|-0(\.[0-9]{1,16})?)$
        when:
          description: One of these patterns must match. A single value is read too.
          type: array
          minItems: 1
          maxItems: 20
          items:
            $ref: '#/components/schemas/PatternInput'
      required:
      - name
      - pays
      - when
      description: One line of a bet's paytable.
      additionalProperties: false
    DefinitionInput:
      type: object
      properties:
        tiers:
          type: array
          description: The paytable, in order.
          minItems: 1
          maxItems: 20
          items:
            $ref: '#/components/schemas/PayTierInput'
        title:
          description: The name to show to people.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 60
      required:
      - tiers
      description: A bet. The first tier that matches decides, and with none the bet loses.
      additionalProperties: false
    LimitInput:
      type: object
      properties:
        min:
          description: The least that a seat may stake there. From 0 to 1000000000000, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
        max:
          description: The most that a seat may stake there. From 0 to 1000000000000, with at most 8 decimals. A
            number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
      description: Bounds on the sum of one seat's bets on one spot.
      additionalProperties: false
    RemediesInput:
      type: object
      properties:
        misdeal:
          description: Whether a misdealt coup is put right with the same cards, or is void.
          anyOf:
          - $ref: '#/components/schemas/RemediesMisdeal'
          - type: 'null'
        seen_card:
          description: What becomes of a card that was drawn in error and shown. An unseen one is always carried.
          anyOf:
          - $ref: '#/components/schemas/RemediesSeenCard'
          - type: 'null'
        face_up:
          description: What becomes of a card found face up in the shoe.
          anyOf:
          - $ref: '#/components/schemas/RemediesFaceUp'
          - type: 'null'
      description: What a house does when a coup goes wrong.
      additionalProperties: false
    RulesInput:
      type: object
      properties:
        base:
          description: The preset to start from; `standard` if left out.
          anyOf:
          - $ref: '#/components/schemas/PresetName'
          - type: 'null'
        commission:
          description: The house's fraction of a Banker bet's win. From 0 to 0.99999999, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^(0(\.[0-9]{1,8})?)$
        commission_method:
          description: Whether commission is taken from the win, or marked for later.
          anyOf:
          - $ref: '#/components/schemas/CommissionMethod'
          - type: 'null'
        commission_rounding:
          description: How commission is rounded; null for exact.
          anyOf:
          - $ref: '#/components/schemas/RoundingInput'
          - type: 'null'
        payout_unit:
          description: Each payout is a multiple of this; null for exact. Above 0 and up to 1000000000000, with
            at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        payout_rounding:
          description: Which way a payout is rounded to `payout_unit`.
          anyOf:
          - $ref: '#/components/schemas/PayoutRounding'
          - type: 'null'
        bets:
          description: The house's own bets, by name. One may replace a built-in bet. The list that a fetched preset
            has is read too.
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/DefinitionInput'
          title: Bets
        offer:
          description: The bets on the layout; null for all.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 111
          items:
            type: string
            minLength: 1
            maxLength: 60
        pays:
          description: The amount won on 1, by bet and then by tier. 0 is a push.
          type:
          - object
          - 'null'
          additionalProperties:
            type: object
            additionalProperties:
              type: string
              pattern: ^([1-9][0-9]{0,5}(\.[0-9]{1,16})?|1000000(\.0+)?|0(\.[0-9]{1,16})?|-1(\.0+)?|-0(\.[0-9]{1,16})?)$
              description: From -1 to 1000000, with at most 16 decimals. A number is read too.
            description: One figure is read too, for every winning tier.
          title: Pays
        limits:
          description: The least and the most that may be staked, by bet.
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/LimitInput'
          title: Limits
        over_max:
          description: Whether a bet over its maximum is refused, or plays for the maximum.
          anyOf:
          - $ref: '#/components/schemas/OverMax'
          - type: 'null'
        differential:
          description: The most by which all Player bets and all Banker bets may differ. From 0 to 1000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
        side_bets_need_main:
          description: Whether a seat needs a main bet to make a side bet.
          type:
          - boolean
          - 'null'
        both_sides:
          description: Whether one seat may back both Player and Banker.
          type:
          - boolean
          - 'null'
        burn:
          description: Whether a shoe's first card is shown and that many more are burnt.
          type:
          - boolean
          - 'null'
        burn_count:
          description: Burn this many cards unseen, in place of showing one.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 40
          format: int32
        cut_card:
          description: How many cards lie behind the cut card.
          type:
          - integer
          - 'null'
          minimum: 11
          maximum: 832
          format: int32
        seat_order:
          description: The order of the seats in which bets are taken and paid.
          anyOf:
          - $ref: '#/components/schemas/SeatOrder'
          - type: 'null'
        remedies:
          description: What the house does when a coup goes wrong.
          anyOf:
          - $ref: '#/components/schemas/RemediesInput'
          - type: 'null'
      description: A house's punto banco rules.
      additionalProperties: false
    SettleRequest:
      type: object
      properties:
        player:
          description: Player's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        banker:
          description: Banker's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        bets:
          type: array
          description: The bets on the coup.
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/BetInput'
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
      required:
      - banker
      - bets
      - player
      description: A finished coup, the bets on it and the house's rules.
      additionalProperties: false
    CoupInput:
      type: object
      properties:
        player:
          description: Player's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        banker:
          description: Banker's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        bets:
          type: array
          description: The bets on the coup.
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/BetInput'
      required:
      - banker
      - bets
      - player
      description: A finished coup and the bets on it.
      additionalProperties: false
    BatchRequest:
      type: object
      properties:
        coups:
          type: array
          description: The coups to settle.
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CoupInput'
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
      required:
      - coups
      description: Many coups under one house's rules.
      additionalProperties: false
    ProcedureRequest:
      type: object
      properties:
        player:
          description: Player's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        banker:
          description: Banker's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        bets:
          type: array
          description: The bets on the coup.
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/BetInput'
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        chips:
          description: The values of the chips to pay in. Left out, they are 0.25, 1, 5, 25, 100 and 500.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 20
          items:
            type: string
            pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
            description: Above 0 and up to 1000000000000, with at most 8 decimals. A number is read too.
      required:
      - banker
      - bets
      - player
      description: A finished coup, the bets on it, the house's rules and its chips.
      additionalProperties: false
    RulingRequest:
      type: object
      properties:
        player:
          description: The cards that Player was given, in order. One string of cards, such as `10d 9♥ K`, is read
            too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 10
        banker:
          description: The cards that Banker was given, in order. One string of cards, such as `10d 9♥ K`, is read
            too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 10
        seen:
          description: Whether a card that was drawn in error has been shown. The default is `true`.
          type:
          - boolean
          - 'null'
        face_up:
          description: The shoe's next card, if it was found face up. Other spellings, such as `10d` and `9♥`, are
            read too.
          type:
          - string
          - 'null'
          pattern: ^[A23456789TJQK][SHDC]?$
        shoe_empty:
          description: Whether the shoe has run out of cards. The default is `false`.
          type:
          - boolean
          - 'null'
        bets:
          description: The bets on the coup.
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/BetInput'
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
      required:
      - banker
      - player
      description: A coup as it lies on the table, and what else the dealer has found.
      additionalProperties: false
    DealRequest:
      type: object
      properties:
        shoe:
          description: The shoe's token. Leave it out for a new shoe of six decks.
          type: string
        bets:
          description: The bets on the coup.
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/BetInput'
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        count:
          description: How many coups to deal. Dealing stops at the shoe's end. The default is `1`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 2147483647
          format: int32
      description: A shoe to deal from, and the bets on each coup.
      additionalProperties: false
    SeenCoupInput:
      type: object
      properties:
        player:
          description: Player's cards. One string of cards, such as `10d 9♥ K`, is read too. A hand as Sabot gives
            it is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        banker:
          description: Banker's cards. One string of cards, such as `10d 9♥ K`, is read too. A hand as Sabot gives
            it is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        winner:
          description: The winner that was called, to check as well.
          anyOf:
          - $ref: '#/components/schemas/Winner'
          - type: 'null'
      required:
      - banker
      - player
      description: A coup, as Sabot gives it or with only these fields.
      additionalProperties: false
    VerifyCoupsRequest:
      type: object
      properties:
        server_seed:
          description: The server's seed, as it was revealed.
          type: string
          minLength: 1
          maxLength: 256
        client_seed:
          description: The players' seed, if the shoe was cut.
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 256
        nonce:
          description: The number of the shuffle. The default is `1`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          format: int64
        decks:
          description: How many decks the shoe holds. The default is `6`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        commitment:
          description: The commitment shown before play, to check the seed against.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        cards:
          description: The shoe's cards from its very first, with null for any not seen. One string of cards, such
            as `10d 9♥ K`, is read too.
          type:
          - array
          - 'null'
          items:
            type:
            - string
            - 'null'
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 1
          maxItems: 832
        stacked:
          description: Whether the cards were stacked. No seed gives those. The default is `false`.
          type:
          - boolean
          - 'null'
        drawn:
          description: How many cards had left the shoe before play began. The default is `0`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 832
          format: int32
        coups:
          type: array
          description: The coups, from the shoe's first.
          minItems: 1
          maxItems: 208
          items:
            $ref: '#/components/schemas/SeenCoupInput'
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
      required:
      - coups
      - server_seed
      description: The seeds of a shoe, and its coups as they were seen. A revealed shoe can be sent as it is.
      additionalProperties: false
    HandMarks:
      type: object
      properties:
        pair:
          description: Whether the hand's first two cards share a rank.
          type:
          - boolean
          - 'null'
        natural:
          description: Whether the hand is a natural.
          type:
          - boolean
          - 'null'
      description: What the roads show of a hand.
      additionalProperties: false
    CoupMarks:
      type: object
      properties:
        winner:
          description: The hand that won, or `tie`.
          $ref: '#/components/schemas/Winner'
        player:
          description: Player's hand.
          anyOf:
          - $ref: '#/components/schemas/HandMarks'
          - type: 'null'
        banker:
          description: Banker's hand.
          anyOf:
          - $ref: '#/components/schemas/HandMarks'
          - type: 'null'
      required:
      - winner
      description: A coup, as Sabot gives it or with only these fields.
      additionalProperties: false
    RoadsRequest:
      type: object
      properties:
        results:
          description: The coups, in the order dealt. One string of winners, such as `BPPT`, is read too.
          type: array
          minItems: 0
          maxItems: 1000
          items:
            $ref: '#/components/schemas/CoupMarks'
            description: A winner alone is read too.
      required:
      - results
      description: A shoe's results.
      additionalProperties: false
    OddsRequest:
      type: object
      properties:
        decks:
          description: How many decks the shoe started with; 6 if left out.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        removed:
          description: Cards that have left the shoe. One string of cards, such as `10d 9♥ K`, is read too.
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        shoe:
          description: A shoe's token, in place of `decks`. Burnt cards count as unseen.
          type: string
        player:
          description: Player's cards so far. They are taken out of the shoe. One string of cards, such as `10d
            9♥ K`, is read too.
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 3
        banker:
          description: Banker's cards so far. They are taken out of the shoe. One string of cards, such as `10d
            9♥ K`, is read too.
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 3
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        stake:
          description: A stake to round commission and payouts on. Without it, edges are before rounding. Above
            0 and up to 1000000000000, with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
      description: A shoe, by its contents or by its token, and any part of a coup.
      additionalProperties: false
    SystemInput:
      type: object
      properties:
        name:
          description: The system's name.
          $ref: '#/components/schemas/SystemName'
        'on':
          description: The main bet that the system is played on. The default is `banker`.
          anyOf:
          - $ref: '#/components/schemas/MainBet'
          - type: 'null'
        unit:
          description: The first stake. The default is `1`. Above 0 and up to 1000000000000, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        bankroll:
          description: What each sitting starts with. Above 0 and up to 1000000000000, with at most 8 decimals.
            A number is read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        table_max:
          description: The largest stake. The bet's limit in the rules applies too. Above 0 and up to 1000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        coups:
          description: The most coups in a sitting. The default is `100`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10000
          format: int32
      required:
      - bankroll
      - name
      description: A betting system, and the sittings to play it in.
      additionalProperties: false
    SimulateRequest:
      type: object
      properties:
        shoes:
          description: How many shoes to deal.
          type: integer
          minimum: 1
          maximum: 200000
          format: int32
        decks:
          description: How many decks the shoe holds. The default is `6`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        seed:
          description: The same seed gives the same run. Left out, it is random. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        system:
          description: A betting system to play through the same coups.
          anyOf:
          - $ref: '#/components/schemas/SystemInput'
          - type: 'null'
        stake:
          description: A stake to round commission and payouts on. Without it, edges are before rounding. Above
            0 and up to 1000000000000, with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
      required:
      - shoes
      description: Shoes to simulate.
      additionalProperties: false
    CardCountInput:
      type: object
      properties:
        tags:
          type: array
          description: By card value from 0, what a card adds to the count.
          minItems: 10
          maxItems: 10
          items:
            type: string
            pattern: ^([1-9][0-9]{0,1}(\.[0-9]{1,2})?|100(\.0+)?|0(\.[0-9]{1,2})?|-[1-9][0-9]{0,1}(\.[0-9]{1,2})?|-100(\.0+)?|-0(\.[0-9]{1,2})?)$
            description: From -100 to 100, with at most 2 decimals. A number is read too.
        trigger:
          description: 'The least count at which to bet: the running count for each 52 unseen cards. From -10000
            to 10000, with at most 2 decimals. A number is read too.'
          type: string
          pattern: ^([1-9][0-9]{0,3}(\.[0-9]{1,2})?|10000(\.0+)?|0(\.[0-9]{1,2})?|-[1-9][0-9]{0,3}(\.[0-9]{1,2})?|-10000(\.0+)?|-0(\.[0-9]{1,2})?)$
        start:
          description: For an unbalanced count, where it starts. It is then not divided. From -10000 to 10000, with
            at most 2 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,3}(\.[0-9]{1,2})?|10000(\.0+)?|0(\.[0-9]{1,2})?|-[1-9][0-9]{0,3}(\.[0-9]{1,2})?|-10000(\.0+)?|-0(\.[0-9]{1,2})?)$
      required:
      - tags
      - trigger
      description: A counting system.
      additionalProperties: false
    CountingRequest:
      type: object
      properties:
        'on':
          description: A built-in bet on the play of the coup, or one of the rules' `bets`.
          type: string
          minLength: 1
          maxLength: 60
        decks:
          description: How many decks the shoe holds. The default is `6`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        shoes:
          description: How many shoes to deal. The default is `20000`.
          type:
          - integer
          - 'null'
          minimum: 1000
          maximum: 200000
          format: int32
        seed:
          description: The same seed gives the same run. Left out, it is random. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        count:
          description: Left out, one is derived from the effects of removal.
          anyOf:
          - $ref: '#/components/schemas/CardCountInput'
          - type: 'null'
      required:
      - 'on'
      description: A bet, and a count to play it by.
      additionalProperties: false
    LoggedBetInput:
      type: object
      properties:
        'on':
          description: A built-in bet, such as `banker`, or one of the rules' `bets`.
          type: string
          minLength: 1
          maxLength: 60
        stake:
          description: The amount staked. Above 0 and up to 1000000000000, with at most 8 decimals. A number is
            read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        id:
          description: Your name for this bet, which comes back with it. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        seat:
          description: Whose bet it is. Limits apply to each seat on its own. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        returned:
          description: What crossed the table, stake included. From 0 to 10000000000000000000, with at most 32 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,18}(\.[0-9]{1,32})?|10000000000000000000(\.0+)?|0(\.[0-9]{1,32})?)$
      required:
      - 'on'
      - stake
      description: A bet, and what it was paid.
      additionalProperties: false
    LoggedCoupInput:
      type: object
      properties:
        player:
          description: Player's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        banker:
          description: Banker's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 0
          maxItems: 832
        winner:
          description: The result that was called.
          anyOf:
          - $ref: '#/components/schemas/CalledResult'
          - type: 'null'
        bets:
          description: The bets on the coup.
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/LoggedBetInput'
        label:
          description: The coup's own number. One that comes round again starts a new shoe. A whole number is read
            too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        shoe:
          description: Your name for the coup's shoe. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        dealer:
          description: The coup's dealer. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        table:
          description: The coup's table. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        time:
          description: When the coup was dealt, in any form. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
      required:
      - banker
      - player
      description: A coup as it was dealt, called and paid.
      additionalProperties: false
    AuditRequest:
      type: object
      properties:
        rules:
          description: A preset, and any rules that override it. The default is `standard`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        decks:
          description: The decks in a shoe. The cards of each shoe are then counted.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        coups:
          type: array
          description: The coups, in the order dealt.
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/LoggedCoupInput'
      required:
      - coups
      description: A log to audit.
      additionalProperties: false
    OpenShoeRequest:
      type: object
      properties:
        decks:
          description: How many decks the shoe holds. The default is `6`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        server_seed:
          description: 'For practice: the seed to shuffle with.'
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        cards:
          description: 'For practice: the cards to deal, in order, with no burn or cut card. One string of cards,
            such as `10d 9♥ K`, is read too.'
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 1
          maxItems: 832
      description: A new shoe.
      additionalProperties: false
    CutRequest:
      type: object
      properties:
        shoe:
          description: The token of a shoe that is neither cut nor dealt from.
          type: string
        client_seed:
          description: Any text of the players' choosing.
          type: string
          minLength: 1
          maxLength: 256
      required:
      - client_seed
      - shoe
      description: A shoe, and the players' seed.
      additionalProperties: false
    DrawCardsRequest:
      type: object
      properties:
        shoe:
          description: The shoe's token.
          type: string
        count:
          description: How many cards to take. The default is `1`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 832
          format: int32
      required:
      - shoe
      description: A shoe to take cards from.
      additionalProperties: false
    RevealRequest:
      type: object
      properties:
        shoe:
          description: The token of a shoe or of a table.
          type: string
      required:
      - shoe
      description: A shoe to reveal.
      additionalProperties: false
    VerifyRequest:
      type: object
      properties:
        server_seed:
          description: The server's seed, as it was revealed.
          type: string
          minLength: 1
          maxLength: 256
        client_seed:
          description: The players' seed, if the shoe was cut.
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 256
        nonce:
          description: The number of the shuffle. The default is `1`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          format: int64
        decks:
          description: How many decks the shoe holds. The default is `6`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        commitment:
          description: The commitment shown before play, to check the seed against.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        cards:
          description: The shoe's cards from its very first, with null for any not seen. One string of cards, such
            as `10d 9♥ K`, is read too.
          type:
          - array
          - 'null'
          items:
            type:
            - string
            - 'null'
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 1
          maxItems: 832
        stacked:
          description: Whether the cards were stacked. No seed gives those. The default is `false`.
          type:
          - boolean
          - 'null'
      required:
      - server_seed
      description: The seeds of a shuffle. A revealed shoe can be sent as it is.
      additionalProperties: false
    SeatInput:
      type: object
      properties:
        name:
          description: What events call this player.
          type: string
          minLength: 1
          maxLength: 64
        chips:
          description: The chips that the player brings to the table. From 0 to 1000000000000, with at most 8 decimals.
            A number is read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
      required:
      - chips
      - name
      description: A player.
      additionalProperties: false
    CheminRulesInput:
      type: object
      properties:
        base:
          description: The preset to start from; `classic` if left out.
          anyOf:
          - $ref: '#/components/schemas/CheminPresetName'
          - type: 'null'
        min_stake:
          description: The least stake, and the least bank. A seat with less sits out. Above 0 and up to 1000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        max_stake:
          description: The largest stake; null for no limit. Above 0 and up to 1000000000000, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        unit:
          description: Every amount is a multiple of this. Above 0 and up to 1000000000000, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        decks:
          description: How many decks are in play.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        commission:
          description: The house's share of the banker's gain on a coup. From 0 to 0.99999999, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^(0(\.[0-9]{1,8})?)$
        second_staking:
          description: Whether the seats are asked once more while the bank is not covered.
          type:
          - boolean
          - 'null'
        banker_draw:
          description: How the banker draws. `tableau` leaves him a choice only on 3 against a 9 and 5 against a
            4.
          anyOf:
          - $ref: '#/components/schemas/CheminDeFerBankerDraw'
          - type: 'null'
      description: A house's rules for chemin de fer.
      additionalProperties: false
    CheminDeFerTableRequest:
      type: object
      properties:
        shoe:
          description: A shoe to deal from, with its decks. Left out, one is opened.
          type: string
        seats:
          type: array
          description: The players, in playing order.
          minItems: 2
          maxItems: 14
          items:
            $ref: '#/components/schemas/SeatInput'
        rules:
          description: A preset, and any rules that override it. The default is `classic`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/CheminRulesInput'
          - type: 'null'
        banker:
          description: The first banker's seat. Left out, the game's rules choose.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 13
          format: int32
      required:
      - seats
      description: A new table.
      additionalProperties: false
    CheminDeFerAction:
      type: object
      properties:
        amount:
          description: An amount from `min` to `max`. Above 0 and up to 1000000000000000000000000, with at most
            8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,23}(\.[0-9]{1,8})?|1000000000000000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        min:
          description: In a listed move, the least amount allowed. Above 0 and up to 1000000000000000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,23}(\.[0-9]{1,8})?|1000000000000000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        max:
          description: In a listed move, the largest amount allowed. Above 0 and up to 1000000000000000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,23}(\.[0-9]{1,8})?|1000000000000000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        type:
          description: The kind of move.
          $ref: '#/components/schemas/CheminDeFerActionType'
      required:
      - type
      description: 'A move.


        One that is listed can be sent as it came, and then stakes its `min` unless it has an `amount`.'
      additionalProperties: false
    CheminDeFerActRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
        seat:
          description: The seat that acts.
          type: integer
          minimum: 0
          maximum: 13
          format: int32
        action:
          description: One of that seat's listed `actions`.
          $ref: '#/components/schemas/CheminDeFerAction'
      required:
      - action
      - seat
      - table
      description: One seat's move.
      additionalProperties: false
    CheminDeFerTableAdviceRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
      required:
      - table
      description: A table whose seat to act wants advice.
      additionalProperties: false
    CheminDeFerTableViewRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
      required:
      - table
      description: A table to look at.
      additionalProperties: false
    CheminDeFerSeatsRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
        change:
          description: What changes.
          $ref: '#/components/schemas/SeatChange'
        seat:
          description: The seat concerned. Left out, a `join` takes the lowest free one.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 13
          format: int32
        name:
          description: 'For a `join`: what events call the player.'
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        chips:
          description: 'For a `join` or a `top_up`: the chips brought. From 0 to 1000000000000, with at most 8 decimals.
            A number is read too.'
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
      required:
      - change
      - table
      description: A change to one seat.
      additionalProperties: false
    CheminDeFerOpening:
      type: object
      properties:
        public:
          description: The `public` that came back, or any part of it, to compare.
          type:
          - object
          - 'null'
          title: Public
        seats:
          type: array
          description: The players, in playing order.
          minItems: 2
          maxItems: 14
          items:
            $ref: '#/components/schemas/SeatInput'
        rules:
          description: A preset, and any rules that override it. The default is `classic`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/CheminRulesInput'
          - type: 'null'
        banker:
          description: The first banker's seat. Left out, the game's rules choose.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 13
          format: int32
      required:
      - seats
      description: The request that opened the table.
      additionalProperties: false
    CheminDeFerMove:
      type: object
      properties:
        public:
          description: The `public` that came back, or any part of it, to compare.
          type:
          - object
          - 'null'
          title: Public
        action:
          description: The seat's action.
          anyOf:
          - $ref: '#/components/schemas/CheminDeFerAction'
          - type: 'null'
        change:
          description: What changes.
          anyOf:
          - $ref: '#/components/schemas/SeatChange'
          - type: 'null'
        seat:
          description: The seat concerned. Left out, a `join` takes the lowest free one.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 13
          format: int32
        name:
          description: 'For a `join`: what events call the player.'
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        chips:
          description: 'For a `join` or a `top_up`: the chips brought. From 0 to 1000000000000, with at most 8 decimals.
            A number is read too.'
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
      description: An action or a change to a seat, as it was sent.
      additionalProperties: false
    CheminDeFerTableVerifyRequest:
      type: object
      properties:
        server_seed:
          description: The server's seed, as it was revealed.
          type: string
          minLength: 1
          maxLength: 256
        client_seed:
          description: The players' seed, if the shoe was cut.
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 256
        nonce:
          description: The number of the shuffle. The default is `1`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          format: int64
        decks:
          description: How many decks were shuffled. Left out, the opening's rules say.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        commitment:
          description: The commitment shown before play, to check the seed against.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        cards:
          description: The shoe's cards from its very first, with null for any not seen. One string of cards, such
            as `10d 9♥ K`, is read too.
          type:
          - array
          - 'null'
          items:
            type:
            - string
            - 'null'
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 1
          maxItems: 832
        stacked:
          description: Whether the cards were stacked. No seed gives those. The default is `false`.
          type:
          - boolean
          - 'null'
        drawn:
          description: How many cards had left the shoe before play began. The default is `0`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 832
          format: int32
        opening:
          description: How the table was opened.
          $ref: '#/components/schemas/CheminDeFerOpening'
        moves:
          type: array
          description: Every action and change that was accepted, in order.
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/CheminDeFerMove'
      required:
      - moves
      - opening
      - server_seed
      description: 'A table''s seeds, and all that was done at it.


        A revealed table can be sent as it is, with those added.'
      additionalProperties: false
    CheminDrawRequest:
      type: object
      properties:
        player:
          description: Player's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        banker:
          description: The banker's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        player_stood:
          description: Whether Player has stood. It is needed only on 5.
          type:
          - boolean
          - 'null'
        rules:
          description: A preset, and any rules that override it. The default is `classic`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/CheminRulesInput'
          - type: 'null'
      required:
      - banker
      - player
      description: A chemin de fer coup so far.
      additionalProperties: false
    StakeInput:
      type: object
      properties:
        stake:
          description: The amount offered. Above 0 and up to 1000000000000, with at most 8 decimals. A number is
            read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        banco:
          description: 'Whether the stake is banco: the whole bank, shutting out the others. The default is `false`.'
          type:
          - boolean
          - 'null'
        id:
          description: Your name for this stake, which comes back with it. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        seat:
          description: Whose stake it is, which comes back with it. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
      required:
      - stake
      description: A stake against the bank.
      additionalProperties: false
    CheminSettleRequest:
      type: object
      properties:
        bank:
          description: The bank before the coup. Above 0 and up to 1000000000000, with at most 8 decimals. A number
            is read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        banker:
          description: The banker's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        player:
          description: Player's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        stakes:
          type: array
          description: The stakes, the nearest seat's first.
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/StakeInput'
            description: An amount alone is read too.
        rules:
          description: A preset, and any rules that override it. The default is `classic`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/CheminRulesInput'
          - type: 'null'
      required:
      - bank
      - banker
      - player
      - stakes
      description: A finished coup of chemin de fer.
      additionalProperties: false
    CheminStrategyRequest:
      type: object
      properties:
        decks:
          description: How many decks, or `infinite`. The default is `6`. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^(infinite|1|2|3|4|5|6|7|8|9|10|11|12|13|14|15|16)$
        commission:
          description: The house's share of the banker's wins. The default is `0`. From 0 to 0.1, with at most 8
            decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^(0(\.0{1}[0-9]{0,7})?|0\.10*)$
        banker_sees:
          description: Whether the banker plays by his total or by his two cards. The default is `total`.
          anyOf:
          - $ref: '#/components/schemas/BankerSees'
          - type: 'null'
      description: The game to solve.
      additionalProperties: false
    BanqueRulesInput:
      type: object
      properties:
        base:
          description: The preset to start from; `classic` if left out.
          anyOf:
          - $ref: '#/components/schemas/BanquePresetName'
          - type: 'null'
        min_stake:
          description: The least stake, and the least bank. A seat with less sits out. Above 0 and up to 1000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        max_stake:
          description: The largest stake; null for no limit. Above 0 and up to 1000000000000, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        unit:
          description: Every amount is a multiple of this. Above 0 and up to 1000000000000, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        decks:
          description: How many decks are in play.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        commission:
          description: The house's share of the banker's gain on a coup. From 0 to 0.99999999, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^(0(\.[0-9]{1,8})?)$
        second_staking:
          description: Whether the seats are asked once more while the bank is not covered.
          type:
          - boolean
          - 'null'
        bank_goes:
          description: The bank goes round after a loss, or by auction for a whole shoe.
          anyOf:
          - $ref: '#/components/schemas/BanqueBankGoes'
          - type: 'null'
        banco_order:
          description: Banco is offered in seat order, or to the two sides by turns.
          anyOf:
          - $ref: '#/components/schemas/BanqueBancoOrder'
          - type: 'null'
        second_cards:
          description: The second cards follow the first, or come back the other way.
          anyOf:
          - $ref: '#/components/schemas/BanqueSecondCards'
          - type: 'null'
      description: A house's rules for baccarat banque.
      additionalProperties: false
    BanqueTableRequest:
      type: object
      properties:
        shoe:
          description: A shoe to deal from, with its decks. Left out, one is opened.
          type: string
        seats:
          type: array
          description: The players, in playing order.
          minItems: 3
          maxItems: 14
          items:
            $ref: '#/components/schemas/SeatInput'
        rules:
          description: A preset, and any rules that override it. The default is `classic`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/BanqueRulesInput'
          - type: 'null'
        banker:
          description: The first banker's seat. Left out, the game's rules choose.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 13
          format: int32
      required:
      - seats
      description: A new table.
      additionalProperties: false
    BanqueAction:
      type: object
      properties:
        amount:
          description: An amount from `min` to `max`. Above 0 and up to 1000000000000000000000000, with at most
            8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,23}(\.[0-9]{1,8})?|1000000000000000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        min:
          description: In a listed move, the least amount allowed. Above 0 and up to 1000000000000000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,23}(\.[0-9]{1,8})?|1000000000000000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        max:
          description: In a listed move, the largest amount allowed. Above 0 and up to 1000000000000000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,23}(\.[0-9]{1,8})?|1000000000000000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        type:
          description: The kind of move.
          $ref: '#/components/schemas/BanqueActionType'
        'on':
          description: What a stake is on.
          anyOf:
          - $ref: '#/components/schemas/StakePlace'
          - type: 'null'
      required:
      - type
      description: 'A move.


        One that is listed can be sent as it came, and then stakes its `min` unless it has an `amount`.'
      additionalProperties: false
    BanqueActRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
        seat:
          description: The seat that acts.
          type: integer
          minimum: 0
          maximum: 13
          format: int32
        action:
          description: One of that seat's listed `actions`.
          $ref: '#/components/schemas/BanqueAction'
      required:
      - action
      - seat
      - table
      description: One seat's move.
      additionalProperties: false
    BanqueTableAdviceRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
      required:
      - table
      description: A table whose seat to act wants advice.
      additionalProperties: false
    BanqueTableViewRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
      required:
      - table
      description: A table to look at.
      additionalProperties: false
    BanqueSeatsRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
        change:
          description: What changes.
          $ref: '#/components/schemas/SeatChange'
        seat:
          description: The seat concerned. Left out, a `join` takes the lowest free one.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 13
          format: int32
        name:
          description: 'For a `join`: what events call the player.'
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        chips:
          description: 'For a `join` or a `top_up`: the chips brought. From 0 to 1000000000000, with at most 8 decimals.
            A number is read too.'
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
      required:
      - change
      - table
      description: A change to one seat.
      additionalProperties: false
    BanqueOpening:
      type: object
      properties:
        public:
          description: The `public` that came back, or any part of it, to compare.
          type:
          - object
          - 'null'
          title: Public
        seats:
          type: array
          description: The players, in playing order.
          minItems: 3
          maxItems: 14
          items:
            $ref: '#/components/schemas/SeatInput'
        rules:
          description: A preset, and any rules that override it. The default is `classic`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/BanqueRulesInput'
          - type: 'null'
        banker:
          description: The first banker's seat. Left out, the game's rules choose.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 13
          format: int32
      required:
      - seats
      description: The request that opened the table.
      additionalProperties: false
    BanqueMove:
      type: object
      properties:
        public:
          description: The `public` that came back, or any part of it, to compare.
          type:
          - object
          - 'null'
          title: Public
        action:
          description: The seat's action.
          anyOf:
          - $ref: '#/components/schemas/BanqueAction'
          - type: 'null'
        change:
          description: What changes.
          anyOf:
          - $ref: '#/components/schemas/SeatChange'
          - type: 'null'
        seat:
          description: The seat concerned. Left out, a `join` takes the lowest free one.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 13
          format: int32
        name:
          description: 'For a `join`: what events call the player.'
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        chips:
          description: 'For a `join` or a `top_up`: the chips brought. From 0 to 1000000000000, with at most 8 decimals.
            A number is read too.'
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
      description: An action or a change to a seat, as it was sent.
      additionalProperties: false
    BanqueTableVerifyRequest:
      type: object
      properties:
        server_seed:
          description: The server's seed, as it was revealed.
          type: string
          minLength: 1
          maxLength: 256
        client_seed:
          description: The players' seed, if the shoe was cut.
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 256
        nonce:
          description: The number of the shuffle. The default is `1`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          format: int64
        decks:
          description: How many decks were shuffled. Left out, the opening's rules say.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        commitment:
          description: The commitment shown before play, to check the seed against.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        cards:
          description: The shoe's cards from its very first, with null for any not seen. One string of cards, such
            as `10d 9♥ K`, is read too.
          type:
          - array
          - 'null'
          items:
            type:
            - string
            - 'null'
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 1
          maxItems: 832
        stacked:
          description: Whether the cards were stacked. No seed gives those. The default is `false`.
          type:
          - boolean
          - 'null'
        drawn:
          description: How many cards had left the shoe before play began. The default is `0`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 832
          format: int32
        opening:
          description: How the table was opened.
          $ref: '#/components/schemas/BanqueOpening'
        moves:
          type: array
          description: Every action and change that was accepted, in order.
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/BanqueMove'
      required:
      - moves
      - opening
      - server_seed
      description: 'A table''s seeds, and all that was done at it.


        A revealed table can be sent as it is, with those added.'
      additionalProperties: false
    BanqueStakeInput:
      type: object
      properties:
        stake:
          description: The amount offered. Above 0 and up to 1000000000000, with at most 8 decimals. A number is
            read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        banco:
          description: 'Whether the stake is banco: the whole bank, shutting out the others. The default is `false`.'
          type:
          - boolean
          - 'null'
        id:
          description: Your name for this stake, which comes back with it. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        seat:
          description: Whose stake it is, which comes back with it. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        'on':
          description: A side, or `cheval` for half on each.
          $ref: '#/components/schemas/StakePlace'
      required:
      - 'on'
      - stake
      description: A stake against the bank, on one side or on both.
      additionalProperties: false
    BanqueDrawRequest:
      type: object
      properties:
        right:
          description: The right side's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        left:
          description: The left side's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        banker:
          description: The banker's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        right_stood:
          description: Whether the right side has stood. It is needed only on 5.
          type:
          - boolean
          - 'null'
        left_stood:
          description: Whether the left side has stood. It is needed only on 5.
          type:
          - boolean
          - 'null'
        stakes:
          description: The stakes that stand. Left out, each side has as much.
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/BanqueStakeInput'
        rules:
          description: A preset, and any rules that override it. The default is `classic`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/BanqueRulesInput'
          - type: 'null'
      required:
      - banker
      - left
      - right
      description: A banque coup so far.
      additionalProperties: false
    BanqueSettleRequest:
      type: object
      properties:
        bank:
          description: The bank before the coup. Above 0 and up to 1000000000000, with at most 8 decimals. A number
            is read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        banker:
          description: The banker's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        right:
          description: The right side's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        left:
          description: The left side's two or three cards. One string of cards, such as `10d 9♥ K`, is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 3
        stakes:
          type: array
          description: The stakes, the nearest seat's first.
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/BanqueStakeInput'
        rules:
          description: A preset, and any rules that override it. The default is `classic`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/BanqueRulesInput'
          - type: 'null'
      required:
      - bank
      - banker
      - left
      - right
      - stakes
      description: A finished coup of banque.
      additionalProperties: false
    PontoonRulesInput:
      type: object
      properties:
        base:
          description: The preset to start from; `home` if left out.
          anyOf:
          - $ref: '#/components/schemas/PontoonPresetName'
          - type: 'null'
        min_stake:
          description: The least stake, and the least bank. A seat with less sits out. Above 0 and up to 1000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        max_stake:
          description: The largest stake; null for no limit. Above 0 and up to 1000000000000, with at most 8 decimals.
            A number is read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        unit:
          description: Every amount is a multiple of this. Above 0 and up to 1000000000000, with at most 8 decimals.
            A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        decks:
          description: How many decks are in play.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        two_decks_from_seats:
          description: A table of this many seats uses two decks, not one. Null, or stating `decks`, turns that
            off.
          type: integer
          minimum: 1
          maximum: 8
          format: int32
        banker:
          description: The bank moves on each round, goes to a winning pontoon, or stays with the house.
          anyOf:
          - $ref: '#/components/schemas/PontoonBanker'
          - type: 'null'
        stakes_placed:
          description: When the players stake.
          anyOf:
          - $ref: '#/components/schemas/PontoonStakesPlaced'
          - type: 'null'
        buy_min:
          description: The least that a buy adds, in first stakes.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
          format: int32
        buy_max:
          description: The most that a first buy adds, in first stakes.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 10
          format: int32
        max_buys:
          description: How often one hand may buy.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 3
          format: int32
        buy_after_twist:
          description: Whether a hand that has twisted may buy.
          type:
          - boolean
          - 'null'
        face_up:
          description: Players' cards that all see, besides splits, pontoons and busts.
          anyOf:
          - $ref: '#/components/schemas/PontoonFaceUp'
          - type: 'null'
        banker_draw:
          description: Whether a seat that banks chooses, or draws by rule.
          anyOf:
          - $ref: '#/components/schemas/PontoonBankerDraw'
          - type: 'null'
        banker_sticks_on:
          description: The least total that the banker sticks on. Advice assumes it of a banker who chooses.
          type:
          - integer
          - 'null'
          minimum: 12
          maximum: 21
          format: int32
        banker_twists_soft:
          description: Whether the banker twists on a soft `banker_sticks_on`.
          type:
          - boolean
          - 'null'
        ties:
          description: Whether the banker wins ties, or the stake goes back.
          anyOf:
          - $ref: '#/components/schemas/PontoonTies'
          - type: 'null'
        pontoon_pays:
          description: What a winning pontoon wins on 1. From 1 to 100, with at most 4 decimals. A number is read
            too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,1}(\.[0-9]{1,4})?|100(\.0+)?)$
        trick_pays:
          description: What a winning five-card trick wins on 1. From 1 to 100, with at most 4 decimals. A number
            is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,1}(\.[0-9]{1,4})?|100(\.0+)?)$
        banker_must_cover:
          description: Whether stakes, buys and splits are capped at what a seat that banks could pay.
          type:
          - boolean
          - 'null'
        bonus_on:
          description: What a pontoon or trick wins its odds on; the rest wins 1 to 1.
          anyOf:
          - $ref: '#/components/schemas/PontoonBonusOn'
          - type: 'null'
        banker_bonus_collects:
          description: How many times the stakes a banker's pontoon or trick takes.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 3
          format: int32
        max_hands:
          description: The most hands that a seat may split to. Null or 64 sets no limit.
          type: integer
          minimum: 1
          maximum: 64
          format: int32
        shuffle:
          description: When the cards are shuffled.
          anyOf:
          - $ref: '#/components/schemas/PontoonShuffle'
          - type: 'null'
      description: A house's rules for pontoon.
      additionalProperties: false
    PontoonTableRequest:
      type: object
      properties:
        shoe:
          description: A shoe to deal from, with its decks. Left out, one is opened.
          type: string
        seats:
          type: array
          description: The players, in playing order.
          minItems: 1
          maxItems: 8
          items:
            $ref: '#/components/schemas/SeatInput'
        rules:
          description: A preset, and any rules that override it. The default is `home`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/PontoonRulesInput'
          - type: 'null'
        banker:
          description: The first banker's seat. Left out, the game's rules choose.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          format: int32
      required:
      - seats
      description: A new table.
      additionalProperties: false
    PontoonAction:
      type: object
      properties:
        amount:
          description: An amount from `min` to `max`. Above 0 and up to 1000000000000000000000000, with at most
            8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,23}(\.[0-9]{1,8})?|1000000000000000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        min:
          description: In a listed move, the least amount allowed. Above 0 and up to 1000000000000000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,23}(\.[0-9]{1,8})?|1000000000000000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        max:
          description: In a listed move, the largest amount allowed. Above 0 and up to 1000000000000000000000000,
            with at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,23}(\.[0-9]{1,8})?|1000000000000000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        type:
          description: The kind of move.
          $ref: '#/components/schemas/PontoonActionType'
      required:
      - type
      description: 'A move.


        One that is listed can be sent as it came, and then stakes its `min` unless it has an `amount`.'
      additionalProperties: false
    PontoonActRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
        seat:
          description: The seat that acts.
          type: integer
          minimum: 0
          maximum: 7
          format: int32
        action:
          description: One of that seat's listed `actions`.
          $ref: '#/components/schemas/PontoonAction'
      required:
      - action
      - seat
      - table
      description: One seat's move.
      additionalProperties: false
    PontoonTableAdviceRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
      required:
      - table
      description: A table whose seat to act wants advice.
      additionalProperties: false
    PontoonTableViewRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
      required:
      - table
      description: A table to look at.
      additionalProperties: false
    PontoonSeatsRequest:
      type: object
      properties:
        table:
          description: The table's token.
          type: string
        change:
          description: What changes.
          $ref: '#/components/schemas/SeatChange'
        seat:
          description: The seat concerned. Left out, a `join` takes the lowest free one.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          format: int32
        name:
          description: 'For a `join`: what events call the player.'
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        chips:
          description: 'For a `join` or a `top_up`: the chips brought. From 0 to 1000000000000, with at most 8 decimals.
            A number is read too.'
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
      required:
      - change
      - table
      description: A change to one seat.
      additionalProperties: false
    PontoonOpening:
      type: object
      properties:
        public:
          description: The `public` that came back, or any part of it, to compare.
          type:
          - object
          - 'null'
          title: Public
        seats:
          type: array
          description: The players, in playing order.
          minItems: 1
          maxItems: 8
          items:
            $ref: '#/components/schemas/SeatInput'
        rules:
          description: A preset, and any rules that override it. The default is `home`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/PontoonRulesInput'
          - type: 'null'
        banker:
          description: The first banker's seat. Left out, the game's rules choose.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          format: int32
      required:
      - seats
      description: The request that opened the table.
      additionalProperties: false
    PontoonMove:
      type: object
      properties:
        public:
          description: The `public` that came back, or any part of it, to compare.
          type:
          - object
          - 'null'
          title: Public
        action:
          description: The seat's action.
          anyOf:
          - $ref: '#/components/schemas/PontoonAction'
          - type: 'null'
        change:
          description: What changes.
          anyOf:
          - $ref: '#/components/schemas/SeatChange'
          - type: 'null'
        seat:
          description: The seat concerned. Left out, a `join` takes the lowest free one.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 7
          format: int32
        name:
          description: 'For a `join`: what events call the player.'
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 64
        chips:
          description: 'For a `join` or a `top_up`: the chips brought. From 0 to 1000000000000, with at most 8 decimals.
            A number is read too.'
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
      description: An action or a change to a seat, as it was sent.
      additionalProperties: false
    PontoonTableVerifyRequest:
      type: object
      properties:
        server_seed:
          description: The server's seed, as it was revealed.
          type: string
          minLength: 1
          maxLength: 256
        client_seed:
          description: The players' seed, if the shoe was cut.
          type:
          - string
          - 'null'
          minLength: 0
          maxLength: 256
        nonce:
          description: The number of the shuffle. The default is `1`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 9007199254740991
          format: int64
        decks:
          description: How many decks were shuffled. Left out, the opening's rules say.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 16
          format: int32
        commitment:
          description: The commitment shown before play, to check the seed against.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        cards:
          description: The shoe's cards from its very first, with null for any not seen. One string of cards, such
            as `10d 9♥ K`, is read too.
          type:
          - array
          - 'null'
          items:
            type:
            - string
            - 'null'
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 1
          maxItems: 832
        stacked:
          description: Whether the cards were stacked. No seed gives those. The default is `false`.
          type:
          - boolean
          - 'null'
        drawn:
          description: How many cards had left the shoe before play began. The default is `0`.
          type:
          - integer
          - 'null'
          minimum: 0
          maximum: 832
          format: int32
        opening:
          description: How the table was opened.
          $ref: '#/components/schemas/PontoonOpening'
        moves:
          type: array
          description: Every action and change that was accepted, in order.
          minItems: 0
          maxItems: 5000
          items:
            $ref: '#/components/schemas/PontoonMove'
      required:
      - moves
      - opening
      - server_seed
      description: 'A table''s seeds, and all that was done at it.


        A revealed table can be sent as it is, with those added.'
      additionalProperties: false
    PontoonScoreRequest:
      type: object
      properties:
        cards:
          description: The hand's two to five cards, in the order dealt. One string of cards, such as `10d 9♥ K`,
            is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 832
      required:
      - cards
      description: A pontoon hand.
      additionalProperties: false
    PontoonHandInput:
      type: object
      properties:
        cards:
          description: The hand's two to five cards, in the order dealt. One string of cards, such as `10d 9♥ K`,
            is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 832
        stake:
          description: The hand's first stake. Above 0 and up to 1000000000000, with at most 8 decimals. A number
            is read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        bought:
          description: What buying cards added to the stake. The default is `0`. From 0 to 1000000000000, with at
            most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
        id:
          description: Your name for this hand, which comes back with it. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
      required:
      - cards
      - stake
      description: A player's finished hand.
      additionalProperties: false
    PontoonSettleRequest:
      type: object
      properties:
        banker:
          description: The banker's cards, in the order dealt. One string of cards, such as `10d 9♥ K`, is read
            too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 832
        hands:
          type: array
          description: The players' hands.
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/PontoonHandInput'
        rules:
          description: A preset, and any rules that override it. The default is `home`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/PontoonRulesInput'
          - type: 'null'
      required:
      - banker
      - hands
      description: A finished round of pontoon.
      additionalProperties: false
    PontoonAdviceRequest:
      type: object
      properties:
        cards:
          description: The hand's two to five cards, in the order dealt. One string of cards, such as `10d 9♥ K`,
            is read too.
          type: array
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 832
        stake:
          description: The hand's first stake. The default is `1`. Above 0 and up to 1000000000000, with at most
            8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        bought:
          description: What buying cards has added to the stake. The default is `0`. From 0 to 1000000000000, with
            at most 8 decimals. A number is read too.
          type:
          - string
          - 'null'
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
        twisted:
          description: Whether a card was twisted, where `bought` leaves that open. The default is `false`.
          type:
          - boolean
          - 'null'
        rules:
          description: A preset, and any rules that override it. The default is `home`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/PontoonRulesInput'
          - type: 'null'
      required:
      - cards
      description: A pontoon hand to play.
      additionalProperties: false
    PontoonStrategyRequest:
      type: object
      properties:
        rules:
          description: A preset, and any rules that override it. The default is `home`. A preset's name is read
            too, and so is a whole preset as `GET /rules` gave it.
          anyOf:
          - $ref: '#/components/schemas/PontoonRulesInput'
          - type: 'null'
      description: The pontoon rules to solve.
      additionalProperties: false
    TopicTally:
      type: object
      properties:
        asked:
          description: The questions on this topic.
          type: integer
          minimum: 0
          maximum: 1000000000
          format: int32
        correct:
          description: The questions on this topic that were answered rightly.
          type: integer
          minimum: 0
          maximum: 1000000000
          format: int32
      required:
      - asked
      - correct
      description: How one topic went. As a weight it is 1 with no miss, and up to 5.
      additionalProperties: false
    DrillsRequest:
      type: object
      properties:
        kind:
          description: The kind of drill.
          $ref: '#/components/schemas/Kind'
        count:
          description: How many items to set. The default is `10`.
          type:
          - integer
          - 'null'
          minimum: 1
          maximum: 1000
          format: int32
        seed:
          description: The same seed gives the same paper. Left out, it is random. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        focus:
          description: Set cases as often as they are dealt, or set the traps. The default is `natural`.
          anyOf:
          - $ref: '#/components/schemas/DrillsFocus'
          - type: 'null'
        weights:
          description: The `topics` that marking returned. Each multiplies its topic's share, and other topics weigh
            1.
          type:
          - object
          - 'null'
          additionalProperties:
            $ref: '#/components/schemas/TopicTally'
            description: A number from 0 to 1000000 is read too, as the weight itself.
          title: Weights
        topics:
          description: Set only these topics, even any that `focus` leaves out.
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 41
          items:
            type: string
            pattern: ^(call_natural|call_player_draws|call_player_stands|chemin_player|chemin_banker_after_stand|chemin_banker_after_draw|commission_round_stake|commission_odd_stake|payout_player|payout_banker|payout_banker_six|payout_banker_three_card_7|payout_tie|payout_push|payout_side_bet|pontoon_hard|pontoon_soft|pontoon_pair|pontoon_four_cards|ruling_sound|ruling_card_too_many|ruling_card_too_few|ruling_wrong_hand|table_player|table_banker|table_tie|table_side_bet|natural|player_draws|player_stood|banker_0_to_2|banker_3|banker_4|banker_5|banker_6|banker_7|total_under_ten|total_wraps|winner_tie|winner_by_one|winner_clear)$
        rules:
          description: 'The rules of the game that the drill is about: a `RulesInput`, `CheminRulesInput` or `PontoonRulesInput`.
            A preset''s name is read too.'
          type:
          - object
          - 'null'
          title: Rules
        chips:
          description: The chips that stakes and payouts must be made of.
          type:
          - array
          - 'null'
          minItems: 1
          maxItems: 20
          items:
            type: string
            pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
            description: Above 0 and up to 1000000000000, with at most 8 decimals. A number is read too.
        id:
          description: Your name for this paper or its learner, which each item carries. A whole number is read
            too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
      required:
      - kind
      description: A paper to set.
      additionalProperties: false
    QuestionBet:
      type: object
      properties:
        'on':
          description: A built-in bet, such as `banker`, or one of the rules' `bets`.
          type: string
          minLength: 1
          maxLength: 60
        stake:
          description: The amount staked. Above 0 and up to 1000000000000, with at most 8 decimals. A number is
            read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
        id:
          description: Your name for this bet, which comes back with it. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        seat:
          description: Whose bet it is, at a full table. It is a string or a whole number.
      required:
      - 'on'
      - stake
      description: A bet that a question is about.
      additionalProperties: false
    Question:
      type: object
      properties:
        cards:
          description: The hand to total or to play. One string of cards, such as `10d 9♥ K`, is read too.
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 5
        player:
          description: Player's cards, in a question about a coup. One string of cards, such as `10d 9♥ K`, is read
            too.
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 4
        banker:
          description: Banker's cards, in a question about a coup. One string of cards, such as `10d 9♥ K`, is read
            too.
          type:
          - array
          - 'null'
          items:
            type: string
            pattern: ^[A23456789TJQK][SHDC]?$
          minItems: 2
          maxItems: 4
        bet:
          description: The bet to pay, or to take commission on.
          anyOf:
          - $ref: '#/components/schemas/QuestionBet'
          - type: 'null'
        bets:
          description: The bets on the coup.
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 100
          items:
            $ref: '#/components/schemas/QuestionBet'
        hand:
          description: In chemin de fer, whose `cards` they are.
          anyOf:
          - $ref: '#/components/schemas/Side'
          - type: 'null'
        player_third:
          description: In chemin de fer, the card that Player drew. It is absent if Player stood. Other spellings,
            such as `10d` and `9♥`, are read too.
          type:
          - string
          - 'null'
          pattern: ^[A23456789TJQK][SHDC]?$
        rules:
          description: The house's rules where they matter, by a preset's name or as a drill's `rules`. It is a
            string or an object.
      description: 'All that marking needs. Each kind of drill uses a few of these fields.


        Send an item''s question back as it came, or write one of your own.'
      additionalProperties: false
    StepInput:
      type: object
      properties:
        action:
          description: What the dealer does.
          $ref: '#/components/schemas/DealerAction'
        seat:
          description: Whose bet it is. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
        'on':
          description: The bet's name.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 60
        amount:
          description: The amount taken, paid, left or marked. A list of chips is read too.
          type:
          - string
          - 'null'
      required:
      - action
      description: One step of an answer at a full table.
      additionalProperties: false
    AnswerInput:
      type: object
      properties:
        kind:
          description: The kind of drill.
          $ref: '#/components/schemas/Kind'
        question:
          description: The question that was asked.
          $ref: '#/components/schemas/Question'
        answer:
          description: One of the `choices`, or an amount. A stake taken is negative. A number, a list of chips
            or the list of `steps` is read too.
          type:
          - string
          - 'null'
        steps:
          description: 'For a `table` drill, in place of `answer`: what the dealer does, in order.'
          type:
          - array
          - 'null'
          minItems: 0
          maxItems: 1000
          items:
            $ref: '#/components/schemas/StepInput'
        id:
          description: Your name for this answer, which its mark carries. A whole number is read too.
          type:
          - string
          - 'null'
          minLength: 1
          maxLength: 256
      required:
      - kind
      - question
      description: A question and its answer. A drill's item is read too, as it came and with `answer` added.
      additionalProperties: false
    MarkRequest:
      type: object
      properties:
        answers:
          type: array
          description: The answers, each with its question.
          minItems: 0
          maxItems: 1000
          items:
            $ref: '#/components/schemas/AnswerInput'
      required:
      - answers
      description: Answers to mark.
      additionalProperties: false
    ChipsRequest:
      type: object
      properties:
        amount:
          description: The amount to pay. From 0 to 1000000000000, with at most 8 decimals. A number is read too.
          type: string
          pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0(\.[0-9]{1,8})?)$
        denominations:
          type: array
          description: The chips' values.
          minItems: 1
          maxItems: 20
          items:
            type: string
            pattern: ^([1-9][0-9]{0,11}(\.[0-9]{1,8})?|1000000000000(\.0+)?|0\.[0-9]{0,7}[1-9]0*)$
            description: Above 0 and up to 1000000000000, with at most 8 decimals. A number is read too.
      required:
      - amount
      - denominations
      description: An amount to pay.
      additionalProperties: false
    NextHand:
      type: string
      description: Who gets the next card.
      enum:
      - banker
      - none
      - player
    DrawReasonCode:
      type: string
      description: The rule that applies.
      enum:
      - banker_chooses
      - banker_draws
      - banker_draws_against_third
      - banker_stands
      - banker_stands_against_third
      - coup_complete
      - first_cards
      - natural
      - opposite_natural
      - player_chooses
      - player_draws
      - player_stands
    DrawChoice:
      type: string
      description: What the tableau makes the hand do.
      enum:
      - draw
      - stand
    AnnouncementCode:
      type: string
      description: How the coup ended.
      enum:
      - banker_wins
      - player_wins
      - tie
      - void
    BetReasonCode:
      type: string
      description: What happened to the bet.
      enum:
      - bet_loses
      - bet_pushes
      - bet_void
      - bet_wins
    StepReasonCode:
      type: string
      description: How the coup ended, or what happened to the bet.
      enum:
      - banker_wins
      - bet_loses
      - bet_pushes
      - bet_wins
      - commission_owed
      - player_wins
      - tie
    IrregularityCode:
      type: string
      description: What is wrong.
      enum:
      - card_too_few
      - card_too_many
      - empty_shoe
      - face_up_card
      - wrong_hand
    RulingReasonCode:
      type: string
      description: Whether the coup needs a remedy, and which.
      enum:
      - put_right
      - sound
      - void
    CommissionMethod:
      type: string
      description: Whether commission is taken from the win, or marked for later.
      enum:
      - deducted
      - marked
    PayoutRounding:
      type: string
      description: Which way a payout is rounded to `payout_unit`.
      enum:
      - down
      - up
    OverMax:
      type: string
      description: Whether a bet over its maximum is refused, or plays for the maximum.
      enum:
      - cap
      - refuse
    SeatOrder:
      type: string
      description: The order of the seats in which bets are taken and paid.
      enum:
      - ascending
      - descending
    RoundingMode:
      type: string
      description: The direction of rounding; `nearest` rounds a half up.
      enum:
      - down
      - nearest
      - up
    RemediesMisdeal:
      type: string
      description: Whether a misdealt coup is put right with the same cards, or is void.
      enum:
      - rebuild
      - void
    RemediesSeenCard:
      type: string
      description: What becomes of a card that was drawn in error and shown. An unseen one is always carried.
      enum:
      - burn_by_value
      - carry
      - discard
    RemediesFaceUp:
      type: string
      description: What becomes of a card found face up in the shoe.
      enum:
      - burn_by_value
      - discard
      - play
    CardSuit:
      type: string
      description: Both of its first cards have suits among these.
      enum:
      - C
      - D
      - H
      - S
    FindingCode:
      type: string
      description: What went wrong.
      enum:
      - column_not_read
      - illegal_draw
      - limit_broken
      - missed_draw
      - row_not_read
      - suits_needed
      - too_many_copies
      - wrong_commission
      - wrong_payout
      - wrong_winner
    SeatStatus:
      type: string
      description: Whether the seat plays. One that is `waiting` does from the next round.
      enum:
      - empty
      - leaving
      - playing
      - sitting_out
      - waiting
    CheminDeFerBankerDraw:
      type: string
      description: How the banker draws. `tableau` leaves him a choice only on 3 against a 9 and 5 against a 4.
      enum:
      - free
      - tableau
    BanqueBankGoes:
      type: string
      description: The bank goes round after a loss, or by auction for a whole shoe.
      enum:
      - auction
      - round
    BanqueBancoOrder:
      type: string
      description: Banco is offered in seat order, or to the two sides by turns.
      enum:
      - seats
      - sides
    BanqueSecondCards:
      type: string
      description: The second cards follow the first, or come back the other way.
      enum:
      - reversed
      - same_order
    BanqueNextHand:
      type: string
      description: The hand that acts next.
      enum:
      - banker
      - left
      - none
      - right
    PontoonBanker:
      type: string
      description: The bank moves on each round, goes to a winning pontoon, or stays with the house.
      enum:
      - house
      - pontoon
      - rotates
    PontoonStakesPlaced:
      type: string
      description: When the players stake.
      enum:
      - after_first_card
      - before_cards
    PontoonFaceUp:
      type: string
      description: Players' cards that all see, besides splits, pontoons and busts.
      enum:
      - all
      - none
      - twisted
    PontoonBankerDraw:
      type: string
      description: Whether a seat that banks chooses, or draws by rule.
      enum:
      - fixed
      - free
    PontoonTies:
      type: string
      description: Whether the banker wins ties, or the stake goes back.
      enum:
      - banker
      - push
    PontoonBonusOn:
      type: string
      description: What a pontoon or trick wins its odds on; the rest wins 1 to 1.
      enum:
      - first_stake
      - whole_stake
    PontoonShuffle:
      type: string
      description: When the cards are shuffled.
      enum:
      - after_pontoon
      - each_round
    GivenCode:
      type: string
      description: What the rule is about.
      enum:
      - banker
      - bonus
      - buying
      - card_values
      - commission
      - decks
      - paytable
      - rounding
      - seat_order
      - splitting
      - tableau
    LeftOutCode:
      type: string
      description: Why it cannot be set.
      enum:
      - no_payable_stake
    ProblemCode:
      type: string
      description: The cause, for a program.
      enum:
      - busy
      - card_not_in_shoe
      - headers_too_large
      - illegal_action
      - illegal_draw
      - illegal_hand
      - incomplete_coup
      - internal_error
      - invalid_request
      - invalid_token
      - limit_broken
      - line_too_long
      - malformed_request
      - method_not_allowed
      - not_found
      - shoe_finished
      - suits_needed
      - too_few_cards
      - too_large
      - unauthorized
      - unsupported_encoding
    PresetName:
      type: string
      description: The preset to start from; `standard` if left out.
      enum:
      - standard
      - ez
      - no_commission
      - two_to_one
    SystemName:
      type: string
      description: The system's name.
      enum:
      - flat
      - martingale
      - paroli
      - fibonacci
      - dalembert
    MainBet:
      type: string
      description: The main bet that the system is played on. The default is `banker`.
      enum:
      - player
      - banker
      - tie
    CalledResult:
      type: string
      description: The result that was called.
      enum:
      - player
      - banker
      - tie
      - void
    CheminPresetName:
      type: string
      description: The preset to start from; `classic` if left out.
      enum:
      - classic
      - casino
    SeatChange:
      type: string
      description: What changes.
      enum:
      - join
      - leave
      - sit_out
      - sit_in
      - top_up
    BankerSees:
      type: string
      description: Whether the banker plays by his total or by his two cards. The default is `total`.
      enum:
      - total
      - cards
    BanquePresetName:
      type: string
      description: The preset to start from; `classic` if left out.
      enum:
      - classic
      - auction
    StakePlace:
      type: string
      description: What a stake is on.
      enum:
      - right
      - left
      - cheval
    PontoonPresetName:
      type: string
      description: The preset to start from; `home` if left out.
      enum:
      - home
      - british
      - casino
    DrillsFocus:
      type: string
      description: Set cases as often as they are dealt, or set the traps. The default is `natural`.
      enum:
      - natural
      - hard
  responses:
    MalformedRequest:
      description: The body is not JSON, or was cut off.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unauthorized:
      description: The server has API keys, and the request has none of them.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NotFound:
      description: Nothing has that name.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: The body is over 4 MB.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    UnsupportedEncoding:
      description: The body is compressed.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Refused:
      description: A value is bad, or the rules forbid it.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooManyRequests:
      description: A proxy's rate limit is passed. `Retry-After` says when to try again.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    InternalError:
      description: Sabot failed.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Busy:
      description: Too much heavy work is running. `Retry-After` says when to try again.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
  securitySchemes:
    bearerKey:
      type: http
      scheme: bearer
      description: Needed only where SABOT_API_KEYS is set.
