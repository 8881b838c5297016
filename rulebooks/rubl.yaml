version: 1
name: RUBL
about: Super Advanced with the Advanced fielding chart, starters who stay, and its own reading of holds and depth.
extends: super-advanced

clauses:
  - id: RUBL-BASE
    title: What the league's text leaves unsaid
    text: The pre-pitch roll, pickoffs and robbed home runs stay. Runs alone tire nobody, and the base game's rest for relievers is off.
    reading: Our defaults, not the league's rules.
    replaces: [ADV-16, ADV-20]
    examples:
      - answers: [homerun x5]
        expect: {runs: 5, pitcher.tired: false}

  - id: RUBL-01
    title: The Advanced fielding chart
    text: An X chance is a d20 against range. Only a roll inside the error band goes on to 2d6.
    replaces: [SADV-08]
    examples:
      - reading: GB(ss)X
        answers: [1]
        expect: {play: single}
        also:
          - {answers: [20, 9, 1], expect: {play: reached_on_error}}
          - {answers: [20, 8], expect: {play: groundout}}

  - id: RUBL-02
    title: No closers, no clutch, no blocking the plate
    text: None of the three rules is used.
    replaces: [SADV-06, SADV-11, SADV-12]
    examples:
      - name: the last safe number at home is simply safe
        given: {second: {running: 14}}
        reading: SINGLE(cf)
        answers: [send, throw, 14]
        expect: {safe_range: 14, runs: 1}
        also:
          - {answers: [send, throw, 15], expect: {runs: 0, outs: 1}}
      - name: a clutch mark changes nothing
        given: {outs: 2, second: {}}
        reading: $popout(2b)
        expect: {play: popout}
      - name: anyone can close
        given: {inning: 9, defence_runs: 1, pitcher: {role: reliever, closer: 0}}
        reading: SINGLE*
        expect: {pitcher.tired: false}
        also:
          - {reading: none, answers: [strikeout, SINGLE*], expect: {pitcher.tired: false}}

  - id: RUBL-03
    title: A starter stays five innings
    text: A starter who is not hurt stays until he has 15 outs, unless the man who could be his fourth run is on base or at bat.
    reading: The text doesn't cover the fifth inning itself; we have him finish it.
    define:
      possible_runs: "runs_allowed + (at_home != bottom ? runners : 0) + 1"
    limits:
      - at: leave
        if: position == 'p' && started && outs_recorded < 15 && possible_runs < 4
        then: forbid
        reason: "A starter stays 5 innings unless the fourth run is on base or at bat, and {player} has {outs_recorded} of his 15 outs with {runs_allowed} in"
    examples:
      - given: {inning: 3, offence_runs: 2}
        expect: {refused: relieve reliever, says: 6 of his 15 outs}
        also:
          - {given: {first: {}}, expect: {allowed: relieve reliever}}
          - {given: {offence_runs: 3}, expect: {allowed: relieve reliever}}
          - {given: {inning: 5, outs: 2}, expect: {refused: relieve reliever}}
          - {given: {inning: 6}, expect: {allowed: relieve reliever}}
          - {given: {pitcher: {hurt: true}}, expect: {allowed: relieve reliever}}

  - id: RUBL-04
    title: Ten innings at most
    text: A starter leaves when he has 30 outs.
    limits:
      - {who: started, count: outs_recorded, max: 30, then: must_leave, reason: "{pitcher} has gone ten innings"}
    examples:
      - given: {inning: 10, outs: 1}
        answers: [strikeout, {allowed: ready}, strikeout x4]
        expect: {inning: 11, refused: ready, allowed: relieve reliever}

  - id: RUBL-05
    title: Six innings for POW 4
    text: A starter or a swingman with a point of weakness of 4 may start, and leaves when he has 18 outs.
    reading: The text says nothing of lower ratings, so we give them the same limit.
    limits:
      - {if: started && outs_recorded >= 18 && starter_pow <= 4, then: must_leave, reason: "{pitcher} has gone his six innings"}
    examples:
      - given: {inning: 6, outs: 2, pitcher: {starter_pow: 4}}
        answers: [strikeout x4]
        expect: {refused: ready}
        also:
          - {given: {pitcher: {starter_pow: 5}}, expect: {allowed: ready}}

  - id: RUBL-06
    title: The point of weakness
    text: >-
      From his POW inning on, three hits or unintentional walks in an inning tire a pitcher, and so do four in two innings running.
      Hit batters, errors, intentional walks and anything before that inning don't count.
    restates: true
    examples:
      - given: {inning: 6, pitcher: {starter_pow: 6}}
        answers: [SINGLE*, walk, {pitcher.tired: false}, SINGLE*]
        expect: {pitcher.tired: true}
        also:
          - {answers: [SINGLE*, hbp, intentional_walk, GB(ss)X, 20, 9, 1, walk], expect: {pitcher.tired: false}}
          - {answers: [walk x2, strikeout x6, walk x2], expect: {pitcher.tired: true}}
          - {given: {inning: 5}, answers: [walk x3, strikeout x6, walk x2], expect: {pitcher.tired: false}}

  - id: RUBL-07
    title: A reliever's first three outs
    text: >-
      Nothing counts against a reliever with POW 1 or 2 until he has three outs. After that, three hits or unintentional walks
      within a block of three outs tire him.
    reading: A reliever with POW 3 or more goes by his POW inning.
    define:
      weak_from: "started ? pow : max(pow, 2)"
    examples:
      - given: {inning: 7, pitcher: {role: reliever, relief_pow: 1}}
        answers: [SINGLE* x3]
        expect: {pitcher.tired: false}
        also:
          - {given: {pitcher: {outs_recorded: 3}}, expect: {pitcher.tired: true}}
          - {given: {pitcher: {outs_recorded: 3, relief_pow: 3}}, expect: {pitcher.tired: false}}

  - id: RUBL-08
    title: A reliever's limit
    text: A reliever can go two innings past his POW without tiring, and no further.
    restates: true
    examples:
      - given: {inning: 7, outs: 1, pitcher: {role: reliever, relief_pow: 1, outs_recorded: 8}}
        answers: [{pitcher.tired: false}, strikeout]
        expect: {pitcher.tired: true}

  - id: RUBL-09
    title: Dots
    text: >-
      Once a pitcher is tired, his dotted outs become singles that move the runners two bases. He never gets over it, except under
      RUBL-10.
    restates: true
    examples:
      - given: {inning: 6, pitcher: {tired: true}}
        answers: [strikeout x12, ~popout(ss)]
        expect: {inning: 8, play: single}
        also:
          - {given: {pitcher: {tired: false}}, expect: {play: popout}}

  - id: RUBL-10
    title: Out of relievers
    text: >-
      A starter may relieve only when every rested reliever has been used, and only if he is rested himself. He has POW 3, and is
      tired for his first three batters. A position player may pitch, on his own chart, only when no rested pitcher is left.
    reading: The text gives the starter both two tired outs and three tired batters. We take the batters.
    limits:
      - {at: relieve, if: "!relieves && bench(relieves && rest_owed == 0) > 0", then: forbid, reason: There is still a reliever in the bullpen}
      - {at: relieve, if: role == 'starter' && rest_owed > 0, then: forbid, reason: "{player} is not rested"}
      - {at: relieve, if: "!pitches && bench(pitches && rest_owed == 0) > 0", then: forbid, reason: There is still a rested pitcher}
      - {if: role == 'starter' && !started && batters_faced < 3, then: tired_while, reason: "{pitcher} is a starter, and needs three batters to get loose"}
    examples:
      - given: {inning: 7, bench: {reliever: {role: reliever}, ace: {role: starter}, sub: {}}}
        expect: {allowed: relieve reliever, refused: [relieve ace, relieve sub]}
        also:
          - given: {bench: {ace: {role: starter}, weary: {role: starter, rest_owed: 1}, sub: {}}}
            answers: [{refused: [relieve weary, relieve sub]}, relieve ace, walk x2, {pitcher.tired: true, pitcher.pow: 3}, strikeout]
            expect: {pitcher.tired: false}
          - {given: {bench: {weary: {role: starter, rest_owed: 1}, sub: {}}}, expect: {allowed: relieve sub}}

  - id: RUBL-11
    title: A two-way starter
    text: A pitcher with a batting card of his own may start as pitcher and DH at once, and keeps batting after he is relieved.
    restates: true
    examples:
      - given: {pregame: true, park: {roofed: true}, pitcher: {hits: true}}
        answers: [lineup, lineup pitcher dh, homerun x3, relieve reliever]
        expect: {pitcher.started: false, "pitcher.lineup(started && playing == 'dh')": 1}
        also:
          - {given: {pitcher: {hits: false}}, answers: [], expect: {refused: lineup pitcher dh}}

  - id: RUBL-12
    title: A rated man at every position
    text: A team starts a game with a rated player at each position.
    limits:
      - {at: start, if: "!rated", then: forbid, reason: "{player} is not rated at {position}"}
    examples:
      - given: {pregame: true, park: {roofed: true}, bench: {backup: {plays: "c-3(0)e5,T-5(pb-5)"}, fourth: {plays: lf-3(0)e5}}}
        expect: {allowed: lineup backup c, refused: lineup fourth c}

  - id: RUBL-13
    title: Filling in
    text: >-
      When an injury leaves nobody rated for a position, a man from the bench plays it at range 5, the worst e-rating and a +5 arm.
      He stays there: he can't be moved, batted for or run for.
    reading: >-
      The text's e99 is on no chart, so we use the position's worst. A rated man who is playing elsewhere must move over, and
      need not move back to fill the place that he left.
    define:
      in_other_field: false
    set:
      lineup.move_over: true
    limits:
      - at: take_field
        if: "!rated && (!outgoing.must_leave || teammates(rated && !just_moved && !must_leave && !out_of_position) > 0)"
        then: forbid
        reason: "{player} is not rated at {position}"
      - {at: [leave, shift], if: out_of_position && position != 'p', then: forbid, reason: "{player} is filling in, and stays at {position}"}
    examples:
      - given: {cf: {hurt: true}, bench: {corner: {plays: rf-2(-2)e5}, other: {plays: 1b-3e5}}}
        answers: [take_field corner cf]
        expect: {cf.range: 5, cf.e: 25, cf.arm: 5, refused: [take_field corner rf, take_field other cf]}
        also:
          - given: {bench: {corner: {plays: rf-2(-2)e5}, sub: {}}}
            answers: []
            expect: {allowed: take_field sub cf, refused: take_field corner cf}
      - name: a rated man moves over, and the bench fills in for him
        given: {cf: {hurt: true}, lf: {plays: "lf-3(0)e5 cf-3(0)e5"}, bench: {other: {plays: 1b-3e5}}}
        answers: [{refused: take_field other cf}, take_field lf cf, take_field other lf]
        expect: {lf.range: 5, cf.range: 3}
      - given: {batter: {playing: ss, plays: 1b-3e5}, first: {plays: dh}}
        expect: {refused: [pinch_hit sub, pinch_run sub first]}
        also:
          - {given: {batter: {plays: ss-3e5}}, expect: {allowed: pinch_hit sub}}

  - id: RUBL-14
    title: Replacing a hurt batter
    text: A hurt batter who is on base is replaced at once. Otherwise he is replaced when his side takes the field, or a DH when he is next due.
    restates: true
    examples:
      - reading: hbp plus injury
        answers: [8]
        expect: {refused: swing, allowed: pinch_run sub first}
        also:
          - reading: strikeout plus injury
            answers: [8, strikeout x2]
            expect: {bottom: true, refused: ready, allowed: take_field sub rf}
          - given: {batter: {playing: dh}}
            reading: strikeout plus injury
            answers: [8, strikeout x2, {allowed: ready}, strikeout x15]
            expect: {inning: 4, refused: swing, allowed: pinch_hit sub}

  - id: RUBL-15
    title: Stealing second
    text: The arm and the hold together are kept within 5 either way. Being held then costs 2 with a lead, and 4 without.
    restates: true
    examples:
      - given: {first: {steal: 2-6/11 (19-14), held: true}, catcher: {arm: -4}, pitcher: {hold: -3}}
        expect: {odds: {lead first: 12, steal first: 5}}
        also:
          - {given: {first: {held: false}}, expect: {odds: {lead first: 14, steal first: 9}}}

  - id: RUBL-16
    title: The lead
    text: >-
      A runner with an asterisk has his lead unless he is held. One who rolls his lead goes at once; one who doesn't may go later on
      his second number. On the number after the slash he is picked off.
    reading: >-
      The text's "-4" after a failed lead is the held penalty, taken once and only when held. The out is scored as a pickoff; set
      `steal.lead.out_is_pickoff` to false for a caught stealing.
    set:
      steal.lead.out_is_pickoff: true
    examples:
      - given: {first: {steal: "*2-6/11 (19-14)", held: true}}
        answers: [lead first, 11]
        expect: {outs: 1, play: pickoff}
        also:
          - {answers: [lead first, 6, throw, 17], expect: {safe_range: 17, bases: second}}
          - {answers: [lead first, 7], expect: {bases: first, allowed: swing, odds: {steal first: 10}}}
          - {given: {first: {held: false}}, answers: [], expect: {odds: {steal first: 19}}}

  - id: RUBL-17
    title: The throw on a steal
    text: The defence need not throw. If it does, a roll of 1 to 3 is checked against the catcher's T for an error and another base.
    restates: true
    examples:
      - given: {first: {}, catcher: {throwing: 7}}
        answers: [steal first, throw, 2, 7]
        expect: {bases: third, errors: 1}
        also:
          - {answers: [steal first, throw, 2, 8], expect: {bases: second, errors: 0}}
          - {answers: [steal first, concede], expect: {bases: second}}

  - id: RUBL-18
    title: The double steal
    text: >-
      The front runner must get his lead, and goes on his second number. The trailer goes on his first, and is not held.
      The defence throws at one of them, or at neither.
    restates: true
    examples:
      - given: {first: {steal: 2-6/11 (17-12), held: true}, second: {steal: 2-6/11 (19-14)}}
        answers: [lead second, 6, send, second, 18]
        expect: {safe_range: 17, bases: third, outs: 1}
        also:
          - {answers: [lead second, 6, send, third, 15], expect: {safe_range: 14, bases: second, outs: 1}}
          - {answers: [lead second, 6, send, concede], expect: {bases: second_third}}

  - id: RUBL-19
    title: Stealing third
    text: It takes a rolled lead, asterisk or not. The range is the second number plus the battery, 4 less if held.
    restates: true
    examples:
      - given: {second: {steal: "*2-6/11 (19-14)", held: true}, pitcher: {hold: 1}, catcher: {arm: -2}}
        expect: {odds: {lead second: 9}, refused: steal second}
        also:
          - {given: {second: {held: false}}, answers: [lead second, 7], expect: {refused: [steal second, lead second]}}

  - id: RUBL-20
    title: Stealing home
    text: It takes a rolled lead. The range is the second number less 9, 4 less again if held, and the battery doesn't count.
    restates: true
    examples:
      - given: {third: {steal: "*2-6/11 (19-14)"}, catcher: {arm: -4}}
        expect: {odds: {lead third: 5}, refused: steal third}
        also:
          - {given: {third: {held: true}}, expect: {odds: {lead third: 1}}}

  - id: RUBL-21
    title: A hold opens every hole
    text: >-
      A runner stays held for the inning, unless he advances or is released. While anyone is held, any grounder marked + is a single
      that moves the runners two bases, wherever it is hit.
    reading: We take "wherever" as meant. Set `grounder.plus.holding` to fielder_holding to open only the holders' holes.
    set:
      grounder.plus.holding: anyone_held
    examples:
      - given: {first: {held: true}}
        answers: [strikeout, gb(3b)A+]
        expect: {play: single, bases: first_third, anyone_held: false}
        also:
          - {answers: [release first, gb(3b)A+], expect: {outs: 2}}

  - id: RUBL-22
    title: A second try for a lead
    text: A runner who has failed gets another roll if he is released, or if a reliever comes in whose hold is worse.
    reading: A worse hold is a higher number.
    replaces: [SADV-03]
    counters:
      held_when_he_tried: {per: situation}
      hold_that_he_tried: {per: situation}
    hooks:
      - {at: no_lead, then: [{count: held_when_he_tried, to: "held ? 1 : 0"}, {count: hold_that_he_tried, to: pitcher.hold}]}
    limits:
      - at: lead
        if: tried_lead && (held || held_when_he_tried == 0) && pitcher.hold <= hold_that_he_tried
        then: forbid
        reason: "{runner} has already tried for his lead"
    examples:
      - given:
          inning: 7
          first: {held: true}
          pitcher: {hold: -2}
          bench: {slow: {role: reliever, hold: 1}, quick: {role: reliever, hold: -2}}
        answers: [lead first, 7, {refused: lead first}, release first]
        expect: {allowed: lead first}
        also:
          - {answers: [lead first, 7, relieve slow], expect: {allowed: lead first}}
          - {answers: [lead first, 7, relieve quick], expect: {refused: lead first}}

  - id: RUBL-23
    title: A strikeout on the hit and run
    text: For a grade A or B, a strikeout on the pitcher's card is a gb C on 1-10 and a missed pitch on 11-20.
    reading: The grade is taken after modifiers. For a lower one the strikeout stands, which is our default.
    hooks:
      - at: pitchers_card
        when: tactic == 'hit_and_run' && result == 'strikeout' && grade in ['A', 'B']
        roll: d20
        then: {1-10: {result: gb(2b)C}, 11-20: {result: missed_pitch}}
    examples:
      - given: {first: {}, batter: {hit_and_run: B}}
        answers: [hit_and_run, 7, strikeout, 10]
        expect: {play: groundout, bases: second}
        also:
          - {answers: [hit_and_run, 7, strikeout, 11, throw, 10], expect: {play: steal, outs: 0}}
          - {given: {batter: {hit_and_run: C}}, answers: [hit_and_run, 7, strikeout], expect: {play: strikeout}}
          - {given: {batter: {hit_and_run: C}, first: {held: true}}, expect: {play: groundout}}

  - id: RUBL-24
    title: A missed pitch
    text: >-
      The runners go with no roll for a lead, on their second numbers. To second, the battery is added, and being held costs 2.
      To third, 9 comes off and the battery is added, but the two together are from -9 to -4. The defence picks its man.
    reading: Being held costs 2 here and 4 on other steals, as written. To third, a good battery adds nothing to the 9.
    set:
      hit_and_run.steal.safe.held: "held && target == 'second' ? -2 : 0"
      hit_and_run.steal.safe.battery: "target == 'second' ? battery : clamp(battery - 9, -9, -4)"
    examples:
      - given: {first: {steal: 2-6/11 (19-14)}, second: {steal: 2-6/11 (19-14)}, catcher: {arm: 2}}
        answers: [hit_and_run, 3, third, 7]
        expect: {safe_range: 7, bases: second_third}
        also:
          - {answers: [hit_and_run, 3, second, 17], expect: {safe_range: 16, bases: third}}
          - {given: {catcher: {arm: -3}}, answers: [hit_and_run, 3, third, 6], expect: {safe_range: 5, outs: 1}}
          - {given: {first: {held: true}}, answers: [hit_and_run, 9, second, 14], expect: {safe_range: 14}}

  - id: RUBL-25
    title: Playing in
    text: >-
      The infield or the corners may come in at any time. Either costs a bunter one grade, even with the bases loaded, and makes any
      grounder marked + a single that moves the runners two bases.
    reading: A + counts wherever it is hit, as written. Set `grounder.plus.drawn_in` to fielder_in for only the men who are in.
    set:
      bunt.grade.playing_in: "depth == 'back' ? 0 : 1"
      grounder.plus.drawn_in: depth != 'back'
    examples:
      - given: {depth: corners_in, first: {}}
        reading: gb(ss)A+
        expect: {play: single}
        also:
          - {given: {depth: back}, expect: {outs: 2}}
      - given: {depth: corners_in, first: {}, second: {}, third: {}, batter: {bunting: B}}
        expect: {odds: {bunt: C}}
        also:
          - {given: {depth: back}, expect: {odds: {bunt: B}}}

  - id: RUBL-26
    title: The pitcher and the catcher
    text: >-
      A runner on third brings them both in, whatever the infield does. With first and third, though, they play where the shortstop
      does.
    define:
      battery_in: "!on_third ? depth != 'back' : bases != 'first_third' || depth == 'infield_in'"
    examples:
      - given: {third: {}}
        reading: gb(p)A
        expect: {play: fielders_choice, bases: first}
        also:
          - {given: {first: {}, depth: corners_in}, expect: {outs: 2, runs: 1}}

  - id: RUBL-27
    title: Holds and depth
    text: Nobody is held with the infield in, and only a runner on first with the corners in.
    limits:
      - at: hold
        if: depth == 'infield_in' || depth == 'corners_in' && from != 'first'
        then: forbid
        reason: Nobody can hold him at this depth
    examples:
      - given: {first: {}, second: {}, depth: corners_in}
        expect: {allowed: hold first, refused: hold second}
        also:
          - {given: {depth: infield_in}, expect: {refused: [hold first, hold second]}}
          - {given: {depth: back}, answers: [hold first, hold second, infield_in], expect: {anyone_held: false}}

  - id: RUBL-28
    title: Outfield in
    text: >-
      The outfield may come in whenever there is a runner on third and fewer than two out. A fly B is then a single that moves the
      runners two bases, and a fly B? costs the runner 7. Flies A and C stand.
    reading: The 7 takes the place of the usual 2 in his favour. The deeper fly A is not a hit, as written; change `drops_in` to make it one.
    define:
      outfield_may_come_in: on_third && outs < 2
      drops_in: result == 'flyB'
    examples:
      - given: {third: {running: 15}}
        answers: [outfield_in, "fly(cf)B?", send, throw, 8]
        expect: {safe_range: 8, runs: 1}
        also:
          - {answers: [outfield_in, fly(cf)B], expect: {play: single}}
          - {answers: [outfield_in, fly(cf)A], expect: {play: flyout, runs: 1}}
          - {given: {outs: 2}, answers: [], expect: {refused: outfield_in}}

  - id: RUBL-29
    title: Diamonds and triangles
    text: >-
      A diamond within the park's number for the batter's side is a home run for N power, and a single that moves the runners two bases
      for W. A triangle cell that lists an alternate result uses it; any other rolls for the park single.
    reading: The text's "open triangle" is unclear. This keeps the park singles that the league rates.
    set:
      park.triangle.alternate: true
    examples:
      - given: {park: {homers: [12, 4]}, batter: {bats: L}}
        answers: ["#flyB", 10]
        expect: {play: home_run}
        also:
          - {given: {batter: {bats: R}}, expect: {play: flyout}}
          - {given: {batter: {weak: true}}, expect: {play: single}}
          - {answers: [">SINGLE* or popout(ss)"], expect: {play: popout}}
          - {answers: [">SINGLE*", 11], expect: {play: lineout}}

  - id: RUBL-30
    title: Weather
    text: A park that has weather rolls it before each game. It never moves the park's numbers by more than 4.
    reading: 20% is taken as 4 points of the die. The chart is our default.
    set:
      weather.chart: {when: park.roofed, then: 0, else: {roll: d20, then: {1-2: -4, 3-6: -2, 7-14: 0, 15-18: 2, 19-20: 4}}}
    examples:
      - given: {pregame: true}
        answers: [1, lineup x2, "#flyB", 9]
        expect: {weather: -4, says: for 1-6, play: flyout}
        also:
          - {answers: [20, lineup x2, "#flyB", 9], expect: {says: for 1-14, play: home_run}}
          - {given: {park: {roofed: true}}, answers: [], expect: {weather: 0}}

  - id: RUBL-31
    title: Tagging up from second
    text: A fly B to right lets a man on second go for third, at his running plus 2 plus the arm. Those behind him hold.
    reading: The text's "minus" the arm is a slip; its own table adds it. Only a 20 is out, as in the base game.
    restates: true
    examples:
      - given: {first: {}, second: {running: 13}, rf: {arm: -2}}
        reading: fly(rf)B
        answers: [send, throw, 13]
        expect: {safe_range: 13, bases: first_third}
        also:
          - {answers: [send, throw, 14], expect: {bases: first_second, outs: 1}}
          - {reading: fly(cf)B, answers: [], expect: {never_says: does he go}}

  - id: RUBL-32
    title: The extra base
    text: A runner who was held loses 2, and one who was not gains nothing. The arm, the field and two out count as in the base game.
    reading: The text's 2 on or off "the arm" in right and left goes on the safe range, for throws to third only.
    set:
      running.extra_base.safe.held: "held ? -2 : 0"
      running.extra_base.safe.not_held: 0
    examples:
      - given: {outs: 2, first: {running: 14, held: true}, lf: {arm: -1}}
        reading: SINGLE(lf)
        answers: [send, throw, 11]
        expect: {safe_range: 11, bases: first_third}
        also:
          - {given: {outs: 0, first: {held: false}}, reading: SINGLE(rf), expect: {safe_range: 16}}

  - id: RUBL-33
    title: The cut-off
    text: >-
      There are four calls, in turn. Does the lead runner go? Is there a throw? Do those behind him go? Which base is it to? Anyone who
      goes and is not thrown at moves up.
    restates: true
    examples:
      - given: {second: {}}
        reading: SINGLE(cf)
        answers: [send, throw, send, second, 20]
        expect: {runs: 1, outs: 1, bases: empty}
        also:
          - {answers: [send, throw, send, home, 20], expect: {runs: 0, outs: 1, bases: second}}
          - {answers: [send, concede], expect: {runs: 1, bases: first}}

  - id: RUBL-34
    title: The ranges on a cut-off
    text: >-
      The first trailer has the same modifiers as a lead runner, and loses 5 behind a throw home. A batter is never held, and gains
      nothing from two out. Any further trailer moves up with him.
    reading: The prose takes 5 from every trailer, and the table only behind a throw home. We follow the table.
    needs: [RUBL-32]
    restates: true
    examples:
      - name: open single, first and second
        given: {outs: 2, first: {}, second: {}}
        reading: SINGLE(rf)
        answers: [send, throw, send, third, 13]
        expect: {says: Safe on 1-16, safe_range: 13, runs: 1, bases: second_third}
        also:
          - {name: "open single, second", given: {first: none}, answers: [send, throw, send, second, 9], expect: {says: Safe on 1-16, safe_range: 9}}
          - {name: "open single, first", given: {second: none}, answers: [send, throw, send, second, 9], expect: {says: Safe on 1-18, safe_range: 14}}
          - {name: "open double, first", given: {second: none}, reading: DOUBLE(lf), answers: [send, throw, send, third, 7], expect: {says: Safe on 1-16, safe_range: 7}}
      - name: fly B?, second and third
        given: {second: {}, third: {}}
        reading: fly(rf)B?
        answers: [send, throw, send, third, 11]
        expect: {says: Safe on 1-16, safe_range: 11}
        also:
          - {name: "fly B?, first and third", given: {first: {}, second: none}, answers: [send, throw, send, second, 9], expect: {safe_range: 9}}
          - {name: "fly B, first and second", given: {first: {}, third: none}, reading: fly(rf)B, answers: [send, throw, 9], expect: {safe_range: 16, bases: first_third}}

  - id: RUBL-35
    title: Durable players
    text: Three games is the longest injury for a man who really batted 600 times.
    reading: The base game counts at-bats and walks. The league counts every plate appearance.
    set:
      injury.most_games.durable: "real_plate_appearances >= 600 && position == 'dh' ? 3 : 999"
    examples:
      - given: {batter: {real_plate_appearances: 600}}
        reading: strikeout plus injury
        answers: [20]
        expect: {misses: 3}
        also:
          - {given: {batter: {real_plate_appearances: 599}}, expect: {misses: 15}}

  - id: RUBL-36
    title: A two-way player's injury
    text: He is hurt in both roles. As a hitter with more than 502 plate appearances he misses 3 games at most, and as a pitcher up to 15.
    set:
      injury.most_games.two_way: "!(hits && pitches) ? 999 : position == 'p' ? 15 : real_plate_appearances > 502 ? 3 : 999"
    examples:
      - given: {batter: {playing: dh, role: starter, hits: true, real_plate_appearances: 503}}
        reading: strikeout plus injury
        answers: [20]
        expect: {misses: 3, misses_pitching: 15}
        also:
          - {given: {batter: {real_plate_appearances: 502}}, expect: {misses: 15, misses_pitching: 15}}
