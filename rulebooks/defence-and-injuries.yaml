version: 1
name: Defence and Injuries
about: >-
  One league's page on depth, depleted positions and injuries. It names no edition, so we lay it over the Advanced game: letter steals
  with holds, and no pre-pitch roll, parks, clutch, closers, plate blocking or robbing.
extends: advanced

clauses:
  - id: DEF-01
    title: A depleted position
    text: Only an injury may leave a position with nobody rated, and only then may an unrated man play it.
    reading: A rated man who is playing elsewhere must move over. He need not move back to fill the place that he left.
    set:
      lineup.move_over: true
    limits:
      - at: [start, take_field]
        if: "!rated && (!outgoing.hurt || teammates(rated && !just_moved && !must_leave) > 0)"
        then: forbid
        reason: "{player} is not rated at {position}, and it is not depleted"
    examples:
      - given: {bench: {slugger: {plays: 1b-4e10}, sub: {}}}
        expect: {refused: take_field slugger c}
        also:
          - {given: {catcher: {hurt: true}}, expect: {refused: take_field slugger c, allowed: take_field sub c}}
          - {given: {catcher: {hurt: true}, bench: {slugger: {plays: 1b-4e10}}}, expect: {allowed: take_field slugger c}}
          - {given: {batter: {playing: c}, bench: {slugger: {plays: 1b-4e10}}}, expect: {refused: pinch_hit slugger}}
      - name: a rated man moves over, and the slugger fills in for him
        given: {catcher: {hurt: true}, lf: {plays: "lf-3(0)e5 c-3(0)e5"}, bench: {slugger: {plays: 1b-4e10}}}
        answers: [{refused: take_field slugger c}, take_field lf c]
        expect: {allowed: take_field slugger lf}

  - id: DEF-02
    title: The man who fills in
    text: He has range 4, the worst e-rating and a +4 arm, and bats with his own card.
    reading: The text gives no T or pb, so both are 20.
    set:
      out_of_position.range: 4
      out_of_position.e: worst_e
      out_of_position.arm: 4
    examples:
      - given: {catcher: {hurt: true}, bench: {slugger: {plays: 1b-2e3}}}
        answers: [{catcher.range: 3}, take_field slugger c]
        expect: {catcher.range: 4, catcher.e: 16, catcher.arm: 4, catcher.hits: true}

  - id: DEF-03
    title: Depth comes before the roll
    text: The infield is back unless the defence says otherwise, and the offence waits until the defence is ready.
    set:
      defence.must_say_ready: true
    examples:
      - given: {third: {}}
        answers: [{depth: back, offence_waits: true}, gb(ss)B]
        expect: {runs: 1}
        also:
          - {answers: [infield_in, gb(ss)B], expect: {runs: 0}}

  - id: DEF-04
    title: Infield in
    text: A grounder marked + is a single that moves the runners two bases. The pitcher is in too, and nobody is held at first.
    restates: true
    examples:
      - given: {depth: infield_in, first: {}, third: {}}
        answers: [{refused: hold first}, gb(ss)A+]
        expect: {play: single, bases: first_third}
        also:
          - {answers: [gb(p)A], expect: {runs: 0, bases: first_second}}
          - {given: {depth: back}, answers: [{allowed: hold first}, gb(ss)A+], expect: {outs: 2}}

  - id: DEF-05
    title: Corners in
    text: >-
      A grounder marked + to first or third is that single. Other grounders to the corners, the pitcher and the catcher read "in", and
      the rest read "back".
    restates: true
    examples:
      - given: {depth: corners_in, third: {}}
        reading: gb(3b)A+
        expect: {play: single}
        also:
          - {reading: gb(ss)A+, expect: {play: groundout, runs: 1}}
          - {reading: gb(1b)C, expect: {play: groundout, runs: 0}}
          - {reading: gb(c)C, expect: {play: groundout, runs: 0}}

  - id: DEF-06
    title: Holding with the corners in
    text: The first baseman may hold a runner and be in at once. During a hold, any grounder marked + is that single.
    set:
      grounder.plus.holding: anyone_held
    examples:
      - given: {depth: corners_in, first: {}}
        answers: [hold first, gb(ss)A+]
        expect: {play: single}
        also:
          - {answers: [gb(ss)A+], expect: {outs: 2}}

  - id: DEF-07
    title: Bunting with the bases loaded
    text: With the bases loaded, the infield or the corners in cost a bunter two grades.
    reading: The text calls this a change from the printed game, but the base does it already. "Jumps" means gets worse.
    restates: true
    examples:
      - given: {depth: infield_in, first: {}, second: {}, third: {}, batter: {bunting: B}}
        expect: {odds: {bunt: D}}
        also:
          - {given: {third: none}, expect: {odds: {bunt: C}}}

  - id: DEF-08
    title: Outfield in
    text: >-
      The outfield may come in only from the bottom of the ninth on, with the winning run on third and fewer than two out. A fly A or B is then
      a single that wins the game, a fly B? costs the runner 7, and he holds on a fly C.
    reading: The 7 takes the place of the usual 2 in his favour.
    restates: true
    examples:
      - given: {inning: 9, half: bottom, third: {running: 15}}
        answers: [outfield_in, fly(cf)A]
        expect: {play: single, over: true}
        also:
          - {answers: [outfield_in, "fly(cf)B?", send, throw, 9], expect: {safe_range: 8, outs: 2}}
          - {answers: [outfield_in, fly(cf)C], expect: {bases: third}}
          - {given: {half: top}, answers: [], expect: {refused: outfield_in}}
          - {given: {defence_runs: 1}, answers: [], expect: {refused: outfield_in}}

  - id: DEF-09
    title: How long an injury lasts
    text: >-
      On a d20 he stays in (1-4), or misses the rest of the game (5-8) and 1 more (9-12), 2 more (13-16) or 5 more (17-19). A 20 rolls again:
      5 (1-8), 6 (9-12), 7 (13-16), 20 (17-19) or the season. Durable players get no relief.
    reading: The unit is games. The season is written as 999.
    set:
      injury.most_games.durable: 999
      injury.chart:
        roll: d20
        then:
          1-4: -1
          5-8: 0
          9-12: 1
          13-16: 2
          17-19: 5
          20: {roll: d20, then: {1-8: 5, 9-12: 6, 13-16: 7, 17-19: 20, 20: 999}}
    examples:
      - given: {row: 7, batter: {real_at_bats: 650}}
        reading: strikeout plus injury
        answers: [12]
        expect: {misses: 1}
        also:
          - {answers: [4], expect: {misses: -1}}
          - {answers: [20, 17], expect: {misses: 20}}

  - id: DEF-10
    title: The longest injury for the sturdy
    text: An injury from row 2 or row 12 costs 25 games at most.
    reading: The text's "injury roll" is the row of the cell, not the d20.
    needs: [DEF-09]
    set:
      injury.most_games.sturdy: "row in [2, 12] ? 25 : 999"
    examples:
      - given: {row: 12}
        reading: strikeout plus injury
        answers: [20, 20]
        expect: {misses: 25}
        also:
          - {given: {row: 11}, expect: {misses: 999}}

  - id: DEF-11
    title: Moves within a series
    text: An injury lets a team move players in the middle of a series, but only after the game in which it happened.
    reading: So any other call-up waits for the series to end. A man who went down hurt may come back as soon as he is fit.
    office:
      limits:
        - {at: move, if: team.playing, reason: "{team} can't move players until their game is over"}
        - {at: promote, if: "!team.between_series && !replacing && !recovered", reason: "{player} can come up during a series only for an injury"}
      examples:
        - {at: move, given: {team.playing: true}, then: forbid}
        - {at: promote, given: {replacing: true}, then: allow}
        - {at: promote, given: {team.between_series: true}, then: allow}
        - {at: promote, then: forbid}
