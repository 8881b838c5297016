version: 1
name: Second Ten
about: Ten house rules that were drawn up without sight of the engine, to keep the format general.
extends: super-advanced

clauses:
  - id: SEC-01
    title: The double hook
    text: A team loses its DH when its starter leaves with fewer than 15 outs, unless he is hurt. The new pitcher bats in the DH's slot.
    set:
      lineup.dh_lost: started && outs_recorded < 15 && !hurt
    examples:
      - given: {inning: 5, outs: 2}
        answers: [relieve reliever]
        expect: {pitcher.slot: 9}
        also:
          - {given: {inning: 6, outs: 0}, expect: {pitcher.slot: 0}}
          - {given: {pitcher: {hurt: true}}, expect: {pitcher.slot: 0}}
          - {given: {pitcher: {role: reliever, outs_recorded: 1}}, expect: {pitcher.slot: 0}}

  - id: SEC-02
    title: The courtesy runner
    text: >-
      Once a game, with two out, a bench player who has not appeared may run for the catcher. The catcher stays in the game, and the
      runner can still be used as a substitute.
    reading: >-
      The offence calls for a courtesy runner, and then names him as a pinch runner. The catcher takes his own place back when his side
      takes the field, or to bat if the order comes round first.
    counters:
      courtesy_called: {of: team, per: batter}
      courtesy_runners: {of: team, per: game}
      run_for: {per: game}
      on_loan: {per: game}
      still_available: {per: game}
    define:
      fit_catcher: playing == 'c' && !must_leave
    set:
      lineup.may_return: run_for > 0 || still_available > 0
    hooks:
      - at: offence
        when: outs == 2 && courtesy_runners == 0 && (first.fit_catcher || second.fit_catcher || third.fit_catcher)
        offer: courtesy_runner
        text: call for a courtesy runner
        then: {count: courtesy_called}
      - {at: leave, when: on_loan > 0, then: [{count: on_loan, to: 0}, {count: still_available}]}
      - {at: [pinch_hit, pinch_run, take_field, relieve], count: [run_for, still_available], to: 0}
      - at: pinch_run
        when: courtesy_called > 0 && courtesy_runners == 0 && position == 'c'
        count: [courtesy_runners, on_loan, outgoing.run_for]
    limits:
      - at: [pinch_hit, pinch_run, take_field, relieve]
        if: on_loan > 0 || run_for != outgoing.on_loan
        then: forbid
        reason: The catcher takes his own place back from his courtesy runner
    examples:
      - given: {outs: 2, batter: {playing: c}, bench: {speedy: {}, other: {}}}
        answers: [SINGLE*, courtesy_runner, pinch_run speedy first, strikeout, {refused: [take_field speedy c, take_field other c]}, take_field catcher c]
        expect: {catcher.base_hits: 1, allowed: take_field speedy lf}
        also:
          - {given: {outs: 1}, answers: [SINGLE*], expect: {refused: courtesy_runner}}
          - {given: {batter: {playing: ss}}, answers: [SINGLE*], expect: {refused: courtesy_runner}}
          - {given: {batter: {courtesy_runners: 1}}, answers: [SINGLE*], expect: {refused: courtesy_runner}}
          - {name: an ordinary pinch runner, answers: [SINGLE*, pinch_run speedy first, strikeout], expect: {refused: take_field catcher c}}

  - id: SEC-03
    title: Ties after twelve
    text: A regular-season game that is level after 12 innings is a tie, with no winning or losing pitcher. Playoff games are played out.
    set:
      game.tied.curfew: phase == 'season' && inning >= 12 && bottom && outs == 3
    examples:
      - given: {inning: 12, half: bottom, outs: 1, offence_runs: 4, defence_runs: 4}
        answers: [strikeout, {over: false}, strikeout]
        expect: {over: true, says: ends in a tie}
        also:
          - {given: {phase: playoffs}, expect: {over: false, inning: 13}}
          - {given: {inning: 11}, expect: {over: false}}
          - {given: {half: top}, expect: {over: false}}

  - id: SEC-04
    title: The pitch count
    text: >-
      A strikeout or an unintentional walk takes 5 pitches, an intentional walk none, and any other plate appearance 3. Besides the usual
      ways, a starter tires on reaching 100 and a reliever on reaching 40.
    counters:
      pitch_count: {per: game}
    hooks:
      - at: after_play
        when: play <= 'interference' && play != 'intentional_walk'
        count: pitcher.pitch_count
        add: "play in ['strikeout', 'walk'] ? 5 : 3"
    limits:
      - {count: pitch_count, max: "started ? 100 : 40", then: tired, reason: "{pitcher} has thrown {pitch_count} pitches"}
    examples:
      - given: {pitcher: {pitch_count: 96}}
        answers: [strikeout]
        expect: {pitcher.tired: true}
        also:
          - {answers: [gb(ss)A], expect: {pitcher.pitch_count: 99, pitcher.tired: false}}
          - {answers: [intentional_walk, steal first, concede], expect: {pitcher.pitch_count: 96}}
          - {given: {inning: 7, pitcher: {role: reliever, pitch_count: 35}}, answers: [WALK], expect: {pitcher.tired: true}}

  - id: SEC-05
    title: Bigger bases
    text: After all other adjustments, a steal of second or third is 2 easier, to 19 at most. Steals of home are unchanged.
    reading: The base game's floor of 1 is one of those adjustments, so it becomes 3.
    define:
      bigger_base: "throw == 'steal' && target != 'home' ? 2 : 0"
    set:
      steal.safe.bigger_base: bigger_base
      hit_and_run.steal.safe.bigger_base: bigger_base
      throw.lowest: 1 + bigger_base
    examples:
      - given: {first: {steal_second: 13}}
        expect: {odds: {steal first: 15}}
        also:
          - {given: {first: {steal_second: 18}}, expect: {odds: {steal first: 19}}}
          - {given: {first: {steal_second: 1, held: true}}, expect: {odds: {steal first: 3}}}
          - {given: {first: none, second: {steal_second: 13}}, expect: {odds: {lead second: 15}}}
          - {given: {first: none, third: {steal_second: 13}}, expect: {odds: {lead third: 4}}}

  - id: SEC-06
    title: The shift
    text: >-
      With the bases empty, the defence may shift against a left-handed batter. A SINGLE* on his own card is then a groundout to second,
      and a grounder to third on either card is a SINGLE*.
    reading: An X chance to third is still fielded. A right-handed pinch hitter ends the shift.
    counters:
      shifted: {of: team, per: batter}
    hooks:
      - {at: defence, when: runners == 0 && batter.stands == 'L', offer: shift_infield, text: put on the shift, then: {count: shifted}}
      - at: result
        when: pitcher.shifted > 0 && batter.stands == 'L'
        by: result
        then:
          single*: {when: "!pitchers_card", result: gb(2b)B}
          gb,gbA,gbA+,gbB,gbC: {when: position == '3b', result: single*}
    examples:
      - given: {batter: {bats: L}}
        answers: [shift_infield, gb(3b)A]
        expect: {play: single}
        also:
          - {answers: [shift_infield, SINGLE*], expect: {play: groundout, says: to second}}
          - {given: {pitchers_card: true}, answers: [shift_infield, SINGLE*], expect: {play: single}}
          - {given: {first: {}}, answers: [], expect: {refused: shift_infield}}
          - {given: {batter: {bats: R}}, answers: [], expect: {refused: shift_infield}}

  - id: SEC-07
    title: The cold glove
    text: >-
      A fielder other than the pitcher who comes in or changes position is one range worse, 5 at most, until his side has got three outs
      with him there.
    counters:
      warm_at: {per: game}
      chilled: {per: situation}
    define:
      outs_so_far: 3 * (inning - 1) + outs
      cold_glove: outs_so_far < warm_at && chilled == 0 && range < 5
    hooks:
      - {at: take_field, then: [{count: warm_at, to: outs_so_far + 3}, {count: chilled, to: 0}]}
      - at: ready
        then:
          - {when: catcher.cold_glove, adjust: catcher.range, count: catcher.chilled, <<: &chill {add: 1, until: situation, to: 1}}
          - {when: first_baseman.cold_glove, adjust: first_baseman.range, count: first_baseman.chilled, <<: *chill}
          - {when: second_baseman.cold_glove, adjust: second_baseman.range, count: second_baseman.chilled, <<: *chill}
          - {when: third_baseman.cold_glove, adjust: third_baseman.range, count: third_baseman.chilled, <<: *chill}
          - {when: ss.cold_glove, adjust: ss.range, count: ss.chilled, <<: *chill}
          - {when: lf.cold_glove, adjust: lf.range, count: lf.chilled, <<: *chill}
          - {when: cf.cold_glove, adjust: cf.range, count: cf.chilled, <<: *chill}
          - {when: rf.cold_glove, adjust: rf.range, count: rf.chilled, <<: *chill}
    examples:
      - name: a 1 gets by range 2, but not range 1
        given: {inning: 9, bench: {glove: {plays: ss-1e10}}}
        answers: [take_field glove ss, strikeout x2, GB(ss)X, 1, 10]
        expect: {play: single}
        also:
          - {answers: [take_field glove ss, strikeout x6, GB(ss)X, 1, 10], expect: {inning: 10, play: groundout}}
          - {name: and a 3 gets by range 3 only, answers: [take_field glove ss, HOMERUN, GB(ss)X, 3, 10], expect: {play: groundout}}
          - name: a pinch hitter who stays in
            given: {inning: 8, outs: 2, batter: {playing: ss}}
            answers: [pinch_hit glove, strikeout, GB(ss)X, 1, 10]
            expect: {play: single}

  - id: SEC-08
    title: Home cooking
    text: When the home team bats in the 9th or later, level or behind, the park's singles and home-run numbers are 2 higher, to 20 at most.
    reading: The last home-run number still tests the outfielder at the wall.
    define:
      home_cooking: "bottom && inning >= 9 && defence_lead >= 0 ? 2 : 0"
    set:
      park.diamond.range.home_cooking: home_cooking
      park.triangle.range.home_cooking: home_cooking
    examples:
      - given: {inning: 9, half: bottom, defence_runs: 1, park: {homers: 9, singles: 9}}
        answers: ["#HOMERUN", 11, 1]
        expect: {play: home_run}
        also:
          - {given: {inning: 8}, answers: ["#HOMERUN", 11], expect: {play: flyout}}
          - {answers: [">SINGLE*", 11], expect: {play: single}}
          - {given: {half: top}, answers: [">SINGLE*", 11], expect: {play: lineout}}
          - {given: {park: {singles: 19}}, answers: [">SINGLE*", 20], expect: {play: single}}

  - id: SEC-09
    title: Pitching around
    text: >-
      With first base open, the defence may pitch around a batter. A double, triple or home run on his card is then an unintentional walk,
      and so is a strikeout on either card.
    counters:
      pitching_around: {of: team, per: batter}
    define:
      extra_base_hit: hit && result >= 'double'
    hooks:
      - {at: defence, when: "!on_first", offer: pitch_around, text: pitch around him, then: {count: pitching_around}}
      - at: [result, pitchers_card]
        when: pitcher.pitching_around > 0 && (result == 'strikeout' || extra_base_hit && !pitchers_card && tactic == 'swing')
        result: walk
    examples:
      - given: {column: 1, row: 5}
        answers: [pitch_around, HOMERUN]
        expect: {play: walk, pitcher.walks_allowed: 1}
        also:
          - {given: {column: 4}, expect: {play: home_run}}
          - {given: {column: 4}, answers: [pitch_around, strikeout], expect: {play: walk}}
          - {answers: [pitch_around, SINGLE**], expect: {play: single}}
          - {given: {first: {}}, answers: [], expect: {refused: pitch_around}}

  - id: SEC-10
    title: Boxcars
    text: >-
      Three sixes on a normal roll are catcher's interference, whatever the card says. Only forced runners move, the catcher has an error
      and there is no at-bat.
    reading: The pitcher's injury on a 6-12 goes by the dice and not the card, so it is still rolled for.
    hooks:
      - {at: result, when: tactic == 'swing' && column == 6 && row == 12, result: catcher_interferes}
    examples:
      - given: {first: {}, second: {}, third: {}}
        answers: [6 6 6]
        expect: {play: interference, runs: 1, bases: loaded, catcher.errors_made: 1, first.at_bats: 0}
        also:
          - {answers: [5 6 6], expect: {play: strikeout}}
          - {given: {second: none}, expect: {runs: 0, bases: loaded}}
