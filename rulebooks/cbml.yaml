version: 1
name: CBML
about: Super Advanced with a bullpen that must be warmed up, open cut-off plays, and strict substitutions.
extends: super-advanced

clauses:
  - id: CBML-01
    title: The cut-off
    text: Each runner behind the first is sent or held by himself, and every one who goes can be thrown at.
    set:
      running.each_trailer: true
    examples:
      - given: {first: {}, second: {}}
        reading: SINGLE(cf)
        answers: [send, throw, send, send, second, 20]
        expect: {says: "home, third, second", runs: 1, outs: 1, bases: third}
        also:
          - {answers: [send, throw, send, hold, third, 5], expect: {runs: 1, bases: first_third}}

  - id: CBML-02
    title: Blocking the plate
    text: At home, the last safe number and the first out number are rolled again, and are safe to 2, 6, 10, 14 or 18, by the catcher's range.
    restates: true
    examples:
      - given: {second: {running: 11}, catcher: {range: 2}}
        reading: SINGLE(cf)
        answers: [send, throw, 13, 6]
        expect: {safe_range: 12, runs: 1}
        also:
          - {answers: [send, throw, 12, 7], expect: {runs: 0, outs: 1}}
          - {answers: [send, throw, 11], expect: {runs: 1}}

  - id: CBML-03
    title: Robbing a home run
    text: >-
      On a split between a home run and a fly, the last home-run number tests the outfielder on the pull side, and the first fly number
      the center fielder. It is a home run to 3, 7, 11, 15 or 19, by his range.
    reading: The table's "safe" is a home run, so the first fly number can become one. Diamonds count as splits.
    restates: true
    examples:
      - given: {batter: {bats: L}, rf: {range: 1}, cf: {range: 4}}
        reading: HOMERUN 1-14 flyB 15-20
        answers: [14, 4]
        expect: {play: flyout, says: rf goes over the wall}
        also:
          - {answers: [14, 3], expect: {play: home_run}}
          - {answers: [15, 15], expect: {play: home_run}}
          - {answers: [15, 16], expect: {play: flyout}}
          - {answers: [13], expect: {play: home_run}}

  - id: CBML-04
    title: High walls
    text: >-
      A wall of more than ten feet can't be climbed, and the one that counts is on the side that the batter pulls to. The league lists
      ten such parks.
    reading: A park goes by its club's ID. One whose card set gives it a high wall counts too.
    define:
      high_in_left: park.club in ['BOS', 'FLO', 'CHN', 'HOU', 'MON', 'OAK', 'PHI', 'SFN']
      high_in_right: park.club in ['DET', 'MIN', 'CHN', 'HOU', 'MON', 'OAK', 'PHI', 'SFN']
      high_wall: "park.high_wall || (batter.stands == 'R' ? high_in_left : high_in_right)"
    examples:
      - given: {park: {club: BOS}, batter: {bats: R}}
        reading: HOMERUN 1-14 flyB 15-20
        answers: [14]
        expect: {play: home_run}
        also:
          - {given: {batter: {bats: L}}, answers: [14, 20], expect: {play: flyout}}

  - id: CBML-05
    title: Balk or passed ball
    text: >-
      The d20 is thrown with the batter's dice. On a 2 the white die picks between a balk and a passed ball, and the three dice
      stand unless the runners move.
    set:
      pre_pitch.chart:
        roll: d20
        then:
          1: {chance: pitcher.wild_pitch, then: wild_pitch, else: nothing}
          2:
            by: white_die
            then:
              1-3: {chance: pitcher.balk, then: balk, else: nothing}
              4-6: {chance: catcher.passed_ball, then: passed_ball, else: nothing}
          3-20: nothing
    examples:
      - given: {first: {}}
        answers: [pre_pitch 2, 1 3 4, pre_pitch 5]
        expect: {play: balk}
        also:
          - {answers: [pre_pitch 2, 4 3 4, pre_pitch 5], expect: {play: passed_ball}}
          - {name: the dice stand, answers: [pre_pitch 2, 4 3 4, pre_pitch 6], expect: {says: pitcher's card reads, play: strikeout}}

  - id: CBML-06
    title: Corners in
    text: >-
      With the corners in, a grounder from the cards goes by the "back" chart unless third is occupied. An X chance to first or third
      always goes by the "in" chart.
    define:
      reads_in: fielder_in && (x_chance || on_third || depth != 'corners_in')
    examples:
      - given: {depth: corners_in, second: {}}
        reading: gb(1b)B
        expect: {bases: third}
        also:
          - {reading: gb(3b)B, expect: {bases: second}}
          - {reading: GB(1b)X, answers: [10, 10], expect: {bases: second}}
          - {given: {third: {}}, reading: gb(3b)A, expect: {play: fielders_choice, runs: 0}}

  - id: CBML-07
    title: No pinch hitter once a play is on
    text: After a try for a lead, a steal, a bunt, a hit and run, a wild pitch, a passed ball or a balk, the batter finishes his turn.
    limits:
      - {at: pinch_hit, if: play_on && !outgoing.must_leave, then: forbid, reason: "A play is already on with {batter} up"}
    examples:
      - given: {first: {}}
        answers: [{allowed: pinch_hit sub}, lead first, 7, {refused: pinch_hit sub}, strikeout]
        expect: {allowed: pinch_hit sub}
        also:
          - {answers: [pre_pitch 1, 1], expect: {play: wild_pitch, refused: pinch_hit sub}}

  - id: CBML-08
    title: The last man for a position
    text: A manager may take out his last player rated at a position.
    replaces: [ADV-02]
    examples:
      - given: {batter: {playing: c}, bench: {slugger: {plays: 1b-4e10}}}
        expect: {allowed: pinch_hit slugger}

  - id: CBML-09
    title: Pinch runners
    text: A pinch runner may replace only a runner who can still try for a lead, or one with no lead numbers.
    reading: This stops a second try. A runner who has not rolled can always be run for.
    limits:
      - at: pinch_run
        if: runner.tried_lead && runner.lead_chances > 0 && !runner.must_leave
        then: forbid
        reason: "{runner} has already tried for his lead"
    examples:
      - given: {first: {}}
        answers: [{allowed: pinch_run sub first}, lead first, 7]
        expect: {refused: pinch_run sub first}
        also:
          - {given: {first: {steal: "-/- (3-1)"}}, expect: {allowed: pinch_run sub first}}

  - id: CBML-10
    title: Out of position
    text: >-
      A man plays out of position only when there is no substitute, and comes from the same group if anyone can: infield, outfield,
      catcher or pitcher. He has range 5, the worst e-rating, a +5 arm, T 20 and pb 15.
    define:
      same_group: "infield ? infielder : outfield ? outfielder : rated"
    set:
      out_of_position.passed_ball: 15
    limits:
      - {at: [start, take_field], if: "!rated && bench(rated) > 0", then: forbid, reason: "Somebody else is rated at {position}"}
      - {at: take_field, if: "!same_group && bench(same_group) > 0", then: forbid, reason: "Somebody else is closer to being a {position}"}
    examples:
      - given: {ss: {hurt: true}, bench: {corner: {plays: 1b-3e5}, fourth: {plays: lf-3(0)e5}}}
        answers: [{refused: take_field fourth ss}, take_field corner ss]
        expect: {ss.range: 5, ss.e: 88}
        also:
          - {given: {bench: {corner: {plays: 1b-3e5}, sub: {}}}, answers: [], expect: {refused: take_field corner ss, allowed: take_field sub ss}}
      - given: {catcher: {hurt: true}, bench: {corner: {plays: 1b-3e5}}}
        answers: [take_field corner c]
        expect: {catcher.arm: 5, catcher.throwing: 20, catcher.passed_ball: 15}

  - id: CBML-11
    title: An outfielder in another field
    text: >-
      For a hurt outfielder, another may take his field with his own e-rating and arm. His range is 1 worse from right to center or from
      left to right, and 2 worse from left to center. An infielder who is rated there may move out instead.
    reading: It takes an injury in this game. An outfielder who is out of his field for any other reason falls under CBML-10.
    define:
      in_other_field: outfield && outfielder && used(hurt && outfielder) > 0
    examples:
      - given: {cf: {hurt: true}, ss: {plays: ss-2e10 cf-4(+1)e8}, bench: {corner: {plays: rf-2(-2)e10}, glove: {plays: ss-3e20}}}
        answers: [take_field corner cf]
        expect: {cf.range: 3, cf.e: 10, cf.arm: -2}
        also:
          - {given: {bench: {corner: {plays: lf-2(-2)e10}}}, expect: {cf.range: 4}}
          - {answers: [take_field ss cf, {refused: ready}, take_field glove ss], expect: {cf.range: 4, allowed: ready}}
          - {name: nobody is hurt, given: {cf: {hurt: false}, ss: {plays: ss-2e10}}, expect: {cf.range: 5, cf.e: 25, cf.arm: 5}}

  - id: CBML-12
    title: The double steal
    text: The trailer has his lead. If the throw goes to second, the front runner may go on and try for home, with a lead.
    reading: It holds with first and second, and with first and third.
    set:
      steal.delayed_home: true
    examples:
      - given: {first: {}, second: {steal: 2-6/11 (19-14)}}
        answers: [lead second, 6, send, second, 15, send, 5]
        expect: {safe_range: 5, runs: 1, bases: second}
        also:
          - {answers: [lead second, 6, send, third, 14], expect: {bases: second_third, never_says: to home}}
          - {given: {second: none, third: {steal: 2-6/11 (19-14)}}, answers: [steal first, throw, 10, send, 5], expect: {runs: 1, bases: second}}

  - id: CBML-13
    title: After a failed lead
    text: >-
      A runner on first who fails to get his lead may go on his second number while the situation stands. If the pitcher threw over, on
      a 1 or 2, he must wait until this batter is done.
    counters:
      chased_back: {per: batter}
    hooks:
      - {at: thrown_over, count: chased_back}
    limits:
      - {at: steal, if: chased_back > 0, then: forbid, reason: "{runner} has been chased back, and waits for the next batter"}
    examples:
      - given: {first: {}}
        answers: [lead first, pickoff 1, 10, {refused: steal first}, strikeout]
        expect: {allowed: steal first}
        also:
          - {answers: [lead first, 7], expect: {odds: {steal first: 10}}}

  - id: CBML-14
    title: Only those who ran
    text: A player who never tried to steal in his real season may not try here.
    define:
      ever_ran: real_stolen_bases + real_times_caught > 0
    set:
      steal.double: ever_ran
    limits:
      - {at: [lead, steal], if: "!ever_ran", then: forbid, reason: "{runner} never tried to steal"}
    examples:
      - given: {first: {real_stolen_bases: 0, real_times_caught: 0}}
        expect: {refused: [lead first, steal first]}
        also:
          - {given: {first: {real_times_caught: 1}}, expect: {allowed: [lead first, steal first]}}
          - {given: {second: {}}, answers: [lead second, 4, throw, 10], expect: {bases: first_third, never_says: does he go}}

  - id: CBML-15
    title: The dot inning
    text: >-
      Three hits or unintentional walks in an inning tire a pitcher from his dot inning on, and so do four in two innings of which the
      first is that one or later.
    restates: true
    examples:
      - given: {inning: 6, pitcher: {starter_pow: 6}}
        answers: [walk x3]
        expect: {pitcher.tired: true}
        also:
          - {answers: [walk x2, hbp, intentional_walk], expect: {pitcher.tired: false}}
          - {answers: [walk x2, strikeout x6, SINGLE* x2], expect: {pitcher.tired: true}}
          - {given: {inning: 5}, expect: {pitcher.tired: false}}

  - id: CBML-16
    title: A starter stays four innings
    text: A starter stays for 12 outs, unless he is hurt or tired or has allowed two runs.
    limits:
      - at: leave
        if: position == 'p' && started && outs_recorded < 12 && runs_allowed < 2 && !tired
        then: forbid
        reason: "A starter stays 4 innings, and {player} has {outs_recorded} of his 12 outs with {runs_allowed} in"
    examples:
      - given: {inning: 4, outs: 2, offence_runs: 1}
        expect: {refused: relieve reliever, says: 11 of his 12 outs}
        also:
          - {given: {offence_runs: 2}, expect: {allowed: relieve reliever}}
          - {given: {pitcher: {tired: true}}, expect: {allowed: relieve reliever}}
          - {given: {inning: 5, outs: 0}, expect: {allowed: relieve reliever}}

  - id: CBML-17
    title: Runs tire only starters
    text: Five runs in an inning, six in two or seven in three tire a starter, but not a reliever.
    replaces: [ADV-16]
    limits:
      - {if: started && knocked_around, then: tired, reason: "{pitcher} has been knocked around"}
    examples:
      - given: {inning: 2, pitcher: {role: reliever}}
        answers: [hbp x8]
        expect: {runs: 5, pitcher.tired: false}
        also:
          - {given: {pitcher: {role: starter}}, expect: {pitcher.tired: true}}

  - id: CBML-18
    title: Warming up
    text: >-
      A reliever warms up for as many batters as his endurance, and keeps throwing until he is sat down. The bullpen has room for two.
    set:
      bullpen.warm_ups: true
      bullpen.batters_needed.endurance: relief_endurance
    limits:
      - {at: warm_up, if: bench(warming) >= 2, then: forbid, reason: The bullpen has room for two}
    examples:
      - given: {inning: 7, bench: {a: {role: reliever, relief_pow: 2}, b: {role: reliever}, c: {role: reliever}}}
        answers: [warm_up a, walk, {"pitcher.bench(warming && cold == 1)": 1}, walk]
        expect: {"pitcher.bench(warming && cold == 0)": 1}
        also:
          - {answers: [warm_up a, warm_up b, {refused: warm_up c}, sit_down a], expect: {allowed: warm_up c}}

  - id: CBML-19
    title: Staying warm
    text: >-
      A reliever stays warm for the rest of the half-inning, and beyond it only if he is still throwing at the last out. One who comes in
      cold is tired until he has faced the batters that he lacked.
    reading: To stay warm he must also keep throwing while his own side bats.
    needs: [CBML-18]
    set:
      bullpen.break.sat_down: "warming ? 0 : -warmth"
    limits:
      - {if: cold > 0, then: tired_while, reason: "{pitcher} is not warm, and needs {cold} more"}
    examples:
      - given: {inning: 7}
        answers: [warm_up reliever, walk, relieve reliever, {pitcher.tired: true}, strikeout]
        expect: {pitcher.tired: false}
        also:
          - {answers: [warm_up reliever, strikeout x2, sit_down reliever, relieve reliever], expect: {pitcher.tired: false}}
          - {answers: [warm_up reliever, strikeout x2, sit_down reliever, strikeout x4, relieve reliever], expect: {pitcher.tired: true}}
          - {answers: [warm_up reliever, strikeout x6, relieve reliever], expect: {pitcher.tired: false}}
          - {answers: [warm_up reliever, strikeout x3, offence sit_down reliever, strikeout x3, relieve reliever], expect: {pitcher.tired: true}}

  - id: CBML-20
    title: Between innings
    text: A reliever may warm up while his side bats. One who is still throwing when a half-inning ends is warm for the next.
    reading: The text also counts the break as one batter. The more specific rule wins.
    needs: [CBML-19]
    set:
      bullpen.break.still_throwing: "warming ? 9 : 0"
    examples:
      - given: {inning: 7, outs: 2, bench: {long: {role: reliever, relief_pow: 3}}}
        answers: [offence warm_up long, strikeout, relieve long]
        expect: {pitcher.tired: false}
        also:
          - {answers: [strikeout, relieve long], expect: {pitcher.tired: true}}

  - id: CBML-21
    title: Three times up
    text: A reliever may warm up three times. Once he has sat down for the third time, any outing that he makes is a tired one.
    needs: [CBML-18]
    counters:
      times_up: {per: game}
      spent: {per: game}
    hooks:
      - {at: warm_up, count: times_up}
      - {at: sit_down, when: times_up >= 3, count: spent}
    limits:
      - {at: warm_up, count: times_up, max: 3, then: forbid, reason: "{player} has been up three times"}
      - {if: spent > 0, then: tired, reason: "{pitcher} left his best in the bullpen"}
    examples:
      - given: {inning: 7, bench: {lefty: {role: reliever, times_up: 2}}}
        answers: [warm_up lefty, walk x2, sit_down lefty, {refused: warm_up lefty}, relieve lefty, strikeout x2]
        expect: {pitcher.tired: true}
        also:
          - {answers: [warm_up lefty, walk x2, relieve lefty], expect: {pitcher.tired: false}}
          - name: getting up for an inning's last batter counts
            answers: [strikeout x2, warm_up lefty, strikeout, offence sit_down lefty]
            expect: {refused: offence warm_up lefty}

  - id: CBML-22
    title: Relief for a hurt pitcher
    text: The man who replaces a hurt pitcher comes in warm.
    needs: [CBML-19]
    counters:
      emergency: {per: game}
      pitcher_hurt: {of: team, per: game}
    hooks:
      - {at: leave, when: position == 'p', count: pitcher_hurt, to: "hurt ? 1 : 0"}
      - {at: relieve, when: pitcher_hurt > 0, count: emergency}
    set:
      bullpen.batters_needed.emergency: -9 * emergency
    examples:
      - given: {inning: 7, pitcher: {hurt: true}}
        answers: [relieve reliever]
        expect: {pitcher.tired: false}
        also:
          - {given: {pitcher: {hurt: false}}, expect: {pitcher.tired: true}}
          - name: only the first man in
            given: {bench: {reliever: {role: reliever}, lefty: {role: reliever}}}
            answers: [relieve reliever, walk, relieve lefty]
            expect: {pitcher.tired: true}
      - name: he was hurt at the plate, and run for
        given: {inning: 7, outs: 2, dh: false, batter: {playing: dh}}
        answers: [hbp plus injury, 8, pinch_run sub first, strikeout, relieve reliever]
        expect: {pitcher.tired: false}

  - id: CBML-23
    title: Closers wait for the sixth
    text: A reliever with endurance 1 and a closer rating of 4 or more may not come in before the sixth inning.
    limits:
      - {at: relieve, if: inning < 6 && relief_pow == 1 && closer >= 4, then: forbid, reason: "{player} is a closer, and waits for the sixth"}
    examples:
      - given: {inning: 5, bench: {short: {role: reliever, relief_pow: 1, closer: 4}, long: {role: reliever, relief_pow: 2, closer: 4}}}
        expect: {refused: relieve short, allowed: relieve long}
        also:
          - {given: {inning: 6}, expect: {allowed: relieve short}}

  - id: CBML-24
    title: A closer's intentional walk
    text: A closer who has used up his outs is tired by a hit or an unintentional walk, but not by an intentional one.
    restates: true
    examples:
      - given: {inning: 9, defence_runs: 1, bench: {stopper: {role: reliever, relief_pow: 1, closer: 0}}}
        answers: [warm_up stopper, strikeout, relieve stopper, intentional_walk, {pitcher.tired: false}, walk]
        expect: {pitcher.tired: true}

  - id: CBML-25
    title: Position players wait for the seventh
    text: A position player may not pitch before the seventh inning.
    limits:
      - {at: relieve, if: inning < 7 && !pitches, then: forbid, reason: A position player may not pitch before the seventh}
    examples:
      - given: {inning: 6}
        expect: {refused: relieve sub}
        also:
          - {given: {inning: 7}, expect: {allowed: relieve sub}}

  - id: CBML-26
    title: The designated hitter
    text: >-
      Only the pitcher can have a DH. If the DH takes the field, the pitcher bats for the man who comes out, and the DH is gone for the
      game.
    restates: true
    examples:
      - given: {bench: {}}
        answers: [{pitcher.slot: 0}, take_field dh 1b]
        expect: {pitcher.slot: 2, first_baseman.slot: 9, "pitcher.lineup(playing == 'dh')": 0}

  - id: CBML-27
    title: Two rare plays
    text: >-
      When the batter overruns first, the runners from second and third score before he is out. A ball hits the runner only on the
      right side of the infield; to third or short it is a single that moves the runners one base.
    hooks:
      - {at: fielding, when: "result == 'hits_runner' && position in ['3b', 'ss']", result: single*}
    examples:
      - given: {first: {}}
        reading: GB(ss)X
        answers: [3, 5]
        expect: {bases: first_second, outs: 0}
        also:
          - {reading: GB(2b)X, expect: {bases: first, outs: 1}}
          - {given: {outs: 2, first: none, second: {}}, answers: [1, 5], expect: {runs: 1, bottom: true}}

  - id: CBML-28
    title: Weather
    text: The weather is rolled before the lineups and starters are chosen, by the time of year and by day or night.
    reading: The chart is our default.
    set:
      weather.chart:
        when: park.roofed
        then: 0
        else:
          roll: d20
          plus: "(time_of_year == 'summer' ? 1 : -2) + (night ? -1 : 2)"
          then: {1-5: -3, 6-15: 0, 16-20: 3}
    examples:
      - given: {pregame: true, time_of_year: spring, night: true}
        answers: [8]
        expect: {weather: -3, inning: 0}
        also:
          - {given: {time_of_year: summer, night: false}, expect: {weather: 0}}

  - id: CBML-29
    title: Cards on the table
    text: The batter's and the pitcher's cards are on view during play.
    restates: true
    examples:
      - answers: [3 3 4, {says: batter's card reads}, 4 3 4]
        expect: {says: pitcher's card reads}
