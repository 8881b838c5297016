version: 1
name: Third Ten
about: Ten more house rules that were drawn up without sight of the engine, to keep the format general.
extends: super-advanced

clauses:
  - id: THI-01
    title: Seven-inning doubleheaders
    text: Each game of a doubleheader is seven innings. Rules that name the 9th, such as those on closers and the outfield in, start from the 7th.
    reading: A doubleheader is a matter of the schedule, and a game is not told of one. Day games in the spring stand in for them here.
    define:
      doubleheader: time_of_year == 'spring' && !night
    set:
      game.innings: "doubleheader ? 7 : 9"
    examples:
      - given: {time_of_year: spring, park: {roofed: true}, inning: 7, half: bottom, outs: 2, offence_runs: 2, defence_runs: 3}
        answers: [strikeout]
        expect: {over: true}
        also:
          - {given: {offence_runs: 3}, expect: {over: false, inning: 8}}
          - {given: {night: true}, expect: {over: false}}
          - {given: {offence_runs: 3, outs: 1, third: {}}, answers: [], expect: {allowed: outfield_in}}
          - {given: {bench: {mopper: {role: reliever, closer: -1}}}, answers: [relieve mopper], expect: {says: not rated to close}}

  - id: THI-02
    title: A starter comes back
    text: >-
      Once a game, a team may bring back a starting position player, in his own batting slot. The man he displaces is finished, and
      nobody who is hurt comes back.
    counters:
      taken_out: {per: game}
      returns: {of: team, per: game}
    set:
      lineup.may_return: starting_slot > 0 && !started && returns == 0
    hooks:
      - {at: leave, count: taken_out}
      - {at: &coming_in [pinch_hit, pinch_run, take_field, relieve], when: taken_out > 0, then: [{count: returns}, {count: taken_out, to: 0}]}
    limits:
      - {at: *coming_in, if: taken_out > 0 && outgoing.slot != starting_slot, then: forbid, reason: "{player} may come back only in slot {starting_slot}"}
    examples:
      - given: {park: {roofed: true}, inning: 6, half: bottom, outs: 2, batter: {playing: ss}, bench: {speedy: {}, other: {}}}
        answers: [SINGLE*, pinch_run speedy first, strikeout, {inning: 7, refused: take_field ss 3b, says: may come back only in slot}, take_field ss ss]
        expect: {ss.base_hits: 1, refused: take_field speedy lf}
        also:
          - name: only once
            answers: [SINGLE*, pinch_run speedy first, strikeout, take_field ss ss, take_field other lf]
            expect: {refused: take_field lf lf}
          - name: a hurt man
            answers: [SINGLE* plus injury, 5, pinch_run speedy first, strikeout]
            expect: {refused: take_field ss ss}

  - id: THI-03
    title: Five pitchers
    text: A team may use five pitchers in the first nine innings, not counting those who replace a hurt one. There is no limit in extra innings.
    limits:
      - {at: relieve, if: inning <= 9 && used(pitched && !hurt) >= 5, then: forbid, reason: Five pitchers have been used}
    examples:
      - given: {inning: 9, bench: {two: &arm {role: reliever}, three: *arm, four: *arm, five: *arm, six: *arm}}
        answers: [relieve two, WALK, relieve three, strikeout, relieve four, WALK, relieve five, strikeout, {refused: relieve six}, strikeout x4]
        expect: {inning: 10, allowed: relieve six}
        also:
          - given: {pitcher: {hurt: true}}
            answers: [relieve two, WALK, relieve three, strikeout, relieve four, WALK, relieve five, strikeout]
            expect: {allowed: relieve six}

  - id: THI-04
    title: The mound visit
    text: >-
      Once a game, between batters, the defence may visit a tired pitcher and roll a d6. On 1-3 he is fresh for the next batter only.
      Whatever the roll, he must face that batter.
    reading: Being tired means only that the dots count, so this clause takes the dots over.
    replaces: [ADV-18]
    counters:
      visits: {of: team, per: game}
      visited: {per: batter}
      settled_down: {per: batter}
    hooks:
      - at: defence
        when: tired && !must_leave && !play_on && visits == 0
        offer: mound_visit
        text: visit the mound
        then:
          - {count: [visits, visited]}
          - {roll: d6, then: {1-3: {count: settled_down, say: "{pitcher} settles down"}}}
      - {at: mark, when: dot && pitcher.tired && pitcher.settled_down == 0, result: single**}
    limits:
      - {at: [leave, shift], if: visited > 0, then: forbid, reason: "{player} must face this batter"}
    examples:
      - given: {inning: 7, pitcher: {tired: true}}
        answers: [mound_visit, 2, {refused: relieve reliever}, ~strikeout, {play: strikeout, refused: mound_visit}, ~strikeout]
        expect: {play: single, allowed: relieve reliever}
        also:
          - {answers: [mound_visit, 4, {refused: relieve reliever}, ~strikeout], expect: {play: single}}
          - {given: {pitcher: {tired: false}}, answers: [], expect: {refused: mound_visit}}

  - id: THI-05
    title: Third time through
    text: From a starter's 19th batter on, a white die of 4 reads column 3 of the batter's card.
    set:
      swing.column: "pitcher.started && pitcher.batters_faced >= 18 && white_die == 4 ? 3 : 0"
    examples:
      - name: the pitcher's card is all strikeouts, and the batter's all walks
        given: {inning: 6, outs: 1, offence_runs: 1}
        answers: [4 4 4, {play: strikeout, pitcher.batters_faced: 18}, 4 4 4]
        expect: {play: walk}
        also:
          - {given: {inning: 7}, answers: [5 4 4], expect: {play: strikeout}}
          - {given: {inning: 8, pitcher: {role: reliever, outs_recorded: 20}}, answers: [4 4 4], expect: {play: strikeout}}

  - id: THI-06
    title: The take-out slide
    text: >-
      When a card's gb A is a double play at second and first, the runner from first may slide hard. On a d20 within his running less 10,
      the batter is safe. On a 20 the runner is ejected, and on that or any other roll the double play stands.
    reading: Running goes up to 17.
    hooks:
      - at: grounder_play
        when: result == 'double_play' && !x_chance && tactic == 'swing'
        ask: offence
        text: Does {first} slide hard?
        then:
          peel_off: nothing
          slide:
            roll: d20
            then:
              1: {when: first.running >= 11, then: &broken_up {result: force_at_second, say: "{first} breaks up the double play"}}
              2: {when: first.running >= 12, then: *broken_up}
              3: {when: first.running >= 13, then: *broken_up}
              4: {when: first.running >= 14, then: *broken_up}
              5: {when: first.running >= 15, then: *broken_up}
              6: {when: first.running >= 16, then: *broken_up}
              7: {when: first.running >= 17, then: *broken_up}
              20: {remove: first, say: "{first} is ejected for his slide"}
    examples:
      - given: {first: {running: 15}}
        reading: gb(ss)A
        answers: [slide, 5]
        expect: {outs: 1, bases: first}
        also:
          - {answers: [slide, 6], expect: {outs: 2, lineup(must_leave): 0}}
          - {answers: [slide, 20], expect: {outs: 2, lineup(must_leave): 1}}
          - {reading: GB(ss)X, answers: [20, 10], expect: {outs: 2, never_says: slide hard}}

  - id: THI-07
    title: The full-count jump
    text: With two out and runners on first and second or the bases loaded, SINGLE* is played as SINGLE**, and DOUBLE** scores everybody.
    reading: It goes for the hits on an X chance too.
    define:
      off_with_the_pitch: outs == 2 && on_first && on_second && result in ['single*', 'double**']
    hooks:
      # A new result would cancel an X chance's error, so the runners are moved instead.
      - {at: [result, pitchers_card, fielding], when: off_with_the_pitch, advance: runners}
    examples:
      - given: {outs: 2, first: {}, second: {}, third: {}}
        reading: SINGLE*
        expect: {runs: 2, bases: first_third}
        also:
          - {given: {outs: 1}, expect: {runs: 1}}
          - {reading: DOUBLE**, expect: {runs: 3, bases: second}}
          - {given: {second: none}, expect: {runs: 1, bases: first_second}}
          - {reading: GB(ss)X, answers: [3, 10], expect: {runs: 2}}

  - id: THI-08
    title: Rain
    text: >-
      In an open park, a d20 is rolled after each complete inning from the 5th to the 8th. On a 1 the game is called if either side leads.
      If it is level there is a delay, which tires both pitchers.
    counters:
      rained_out: {of: team, per: game}
      sat_through_delay: {of: team, per: game}
    set:
      game.called.rain: pitcher.rained_out > 0
    hooks:
      - at: inning_end
        when: bottom && inning >= 5 && inning <= 8 && !park.roofed && (defence_lead == 0 || !last_inning)
        chance: 1
        then:
          when: defence_lead != 0
          then: {count: rained_out, say: The game is called for rain}
          else: {count: batter.sat_through_delay, tire: pitcher, say: Rain stops play for an hour}
      - {at: inning_start, when: sat_through_delay > 0, count: sat_through_delay, to: 0, tire: pitcher}
    examples:
      - given: {inning: 6, half: bottom, outs: 2, offence_runs: 2, defence_runs: 4}
        answers: [strikeout, 1]
        expect: {over: true, says: 4-2}
        also:
          - {answers: [strikeout, 2], expect: {over: false}}
          - {given: {park: {roofed: true}}, answers: [strikeout], expect: {over: false}}
          - {given: {inning: 4}, answers: [strikeout], expect: {over: false}}
          - {given: {offence_runs: 4}, answers: [strikeout, 1, {pitcher.tired: true}, strikeout x3], expect: {bottom: true, pitcher.tired: true}}

  - id: THI-09
    title: Artificial turf
    text: On turf, X chances to second and short are played one range worse, 5 at most, and outfield arms are 1 worse on open hits.
    set:
      running.extra_base.safe.turf: "park.grass ? 0 : 1"
    hooks:
      - at: [result, pitchers_card]
        when: "!park.grass && result == 'gbX' && position in ['2b', 'ss'] && fielder.range < 5"
        then: {adjust: fielder.range, add: 1, until: batter}
    examples:
      - name: a 3 gets by range 3, but not range 2
        given: {park: {turf: true}, ss: {range: 2}}
        answers: [GB(ss)X, 3, 10]
        expect: {play: single}
        also:
          - {given: {park: {turf: false}}, expect: {play: groundout}}
      - name: 14, and 1 for not being held
        given: {park: {turf: true}, second: {running: 14}, cf: {arm: -1}}
        answers: [SINGLE(cf), send, throw, 5]
        expect: {safe_range: 15}
        also:
          - {given: {park: {turf: false}}, expect: {safe_range: 14}}

  - id: THI-10
    title: The beanball warning
    text: >-
      The first hit batter of a game warns both benches. A pitcher who hits one after that is ejected when the play is over, unless his
      team has no pitcher left.
    counters:
      warnings: {of: team, per: game}
    define:
      has_relief: bench(pitches) > 0
    hooks:
      - at: after_play
        when: play == 'hit_by_pitch'
        then:
          when: warnings == 0
          then: {count: [batter.warnings, pitcher.warnings], say: Both benches are warned}
          else: {when: pitcher.has_relief, remove: pitcher, say: "{pitcher} is ejected"}
    examples:
      - given: {inning: 2}
        answers: [HBP, {pitcher.must_leave: false}, strikeout x15, HBP]
        expect: {inning: 4, bottom: true, pitcher.must_leave: true, refused: intentional_walk}
        also:
          - {given: {bench: {sub: {}}}, expect: {pitcher.must_leave: false}}
