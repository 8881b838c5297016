version: 1
name: Super Advanced
about: >-
  The whole 3d6 game. It adds leads and pickoffs, wild pitches, the two-roll fielding chart, parks and weather, the clutch,
  closers, plays at the plate and at the wall. Every chart here is our own.
extends: advanced

clauses:
  - id: SADV-01
    title: Before the pitch
    text: >-
      With anyone on base a d20 comes first. On a 1, a second d20 within the pitcher's wp is a wild pitch. On a 2, a d6 picks
      a balk (1-3) or a passed ball (4-6), checked the same way. Each moves the runners up one, and the batter is still up.
    set:
      pre_pitch.chart:
        roll: d20
        then:
          1: {chance: pitcher.wild_pitch, then: wild_pitch, else: nothing}
          2:
            roll: d6
            then:
              1-3: {chance: pitcher.balk, then: balk, else: nothing}
              4-6: {chance: catcher.passed_ball, then: passed_ball, else: nothing}
          3-20: nothing
    examples:
      - given: {first: {}, pitcher: {wild_pitch: 8, balk: 3}, catcher: {passed_ball: 4}}
        answers: [pre_pitch 1, 8]
        expect: {play: wild_pitch, bases: second, batter.plate_appearances: 0}
        also:
          - {answers: [pre_pitch 1, 9, strikeout], expect: {bases: first}}
          - {answers: [pre_pitch 2, 3, 3], expect: {play: balk, bases: second}}
          - {answers: [pre_pitch 2, 4, 4], expect: {play: passed_ball, bases: second}}
          - {answers: [pre_pitch 3, strikeout], expect: {bases: first}}

  - id: SADV-02
    title: Getting a lead
    text: >-
      A runner may roll for a good lead, and must steal if he gets it. On his out number he is caught stealing. A d20 goes
      with the roll: on a 1 he is picked off if a second d20 is above his second steal number, and on a 2 the pitcher is
      checked for a balk. A runner with an asterisk has his lead at first unless he is held. Stealing third or home takes a rolled lead.
    set:
      steal.lead.rolled: true
      steal.lead.automatic: star && !held && target == 'second'
      steal.lead.check:
        roll: d20
        then:
          1: {chance: steal_second, then: throw_over, else: picked_off}
          2: {chance: pitcher.balk, then: balk, else: throw_over}
          3-20: none
    limits:
      - {at: steal, if: target != 'second', then: forbid, reason: "Stealing {target} takes a rolled lead"}
    examples:
      - given: {first: {steal: 2-6/11 (17-10)}, pitcher: {balk: 3}}
        answers: [lead first, 6, throw, 17]
        expect: {bases: second}
        also:
          - {answers: [lead first, 7], expect: {bases: first, first.tried_lead: true}}
          - {answers: [lead first, 11], expect: {play: steal, outs: 1}}
          - {answers: [lead first, pickoff 1, 11], expect: {play: pickoff, outs: 1}}
          - {answers: [lead first, pickoff 1, 10], expect: {bases: first}}
          - {answers: [lead first, pickoff 2, 3], expect: {play: balk}}
          - {given: {first: none, second: {}}, answers: [], expect: {refused: steal second, allowed: lead second}}
      - name: an asterisk
        given: {first: {steal: "*2-6/11 (17-10)"}}
        expect: {odds: {steal first: 17}}
        also:
          - {given: {first: {held: true}}, expect: {odds: {steal first: 6}}}

  - id: SADV-03
    title: One try for a lead
    text: A runner who fails to get his lead may not roll again until there is an out or a runner moves.
    limits:
      - {at: lead, if: tried_lead, then: forbid, reason: "{runner} has already tried for his lead"}
    examples:
      - given: {first: {steal: 2-6/11 (17-10)}}
        answers: [lead first, 7]
        expect: {refused: lead first, allowed: steal first}
        also:
          - {answers: [lead first, 7, strikeout], expect: {allowed: lead first}}

  - id: SADV-04
    title: The steal
    text: >-
      A runner steals second on his first number with a good lead, and on his second without; third and home are always on
      the second, and home is 9 harder. Except at home, the catcher's arm and the pitcher's hold are added, kept within 5
      either way between them. Being held then costs 2 off the first number or 4 off the second. In a double steal the
      trailer has his lead and is not held. With first and third, the runner on third may break for home on a throw to second.
    define:
      on_first_number: good_lead && target == 'second'
      battery: clamp(pitcher.hold + catcher.arm, -5, 5)
    set:
      steal.safe.steal: "on_first_number ? steal_first : steal_second"
      steal.safe.base: "target == 'home' ? -9 : 0"
      steal.safe.held: "!held || trailing ? 0 : on_first_number ? -2 : -4"
      steal.safe.hold: "target == 'home' ? 0 : pitcher.hold"
      steal.safe.battery_limit: "target == 'home' ? 0 : battery - pitcher.hold - catcher.arm"
      steal.delayed_home: "!trailing"
      hit_and_run.steal.safe.steal: steal_second
      hit_and_run.steal.safe.base: 0
      hit_and_run.steal.safe.held: "held ? -4 : 0"
      hit_and_run.steal.safe.arm: 0
      hit_and_run.steal.safe.battery: battery
    examples:
      - given: {first: {steal: 2-6/11 (17-12)}, pitcher: {hold: 1}, catcher: {arm: -2}}
        expect: {odds: {lead first: 16, steal first: 11}}
        also:
          - {given: {first: {held: true}}, expect: {odds: {lead first: 14, steal first: 7}}}
          - {given: {pitcher: {hold: -6}}, expect: {odds: {lead first: 12}}}
          - {given: {first: none, second: {steal_second: 12}}, expect: {odds: {lead second: 11}}}
          - {given: {first: none, third: {steal_second: 12}}, expect: {odds: {lead third: 3}}}
          - name: a double steal
            given: {first: {held: true}, second: {}}
            answers: [lead second, 5, send, second, 17]
            expect: {safe_range: 16, outs: 1, bases: third}
          - name: a break for home
            given: {third: {steal_second: 15}}
            answers: [steal first, throw, 11, send, 6]
            expect: {safe_range: 6, runs: 1, bases: second}

  - id: SADV-05
    title: The catcher's wild throw
    text: A roll of 1 to 3 on the catcher's throw is checked against his T. Within it, it is his error, and the runners take another base.
    hooks:
      - at: throw
        when: throw == 'steal' && roll <= 3 && position == 'c'
        chance: catcher.throwing
        then: {call: safe, error: catcher, advance: runners}
    examples:
      - given: {first: {}, catcher: {throwing: 7}}
        answers: [steal first, throw, 3, 7]
        expect: {errors: 1, bases: third}
        also:
          - {answers: [steal first, throw, 3, 8], expect: {errors: 0, bases: second}}
          - {answers: [steal first, throw, 4], expect: {errors: 0, bases: second}}

  - id: SADV-06
    title: Blocking the plate
    text: >-
      On a throw home after a hit or a fly, the last safe number and the first out number are rolled again. The runner is then
      safe to 2, 6, 10, 14 or 18, by the catcher's range.
    hooks:
      - at: throw
        when: target == 'home' && throw != 'steal' && roll in [safe_range, safe_range + 1]
        chance: 4 * catcher.range - 2
        then: {call: safe}
        else: {call: out}
    examples:
      - given: {second: {running: 14}, catcher: {range: 2}}
        reading: SINGLE(cf)
        answers: [send, throw, 15, 7]
        expect: {safe_range: 15, runs: 0, outs: 1}
        also:
          - {answers: [send, throw, 16, 6], expect: {runs: 1}}
          - {answers: [send, throw, 14], expect: {runs: 1}}
          - {answers: [send, throw, 17], expect: {outs: 1}}

  - id: SADV-07
    title: Robbing a home run
    text: >-
      On a split between a home run and a fly, diamonds included, the last home-run number tests the outfielder on the
      batter's pull side, and the first fly number the center fielder. It is a home run to 3, 7, 11, 15 or 19, by his range.
      Nobody climbs a wall of more than ten feet, or for a ball that W power keeps in the park.
    define:
      high_wall: park.high_wall
      wall_in_play: homer_or_fly && !high_wall && !(weak && (diamond || pitchers_card))
    hooks:
      - at: split
        when: roll == split && wall_in_play
        chance: 4 * pull.range - 1
        then: nothing
        else: {result: flyB(pull), say: "{pull} goes over the wall and brings it back"}
      - at: split
        when: roll == split + 1 && wall_in_play
        chance: 4 * cf.range - 1
        then: {result: homerun(cf), say: "{cf} leaps, and it is just over his glove"}
        else: {result: flyB(cf)}
    examples:
      - given: {lf: {range: 1}, cf: {range: 2}}
        reading: HOMERUN 1-10 fly(lf)B 11-20
        answers: [10, 4]
        expect: {outs: 1, says: brings it back}
        also:
          - {answers: [10, 3], expect: {runs: 1}}
          - {answers: [11, 7], expect: {runs: 1}}
          - {answers: [11, 8], expect: {outs: 1}}
          - {answers: [9], expect: {runs: 1}}
          - {given: {park: {high_wall: true}}, answers: [10], expect: {runs: 1}}
          - {given: {batter: {weak: true}, pitchers_card: true}, reading: N-HR 1-10 fly(lf)B 11-20, answers: [11], expect: {outs: 1}}
          - {given: {batter: {weak: true}}, reading: "#HOMERUN", answers: [10], expect: {play: single}}

  - id: SADV-08
    title: X chances on two rolls
    text: >-
      A d20 against range and 3d6 against the e-rating are read together, so a hit can come with an error. Four of an
      infielder's outs get by him for a single when he is in or holding a runner. A 5 on the 3d6 is a rare play.
    reading: The error chart gives a fielder as many errors in 6,000 plate appearances as his e-rating.
    define:
      fielder_drawn: fielder_in || fielder_holding
    set:
      fielding.always_check: true
      fielding.range:
        by: position
        then:
          p:
            by: fielder.range
            then:
              1: {roll: d20, then: {1-7: gbC, 8-9: gbB, 10-20: gbA}}
              2: {roll: d20, then: {1-2: single*, 3-9: gbC, 10-12: gbB, 13-20: gbA}}
              3: {roll: d20, then: {1-3: single*, 4-12: gbC, 13-16: gbB, 17-20: gbA}}
              4: {roll: d20, then: {1-4: single*, 5-13: gbC, 14-18: gbB, 19-20: gbA}}
              5: {roll: d20, then: {1-6: single*, 7-14: gbC, 15-19: gbB, 20: gbA}}
          c:
            by: fielder.range
            then:
              1: {roll: d20, then: {1: &in_the_dirt {chance: "runners > 0 ? pitcher.wild_pitch : 0", then: passed_ball, else: foulout}, 2-4: gbC, 5-7: gbB, 8-9: gbA, 10-14: popout, 15-20: foulout}}
              2: {roll: d20, then: {1: single*, 2: &dribbler {chance: batter.running, then: single*, else: gbC}, 3-4: *in_the_dirt, 5-7: gbC, 8-10: gbB, 11: gbA, 12-15: popout, 16-20: foulout}}
              3: {roll: d20, then: {1-2: single*, 3-4: *dribbler, 5-7: *in_the_dirt, 8-10: gbC, 11-13: gbB, 14-16: popout, 17-20: foulout}}
              4: {roll: d20, then: {1-3: single*, 4-7: *dribbler, 8-11: *in_the_dirt, 12-14: gbC, 15-17: gbB, 18: popout, 19-20: foulout}}
              5: {roll: d20, then: {1-4: single*, 5-10: *dribbler, 11-14: *in_the_dirt, 15-17: gbC, 18-20: gbB}}
          1b,2b,3b,ss:
            by: fielder.range
            then:
              1: {roll: d20, then: {1: &near_c {when: fielder_drawn, then: single**, else: gbC}, 2-3: &near_b {when: fielder_drawn, then: single**, else: gbB}, 4: gbB, 5: &near_a {when: fielder_drawn, then: single**, else: gbA}, 6-20: gbA}}
              2: {roll: d20, then: {1-2: single*, 3-5: *near_c, 6: *near_b, 7-9: gbB, 10-20: gbA}}
              3: {roll: d20, then: {1-2: single**, 3-4: single*, 5-8: *near_c, 9: gbC, 10-14: gbB, 15-20: gbA}}
              4: {roll: d20, then: {1-4: single**, 5-6: single*, 7-10: *near_c, 11-13: gbC, 14-16: gbB, 17-20: gbA}}
              5: {roll: d20, then: {1-6: single**, 7-8: single*, 9-12: *near_c, 13-17: gbC, 18-19: gbB, 20: gbA}}
          lf,cf,rf,dh,none:
            by: fielder.range
            then:
              1: {roll: d20, then: {1: flyA, 2-13: flyB, 14-20: flyC}}
              2: {roll: d20, then: {1: double**, 2-3: single**, 4: flyA, 5-15: flyB, 16-20: flyC}}
              3: {roll: d20, then: {1: double***, 2-3: double**, 4-6: single**, 7-8: flyA, 9-16: flyB, 17-20: flyC}}
              4: {roll: d20, then: {1: triple, 2: double***, 3-4: double**, 5-11: single**, 12-13: flyA, 14-18: flyB, 19-20: flyC}}
              5: {roll: d20, then: {1-2: triple, 3-4: double***, 5-7: double**, 8-15: single**, 16-18: flyA, 19: flyB, 20: flyC}}
      # The column is the chances in 216 of an error.
      fielding.error:
        by: (fielder.e * 7776 + 500 * x_chances) / (1000 * x_chances)
        then:
          0: {roll: 3d6, then: {5: rare}, else: none}
          1: {roll: 3d6, then: {5: rare, 18: error}, else: none}
          2: {roll: 3d6, then: {5: rare, "3,18": error}, else: none}
          3: {roll: 3d6, then: {5: rare, 17: error}, else: none}
          4: {roll: 3d6, then: {5: rare, 17-18: error}, else: none}
          5: {roll: 3d6, then: {5: rare, "3,17-18": error}, else: none}
          6: {roll: 3d6, then: {5: rare, 16: error}, else: none}
          7: {roll: 3d6, then: {5: rare, "16,18": error}, else: none}
          8: {roll: 3d6, then: {5: rare, "3-4,17-18": error}, else: none}
          9: {roll: 3d6, then: {5: rare, 16-17: error}, else: none}
          10: {roll: 3d6, then: {5: rare, 15: error}, else: none}
          11: {roll: 3d6, then: {5: rare, "15,18": error}, else: none}
          12: {roll: 3d6, then: {5: rare, "4,16-17": error}, else: none}
          13-15: {roll: 3d6, then: {5: rare, "15,17-18": error}, else: none}
          16-18: {roll: 3d6, then: {5: rare, "15-16,18": error}, else: none}
          19-21: {roll: 3d6, then: {5: rare, 15-18: error}, else: none}
          22-24: {roll: 3d6, then: {5: rare, "4,15-18": error}, else: none}
          25-27: {roll: 3d6, then: {5: rare, "12,18": error}, else: none}
          28-30: {roll: 3d6, then: {5: rare, "12,17-18": error}, else: none}
          31-33: {roll: 3d6, then: {5: rare, "14-16,18": error}, else: none}
          34-36: {roll: 3d6, then: {5: rare, 14-18: error}, else: none}
          37-39: {roll: 3d6, then: {5: rare, "4,14-18": error}, else: none}
          40-42: {roll: 3d6, then: {5: rare, "12,15-16": error}, else: none}
          43-45: {roll: 3d6, then: {5: rare, "12,15-17": error}, else: none}
          46-48: {roll: 3d6, then: {5: rare, "12-13,18": error}, else: none}
          49-51: {roll: 3d6, then: {5: rare, "9,12": error}, else: none}
          52-58: {roll: 3d6, then: {5: rare, 13-17: error}, else: none}
          59-65: {roll: 3d6, then: {5: rare, "11-12,15": error}, else: none}
          66-72: {roll: 3d6, then: {5: rare, "10-11,14": error}, else: none}
          73-79: {roll: 3d6, then: {5: rare, "11-13,17": error}, else: none}
          80-86: {roll: 3d6, then: {5: rare, "11-13,15": error}, else: none}
          87-93: {roll: 3d6, then: {5: rare, "10-11,13-14": error}, else: none}
          94-100: {roll: 3d6, then: {5: rare, "7-8,12-14": error}, else: none}
          101-115: {roll: 3d6, then: {5: rare, 11-18: error}, else: none}
          116-130: {roll: 3d6, then: {5: rare, "9,11-15": error}, else: none}
          131-145: {roll: 3d6, then: {5: rare, "9-12,14-17": error}, else: none}
          146-160: {roll: 3d6, then: {5: rare, "9-15,17": error}, else: none}
          161-175: {roll: 3d6, then: {5: rare, "7-9,11-17": error}, else: none}
          176-190: {roll: 3d6, then: {5: rare, "4,8-17": error}, else: none}
          191-205: {roll: 3d6, then: {5: rare, "4,7-17": error}, else: none}
      fielding.bases_after_hit:
        by: result
        then:
          single*,single**: min(error_bases, 2)
          double**: "error_bases == 3 ? 2 : 1"
        else: error_bases
      fielding.rare:
        when: position == 'c'
        then: {by: result, then: {"popout,foulout": single*, "gbA,gbB,gbC": catcher_interferes}, else: wild_pitch}
        else:
          by: result
          then:
            single*: hits_runner
            single**: overruns
            gbA: runner_interferes
            gbB,gbC: deflection
            double**: hidden_ball
            double***: collision
            triple: inside_the_park
            flyA: tag_two_bases
            flyB: leaves_early
            flyC: doubled_off
          else: nothing
    examples:
      - given: {ss: {range: 2, e: 16}}
        reading: GB(ss)X
        answers: [3, 10]
        expect: {play: groundout}
        also:
          - {given: {third: {}, depth: infield_in}, expect: {play: single}}
          - {name: an error, answers: [3, 15, 1], expect: {play: reached_on_error, bases: first}}
          - {name: a hit and an error, answers: [1, 15, 1], expect: {play: single, errors: 1, bases: second}}
          - {name: the ball hits the runner, given: {first: {}}, answers: [1, 5], expect: {play: single, outs: 1, bases: first}}

  - id: SADV-09
    title: Ballparks
    text: >-
      A diamond is a home run within the park's number for the batter's side, and otherwise a fly B; for W power the home run
      is a single that moves the runners two bases. A triangle is a single within the park's singles number, and otherwise a lineout.
    set:
      park.diamond.used: true
      park.diamond.range.park: park.homers
      park.diamond.range.weather: clamp(park.homers + weather, 1, 19) - clamp(park.homers, 1, 19)
      park.triangle.used: true
      park.triangle.range.park: park.singles
      park.triangle.range.weather: clamp(park.singles + weather, 1, 19) - clamp(park.singles, 1, 19)
    examples:
      - name: a diamond
        given: {park: {homers: [15, 5]}}
        reading: "#HOMERUN"
        answers: [12]
        expect: {play: flyout}
        also:
          - {given: {batter: {bats: L}}, expect: {play: home_run}}
          - {given: {batter: {bats: L, weak: true}}, expect: {play: single}}
      - name: a triangle
        given: {park: {singles: 8}}
        reading: ">SINGLE*"
        answers: [9]
        expect: {play: lineout}
        also:
          - {answers: [8], expect: {play: single}}
          - {given: {weather: 3}, answers: [11], expect: {play: single}}
          - {given: {weather: 3, park: {singles: 18}}, answers: [20], expect: {play: lineout}}

  - id: SADV-10
    title: Weather
    text: >-
      Before the lineups are chosen, a d20 gives an open park bad weather (1-5), which takes 3 off its numbers, or good (16-20),
      which adds 3. They stay within 1 to 19.
    reading: The chart is our own.
    set:
      weather.chart: {when: park.roofed, then: 0, else: {roll: d20, then: {1-5: -3, 6-15: 0, 16-20: 3}}}
    examples:
      - given: {pregame: true}
        answers: [5]
        expect: {weather: -3}
        also:
          - {answers: [6], expect: {weather: 0}}
          - {answers: [16], expect: {weather: 3}}
          - {given: {park: {roofed: true}}, answers: [], expect: {weather: 0}}

  - id: SADV-11
    title: The clutch
    text: >-
      With two out and a runner on second or third, an out with a clutch mark is a single that moves the runners two bases,
      and a hit with one is an out.
    hooks:
      - at: mark
        when: clutch && outs == 2 && (on_second || on_third)
        then: {when: hit, then: {result: popout}, else: {result: single**}}
    examples:
      - given: {outs: 2, second: {}}
        reading: $gb(ss)A
        expect: {play: single, runs: 1}
        also:
          - {reading: $SINGLE**, expect: {play: popout}}
          - {given: {outs: 1}, expect: {play: groundout}}
          - {given: {second: none, first: {}}, expect: {play: groundout}}

  - id: SADV-12
    title: Closers
    text: >-
      A reliever is closing once he has a lead in the last inning or later with the tying run on base or at bat. His closer
      rating is the outs that he can get safely, counted from when he came in. After them, one hit or unintentional walk
      tires him. A pitcher rated N is tired at once.
    counters:
      closing: {per: game}
    hooks:
      - at: [batter_up, relieve]
        when: last_inning && defence_lead > 0 && defence_lead <= runners + 1 && !pitcher.started
        count: pitcher.closing
        to: 1
      - at: after_play
        when: pitcher.closing > 0 && play >= 'single' && play <= 'walk' && pitcher.outs_recorded - play_outs >= pitcher.closer
        tire: pitcher
    limits:
      - {if: closing > 0 && closer < 0, then: tired, reason: "{pitcher} is not rated to close"}
    examples:
      - given: {inning: 9, defence_runs: 1, bench: {stopper: {role: reliever, closer: 1}}}
        answers: [relieve stopper, WALK, {pitcher.tired: false}, strikeout, SINGLE*]
        expect: {pitcher.tired: true}
        also:
          - {given: {inning: 8}, expect: {pitcher.tired: false}}
          - {given: {defence_runs: 4}, expect: {pitcher.tired: false}}
          - {name: rated N, given: {bench: {stopper: {role: reliever, closer: -1}}}, answers: [relieve stopper], expect: {pitcher.tired: true}}
