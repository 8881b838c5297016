  - id: SHK-15
    title: Injuries count days
    text: An injury counts days on the schedule, so a day off heals.
    office:
      set:
        injury.clock: days
      examples:
        - {expect: {injury.clock: days}}

  - id: SHK-16
    title: A pitcher's rest
    text: Three games running need a day. An outing of 2, 3, 5 or 7 innings needs 1, 2, 3 or 4 days, whoever pitched it.
    reading: This takes the place of the base game's charts. SHK-17 has the exception for a starred starter.
    set:
      rest.needed.running: "games_in_a_row >= 2 ? 1 : 0"
      rest.needed.start: 0
      rest.needed.relief: 0
      rest.needed.innings: "outs_recorded >= 21 && !starred ? 4 : outs_recorded >= 15 ? 3 : outs_recorded >= 9 ? 2 : outs_recorded >= 6 ? 1 : 0"
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, outs_recorded: 5}}
        reading: strikeout
        expect: {rest_due: 1}
        also:
          - {given: {pitcher: {outs_recorded: 4}}, expect: {rest_due: 0}}
          - {given: {pitcher: {outs_recorded: 8}}, expect: {rest_due: 2}}
          - {given: {pitcher: {outs_recorded: 14}}, expect: {rest_due: 3}}
          - {given: {pitcher: {outs_recorded: 20}}, expect: {rest_due: 4}}
          - {given: {pitcher: {outs_recorded: 0, games_in_a_row: 1}}, expect: {rest_due: 0}}
          - {given: {pitcher: {outs_recorded: 0, games_in_a_row: 2}}, expect: {rest_due: 1}}

  - id: SHK-17
    title: Three days' rest
    text: >-
      After seven innings or more, an ace or a workhorse needs only three days. Anyone else may start on three, but is tired as soon as he is
      past his POW inning.
    reading: An ace or a workhorse is a starred starter.
    needs: [SHK-16]
    define:
      on_three_days: started && rest_owed == 1 && days_idle == 3 && last_outs >= 21
      unrested: rest_owed > 0 && !on_three_days || started && days_idle == 0 && !last_started
    limits:
      - {if: on_three_days && outs_recorded >= 3 * pow, then: tired, reason: "{pitcher} is past his POW inning on three days' rest"}
    examples:
      - given: {inning: 6, pitcher: {starter_pow: 6, rest_owed: 1, days_idle: 3, last_outs: 21, last_started: true}}
        answers: [strikeout x2, {pitcher.tired: false}, strikeout x4]
        expect: {inning: 7, bases: empty, pitcher.tired: true}
        also:
          - {given: {pitcher: {rest_owed: 0, starred: true}}, expect: {pitcher.tired: false}}
          - {given: {pitcher: {rest_owed: 2, days_idle: 2}}, answers: [strikeout], expect: {pitcher.tired: true}}
