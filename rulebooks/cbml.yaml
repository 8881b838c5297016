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

  - id: CBML-30
    title: 96 games
    text: >-
      Thirteen teams, in divisions of five, four and four, play 96 games each: 12 against each rival in the division of five, 14 in the others,
      and 6 against every other team.
    reading: Each pair plays half its games in each park. A league of another shape still plays 96, in about those proportions.
    office:
      define:
        games_with_rival: "team.division_size >= 5 ? 12 : 14"
      schedule:
        divisions: [5, 4, 4]
        games: 96
        opponents: {division: games_with_rival, league: 6}
      examples:
        - {given: {team.division_size: 5}, expect: {games_with_rival: 12}}
        - {given: {team.division_size: 4}, expect: {games_with_rival: 14}}

  - id: CBML-31
    title: Spring, summer and fall
    text: >-
      A team's first 30 games are in the spring, the next 48 in the summer and the last 18 in the fall. It has 25 players active, and in the fall
      all of them. Day games come at the end of a series. A team has a day off after every fourth series.
    reading: Days are counted on each team's own sequence of games, and only those days off count. Each series has one day game.
    office:
      schedule:
        phases:
          - {name: spring, games: 30, time_of_year: spring}
          - {name: summer, games: 48, time_of_year: summer}
          - {name: fall, games: 18, time_of_year: fall}
        closes: September 30
        calendar: own
        off_after: 4
        night: series_game < series_length
      squads:
        regular: {size: 25}
        fall: {when: "period == 'season' && time_of_year == 'fall'", size: everyone}

  - id: CBML-32
    title: Days off
    text: A day off counts toward rest and toward an injury. A pitcher who has not had his rest comes in tired.
    reading: The league's charts for a starter's rest are missing, so ADV-19 stands in for them.
    set:
      rest.clock: days
      injury.clock: days
    office:
      set:
        injury.clock: days
      examples:
        - {expect: {injury.clock: days}}

  - id: CBML-33
    title: Twenty-eight starts
    text: Nobody starts more than 28 games in a regular season.
    office:
      define:
        starts_allowed: 28
      quotas:
        starts: {who: starts || season_starts > 0, count: started, max: starts_allowed}
      examples:
        - {expect: {starts_allowed: 28}}

  - id: CBML-34
    title: Three days running
    text: >-
      A reliever who has gone an inning or less two days running has one fresh inning on the third. If either outing was longer, or it is
      his fourth day, he comes in tired.
    reading: This takes the place of the base game's day off after two games.
    set:
      rest.needed.running: 0
    limits:
      - {if: "games_in_a_row >= 3 || games_in_a_row == 2 && max(last_outs, prior_outs) > 3", then: tired, reason: "{pitcher} has pitched {games_in_a_row} days running"}
      - {if: games_in_a_row == 2 && outs_recorded >= 3, then: tired, reason: "{pitcher} has had his one inning on a third day running"}
    examples:
      - given: {inning: 7, pitcher: {role: reliever, games_in_a_row: 2, last_outs: 3, prior_outs: 3}}
        answers: [strikeout x2, {pitcher.tired: false}, strikeout x4]
        expect: {pitcher.tired: true}
        also:
          - {given: {pitcher: {prior_outs: 4}}, answers: [strikeout], expect: {pitcher.tired: true}}
          - {given: {pitcher: {games_in_a_row: 3}}, answers: [strikeout], expect: {pitcher.tired: true}}
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, games_in_a_row: 1}}
        reading: strikeout
        expect: {rest_due: 0}

  - id: CBML-35
    title: Long outings
    text: >-
      A pitcher who goes past his dot innings is tired the next day. A reliever who goes 3, 4 or 6 innings needs 1, 2 or 3 days.
    reading: Where these and the base game differ, the longest rest holds.
    set:
      rest.needed.dot: "outs_recorded > 3 * pow ? 1 : 0"
      rest.needed.long_relief: "started ? 0 : outs_recorded >= 18 ? 3 : outs_recorded >= 12 ? 2 : outs_recorded >= 9 ? 1 : 0"
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, relief_pow: 4, outs_recorded: 10}}
        reading: strikeout
        expect: {rest_due: 1}
        also:
          - {given: {pitcher: {outs_recorded: 7}}, expect: {rest_due: 0}}
          - {given: {pitcher: {outs_recorded: 11}}, expect: {rest_due: 2}}
          - {given: {pitcher: {outs_recorded: 17}}, expect: {rest_due: 3}}
          - {given: {pitcher: {outs_recorded: 3, relief_pow: 1}}, expect: {rest_due: 1}}

  - id: CBML-36
    title: Pitching during a rest
    text: Each time that a reliever pitches before he is rested, he owes what was left and a day more.
    set:
      rest.needed.unfinished: "rest_owed > 0 && !started ? rest_owed + 1 : rest_owed"
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, rest_owed: 2}}
        reading: strikeout
        expect: {rest_due: 3}
        also:
          - {given: {pitcher: {rest_owed: 1}}, expect: {rest_due: 2}}

  - id: CBML-37
    title: Playing time
    text: A player may have 110% of the at-bats or innings on his card, scaled from 162 games to 96.
    reading: We round once, at the end, to the nearest at-bat or out.
    office:
      define:
        at_bats_allowed: (real_at_bats * 110 * 96 + 8100) / 16200
        outs_allowed: (real_outs_recorded * 110 * 96 + 8100) / 16200
      quotas:
        at_bats: {title: at-bats, who: hits, count: at_bats, max: at_bats_allowed}
        innings: {who: pitches, count: outs_recorded, max: outs_allowed}
      examples:
        - {given: {real_at_bats: 500, real_outs_recorded: 600}, expect: {at_bats_allowed: 326, outs_allowed: 391}}

  - id: CBML-38
    title: Going over
    text: A team forfeits each game in which a player goes over his limit, unless a double play took him there. The statistics stand.
    reading: A game in which he plays but adds nothing to the count is not forfeited.
    needs: [CBML-37]
    office:
      define:
        over_by_a_double_play: overuse < last_play_outs
      quotas:
        at_bats: {then: forfeit}
        innings: {then: forfeit, unless: over_by_a_double_play}
      examples:
        - {given: {overuse: 1, last_play_outs: 2}, expect: {over_by_a_double_play: true}}
        - {given: {overuse: 2, last_play_outs: 2}, expect: {over_by_a_double_play: false}}

  - id: CBML-39
    title: Injury moves
    text: >-
      A hurt player may go down for the next game, with another in his place, and come back as soon as he is fit.
      A one-game injury brings no free replacement.
    reading: Between series, a man out for one game can still be sent down like anyone else.
    office:
      set:
        move.injury: injury_length > 1
      limits:
        - {at: demote, if: "injured && !injury_move && !team.between_series", reason: "{player} is out for only one game, which brings no free replacement"}
      examples:
        - {given: {injury_length: 1}, expect: {move.injury: false}}
        - {given: {injury_length: 2}, expect: {move.injury: true}}
        - {at: demote, given: {injured: true}, then: forbid}
        - {at: demote, given: {injured: true, injury_move: true}, then: allow}

  - id: CBML-40
    title: Call-ups
    text: >-
      A team may call up one player as each series starts, apart from injury moves. A player who is sent down stays for two series,
      unless a like player is hurt: a pitcher for a pitcher, or a hitter for a hitter.
    reading: As our default, a player just traded for may join the squad between series without using the call-up.
    needs: [CBML-39]
    office:
      squads:
        regular: {size: 25}
        fall: {when: "period == 'season' && time_of_year == 'fall'", size: everyone}
      set:
        move.free: "replacing || recovered || newcomer && acquired == 'trade' && team.between_series"
      limits:
        - {at: promote, if: "squad == 'regular' && !free_move && !team.between_series", reason: "{player} can come up only at the start of a series, or for an injury"}
        - {at: promote, if: "squad == 'regular' && !free_move", count: team.series_call_ups, max: 1, reason: "{team} have one call-up a series, and this would make {team.series_call_ups}"}
        - {at: promote, if: "squad == 'regular' && series_down < 2 && !recovered && !replacing_like", reason: "{player} has served {series_down} of his 2 series in the minors"}
      examples:
        - {at: promote, given: {squad: regular, team.between_series: true, team.series_call_ups: 1, series_down: 2}, then: allow}
        - {at: promote, given: {squad: regular, team.between_series: true, team.series_call_ups: 2, series_down: 2}, then: forbid}
        - {at: promote, given: {squad: regular, series_down: 2}, then: forbid}
        - {at: promote, given: {squad: regular, free_move: true, series_down: 1}, then: forbid}
        - {at: promote, given: {squad: regular, free_move: true, series_down: 1, replacing_like: true}, then: allow}

  - id: CBML-41
    title: The lists
    text: Everyone can see each team's minor leaguers, its recent rotation, its tired and hurt players, and each player's most at-bats and innings.
    reading: Nobody keeps them by hand. They are the league's pages Who can play, Injuries and Usage, which follow from the games.
    restates: true
    needs: [CBML-37]
    office:
      examples:
        - {given: {real_at_bats: 162}, expect: {at_bats_allowed: 106}}

  - id: CBML-42
    title: Teams keep their players
    text: A team keeps its players from year to year, and one with no card for up to five years. Anyone who has had none for longer counts as new.
    office:
      define:
        new_player: rookie || years_away > 5
      set:
        new_year.release: years_uncarded > 5
      examples:
        - {given: {years_uncarded: 5}, expect: {new_year.release: false}}
        - {given: {years_uncarded: 6}, expect: {new_year.release: true}}
        - {given: {years_away: 5}, expect: {new_player: false}}
        - {given: {years_away: 6}, expect: {new_player: true}}

  - id: CBML-43
    title: The park's rookies
    text: >-
      A team gets the new players of the real club whose park it plays in, and that club's rookies who are free agents. Nobody can trade a prospect
      that he has no rights to. A rookie can be traded once the real season is over, if he has the least at-bats or innings.
    reading: >-
      A rookie is someone who came into the league after its first year, and whose earlier cards add up to no more than 130 at-bats and 50 innings.
      Rights come with the year's cards. A rookie who came by right needs 50 at-bats or 15 innings to be traded that year.
    needs: [CBML-42]
    office:
      define:
        still_a_rookie: years_in_league < league_years && former_real_at_bats <= 130 && former_real_outs_recorded <= 150
        rookie_at_bats: 50
        rookie_innings: 15
      set:
        new_year.rights: park_club && (new_player || still_a_rookie)
      limits:
        - at: trade_player
          who: by_right && years_with_team == 1 && real_at_bats < rookie_at_bats && real_outs_recorded < 3 * rookie_innings
          reason: "{player} is a rookie without {rookie_at_bats} at-bats or {rookie_innings} innings"
      examples:
        - {given: {park_club: true, rookie: true}, expect: {new_year.rights: true}}
        - {given: {park_club: false, rookie: true}, expect: {new_year.rights: false}}
        - {given: {park_club: true, league_years: 3, years_in_league: 2, former_real_at_bats: 130}, expect: {new_year.rights: true}}
        - {given: {park_club: true, league_years: 3, years_in_league: 2, former_real_at_bats: 131}, expect: {new_year.rights: false}}
        - {at: trade_player, given: {by_right: true, years_with_team: 1, real_at_bats: 49}, then: forbid}
        - {at: trade_player, given: {by_right: true, years_with_team: 1, real_outs_recorded: 45}, then: allow}

  - id: CBML-44
    title: Cuts to 25
    text: >-
      Each team cuts to 25 players or fewer. For each one more that it keeps, it forfeits its top pick, and it must have that pick to forfeit.
      Once all have cut, a trade may take a team past 25 for nothing.
    reading: The top pick is the earliest that the team still holds, its own or another's, in the first ten rounds.
    office:
      set:
        cuts.keep.usual: 25
      cuts:
        cuts: {extras: 99}
      limits:
        - at: trade
          if: team.cuts_declared > 0 && !cuts_over && arriving(true) > leaving(true) && roster(true) > 25
          reason: "{team} can't trade past 25 players until every team has cut"
      examples:
        - {expect: {cuts.keep: 25}}
        - {at: trade, given: {team.cuts_declared: 1, arriving(true): 1, roster(true): 26}, then: forbid}
        - {at: trade, given: {team.cuts_declared: 1, arriving(true): 1, roster(true): 26, cuts_over: true}, then: allow}

  - id: CBML-45
    title: The draft order
    text: >-
      Teams pick from 13th place to 7th, and then in the order that they went out of the playoffs. Ties go by record, then head-to-head, then
      division record within a division, and then a coin. Two teams that a coin separated change places in odd and even rounds.
    reading: The worse team picks first. The coin gives out the odd rounds, and its loser has the even ones.
    office:
      rankings:
        draft:
          by: [playoff_finish, record, head_to_head, {by: division_record, if: tie.in_division}, coin]
      drafts:
        annual:
          order: {ranking: draft}
          alternate: true

  - id: CBML-46
    title: The lottery
    text: >-
      The teams that missed the playoffs roll a d20 for their places in the first round, before the World Series. 13th place has 17-20, 12th 13-16,
      11th 10-12, 10th 7-9, 9th 4-6, 8th 2-3 and 7th 1. A winner's numbers pass to the worst team that is left.
    needs: [CBML-45]
    office:
      drafts:
        annual:
          lottery:
            teams: "!team.in_playoffs"
            when: rounds_left == 1
            dice: d20
            numbers: [17-20, 13-16, 10-12, 7-9, 4-6, 2-3, 1]
            passes_to: worst

  - id: CBML-47
    title: Drafting to 35
    text: >-
      Teams draft until each has exactly 35 players. Nobody is cut once the draft has begun, and those not drafted are sealed until next season.
      Trades after the draft may take a team past 35.
    reading: Cuts are open again once the World Series is over. In a year with no draft, free agents are sealed on opening day.
    office:
      drafts:
        annual: {until: 35, passing: never}
      limits:
        - {at: release, if: draft_started, reason: "{player} can't be cut now that the draft has begun"}
        - {at: sign, if: sealed, reason: "{player} is sealed until next season"}
        - {at: trade, if: "drafting && arriving(true) > leaving(true) && roster(true) > 35", reason: "{team} can't pass 35 players until the draft is over"}
      examples:
        - {at: release, given: {draft_started: true}, then: forbid}
        - {at: release, then: allow}
        - {at: sign, given: {sealed: true}, then: forbid}
        - {at: trade, given: {drafting: true, arriving(true): 1, roster(true): 36}, then: forbid}
        - {at: trade, given: {arriving(true): 1, roster(true): 36}, then: allow}

  - id: CBML-48
    title: Six teams in the playoffs
    text: >-
      The three division winners and the three best of the rest qualify. The two best winners have byes, and the third is seed 3. Seeds 3 and 6,
      and 4 and 5, play a best of 5: a day off, two games at the lower seed, a day off and three at the higher, the last two by day.
      Games that aren't needed are days off.
    office:
      playoffs:
        qualify:
          - {name: division winner, top: 1, of: division}
          - {name: wild card, top: 3, of: league}

  - id: CBML-49
    title: The second round and the World Series
    text: >-
      Seed 1 meets the winner of 4 and 5, and seed 2 the winner of 3 and 6, in a best of 7: a day off, two games at the higher seed, a day off, three at the lower,
      a day off and two at the higher, with games 4 and 5 by day. After two days' rest the World Series goes the same way, with home field to the team
      with more wins, and games 1, 2, 6 and 7 by day.
    reading: The league's "division winner" is taken as the higher seed, since seed 3 has won a division too.
    needs: [CBML-48]
    office:
      rankings:
        world_series:
          by: [wins, standings]
      playoffs:
        rounds:
          - {name: First round, leave: 4, best_of: 5, hosts: LLHHH, off_after: [2], day_games: [4, 5]}
          - {name: Second round, leave: 2, best_of: 7, hosts: 2-3-2, off_after: [2, 5], day_games: [4, 5]}
          - {name: World Series, rest: 2, best_of: 7, hosts: 2-3-2, off_after: [2, 5], day_games: [1, 2, 6, 7], home_field: world_series}

  - id: CBML-50
    title: Ties that are played off
    text: >-
      A tie for a bye, a division or the last place in the playoffs is played off at night, with the season's rosters and a coin toss for the park.
      The first game takes the day off before the playoffs, and any more push them back. The commissioner may order a game for another tie.
    reading: Three or more tied teams play single games in rounds, and the coin also decides who sits one out.
    needs: [CBML-51]
    office:
      rankings:
        standings:
          by: [record, {play: [title, berth, bye], night: true, host: coin}, other_ties]

  - id: CBML-51
    title: Other ties
    text: The team with most wins among the tied is ahead. Then teams of one division go by their records in it, and then a coin is tossed.
    office:
      rankings:
        other_ties:
          by: [head_to_head_wins, {by: division_record, if: tie.in_division}, coin]

  - id: CBML-52
    title: Playoff rosters
    text: >-
      Playoff rosters are due on August 1, and are then fixed, except that a hurt player may be replaced between series.
      A player traded after that day can't be used in the playoffs.
    reading: As our default, a team that names none has its 25 of that day. A replaced player who is fit may come back for a later series.
    needs: [CBML-39]
    office:
      squads:
        playoffs: {when: "period == 'playoffs'", size: 25, due: August 1}
      set:
        trade.late: "period in ['season', 'playoffs'] && today > 801"
      limits:
        - {at: move, if: "squad == 'playoffs' && (period != 'playoffs' || !team.between_series)", reason: "A playoff roster can be changed only before a playoff series"}
        - {at: promote, if: "squad == 'playoffs' && !replacing && !recovered", reason: "Playoff rosters are fixed, and {player} replaces nobody who is hurt"}
        - {at: play, during: playoffs, if: traded_late, reason: "{player} was traded after August 1, too late for the playoffs"}
      examples:
        - {at: move, given: {squad: playoffs, period: playoffs}, then: forbid}
        - {at: move, given: {squad: playoffs, period: playoffs, team.between_series: true}, then: allow}
        - {at: promote, given: {squad: playoffs}, then: forbid}
        - {at: promote, given: {squad: playoffs, replacing: true}, then: allow}
        - {given: {period: season, today: 801}, expect: {trade.late: false}}
        - {given: {period: season, today: 802}, expect: {trade.late: true}}

  - id: CBML-53
    title: A starter in the playoff bullpen
    text: A starter may be named a reliever for the playoffs. He has endurance 2 and closer rating N there, and can't start.
    reading: He is named before the playoffs begin.
    office:
      recasts:
        playoff_reliever:
          who: starts
          during: playoffs
          role: reliever
          ratings: {starter_pow: 0, relief_pow: 2, closer: -1}
      limits:
        - {at: start, during: playoffs, if: position == 'p' && recast == 'playoff_reliever', reason: "{player} has been named a reliever for the playoffs"}
        - {at: recast, if: "team.roster(playoff_games) > 0", reason: "{team} have begun their playoffs"}
      examples:
        - {at: start, given: {period: playoffs, position: p, recast: playoff_reliever}, then: forbid}
        - {at: start, given: {period: season, position: p, recast: playoff_reliever}, then: allow}

  - id: CBML-54
    title: Playing time in the playoffs
    text: In a best of five a player may have 7.5% of the at-bats or innings on his card, and in a best of seven 10%.
    reading: We round to the nearest at-bat or out. The text names no penalty, so he leaves when he has had them.
    office:
      define:
        series_per_mille: "best_of <= 5 ? 75 : 100"
        series_at_bats_allowed: (real_at_bats * series_per_mille + 500) / 1000
        series_outs_allowed: (real_outs_recorded * series_per_mille + 500) / 1000
      quotas:
        playoff_at_bats: {title: at-bats, who: hits, during: playoffs, per: series, count: at_bats, max: series_at_bats_allowed}
        playoff_innings: {title: innings, who: pitches, during: playoffs, per: series, count: outs_recorded, max: series_outs_allowed, unless: overuse < last_play_outs}
      examples:
        - {given: {real_at_bats: 400, best_of: 5}, expect: {series_at_bats_allowed: 30}}
        - {given: {real_at_bats: 400, best_of: 7}, expect: {series_at_bats_allowed: 40}}

  - id: CBML-55
    title: Changing parks
    text: >-
      Before the draft a team may ask for any free park, and requests are met in draft order. It gets its old park's rookies for one more year,
      and must stay three years. An expansion team stays two seasons in its first park, and an owner who takes over a team may move in his first year.
    reading: Requests are settled when the draft starts, or sooner by the commissioner. A park that is left can be asked for once that round is over.
    office:
      define:
        park_stay: "team.first_offseason && team.years > 1 ? 0 : team.park_moves > 0 ? 3 : team.expansion ? 2 : 0"
      set:
        parks.movable: true
        parks.claims_due: draft_started || period == 'season'
        parks.claim_order: team.draft_slot
        parks.rookie_years: 1
      limits:
        - {at: move_park, if: "period in ['season', 'playoffs'] || draft_started", reason: A team moves between the World Series and the draft}
        - at: move_park
          count: team.park_seasons
          min: park_stay
          reason: "{team} must stay {park_stay} seasons in their park, and have had {team.park_seasons}"
      examples:
        - {at: move_park, given: {team.park_moves: 1, team.park_seasons: 2}, then: forbid}
        - {at: move_park, given: {team.park_moves: 1, team.park_seasons: 3}, then: allow}
        - {at: move_park, given: {team.expansion: true, team.first_offseason: true, team.years: 1}, then: forbid}
        - {at: move_park, given: {team.expansion: true, team.park_seasons: 2}, then: allow}
        - {at: move_park, given: {team.park_moves: 1, team.first_offseason: true, team.years: 4}, then: allow}
        - {at: move_park, given: {period: season}, then: forbid}

  - id: CBML-56
    title: Pace
    text: >-
      A team plays 48 games by August 1, 78 by October 1 and all 96 by November 1. Every three that it is short cost it a cut at the next
      cuts, up to three at each date. Once it is nine behind, the commissioner may name someone to catch it up.
    reading: Only whole threes count. A series counts once it is said to be played, even if its sheets are to come.
    office:
      counters:
        extra_cuts: {of: team, per: season}
      define:
        cuts_for_lateness: min(deadline.short / 3, 3)
        games_behind_pace: "(today > 1101 ? 96 : today > 1001 ? 78 : today > 801 ? 48 : 0) - team.games_done"
      set:
        cuts.keep.lateness: -team.extra_cuts_last_year
      deadlines:
        august_games: &pace
          {title: 48 games played, due: August 1, count: team.games_done, min: 48, who: "!team.computer", then: {count: extra_cuts, add: cuts_for_lateness}}
        october_games: {<<: *pace, title: 78 games played, due: October 1, min: 78}
        november_games: {<<: *pace, title: 96 games played, due: November 1, min: 96}
      limits:
        - {at: stand_in, if: stand_in.late && games_behind_pace < 9, reason: "{team} are not nine games behind the pace"}
      examples:
        - {given: {deadline.short: 7}, expect: {cuts_for_lateness: 2}}
        - {given: {deadline.short: 18}, expect: {cuts_for_lateness: 3}}
        - {at: stand_in, given: {stand_in.late: true, today: 802, team.games_done: 39}, then: allow}
        - {at: stand_in, given: {stand_in.late: true, today: 802, team.games_done: 40}, then: forbid}

  - id: CBML-57
    title: Statistics
    text: >-
      A team's statistics, with its putouts and assists, are due for 48 games by September 1, 72 by November 1 and 96 by December 1.
      The penalty is that for slow play.
    reading: Games played here are in at once. A typed game is in when its sheet balances and has the team's putouts.
    needs: [CBML-56]
    office:
      deadlines:
        september_statistics: &statistics
          {title: Statistics for 48 games, due: September 1, count: team.full_sheets_in, min: 48, who: "!team.computer", then: {count: extra_cuts, add: cuts_for_lateness}}
        november_statistics: {<<: *statistics, title: Statistics for 72 games, due: November 1, min: 72}
        december_statistics: {<<: *statistics, title: Statistics for 96 games, due: December 1, min: 96}
      examples:
        - {given: {team.extra_cuts_last_year: 2}, expect: {cuts.keep: 23}}

  - id: CBML-58
    title: Changes
    text: Any change, to the rules, the owners or the teams, needs two thirds of all managers. The length of the season needs every one.
    reading: >-
      A vote is open for two weeks. The rulebook can't be changed without one. Owners and new teams can be put to one too, but the
      commissioner can also enter them himself.
    office:
      votes:
        amendment: {title: Change, needs: two thirds, of: all, days: 14, carries: [appoint, enfranchise]}
        season_length: {title: Length of the season, needs: all, of: all, days: 14, changes: [schedule.games]}

  - id: CBML-59
    title: The committee
    text: >-
      A committee of three, the commissioner among them, rules on disputes, and arranges the games of owners who are away or have left.
      The commissioner may dissolve it if two thirds of the managers back him.
    reading: It rules by a majority of its three. While there is none, disputes go to all the managers.
    office:
      committee: {size: 3, commissioner: true, powers: [stand_in]}
      votes:
        dispute: {by: committee, needs: majority, of: all, carries: [void, forfeit, settle, pardon]}
        dissolution: {title: Dissolving the committee, opened_by: commissioner, needs: two thirds, of: all}

  - id: CBML-60
    title: Two meetings
    text: The year opens with a meeting to review the rules, talk trades and make the cuts. The draft is the second meeting.
    reading: The commissioner records the first meeting, each team then declares its cuts, and the draft waits for the last of them.
    office:
      meetings:
        rules_meeting: {title: rules and trades meeting}
