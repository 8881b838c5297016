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
      steal.lead.out_is_pickoff to false for a caught stealing.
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
    reading: We take "wherever" as meant. Set grounder.plus.holding to fielder_holding to open only the holders' holes.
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
    reading: A + counts wherever it is hit, as written. Set grounder.plus.drawn_in to fielder_in for only the men who are in.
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
    reading: The 7 takes the place of the usual 2 in his favour. The deeper fly A is not a hit, as written; change drops_in to make it one.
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

  - id: RUBL-37
    title: 162 games, in two halves
    text: Each team plays 162 games, 81 of them at home, in two halves around an All-Star break. Series may be played in any order.
    reading: The dates, the three days of the break and who plays whom are our defaults. A league with its own schedule imports it.
    office:
      define:
        season_length: 162
      schedule:
        games: season_length
        home_games: season_length / 2
        opens: April 1
        closes: September 30
        phases:
          - {name: first half, break: 3}
          - {name: second half}
      examples:
        - {expect: {season_length: 162}}

  - id: RUBL-38
    title: Statistics within a week
    text: A series' statistics are due within a week of its end.
    reading: >-
      Games played here are in at once. A series played elsewhere is in when its sheets are typed and balance. Both managers answer for it.
      The text sets no penalty, so lateness is only shown.
    office:
      deadlines:
        statistics:
          title: Statistics for a series
          due: 7 days after a series ends
          who: "!team.computer"
          count: series_sheets_owed
          max: 0
          owes: "{deadline.short} of its games to come"

  - id: RUBL-39
    title: Draft day
    text: The draft is held on the second Friday of March. A manager may take part from afar.
    reading: The commissioner opens the draft room, and is warned if he does so before that day.
    office:
      drafts:
        annual: {date: second Friday of March}

  - id: RUBL-40
    title: Ties in the standings
    text: Of teams with the same record, the one with the better head-to-head record is ahead, and then the one with the better record in its division.
    reading: If they are still level, the higher d20 is ahead, and the roll is recorded.
    office:
      rankings:
        standings:
          by: [record, head_to_head, division_record, {toss: d20}]

  - id: RUBL-41
    title: Division playoffs
    text: >-
      Two qualifiers in a division play for it. Of three, the first has a bye while the second plays the third. Of four, the first plays
      the fourth and the second the third. The higher seed is Team A.
    reading: >-
      Our defaults: the top half of a division qualifies, from two to four teams; every series is a best of 7; Team A hosts games 1, 2, 6 and 7;
      days off follow games 2 and 5; and more than two division champions play down to two, paired by record.
    needs: [RUBL-42]
    office:
      define:
        division_qualifiers: clamp(team.division_size / 2, 2, 4)
      playoffs:
        qualify:
          - {top: division_qualifiers, of: division}
        best_of: 7
        hosts: 2-3-2
        off_after: [2, 5]
        rounds:
          - {name: Divisional Round, within: division, leave: 2}
          - {name: Divisional Championship Series, within: division, leave: 1}
          - {name: League Championship Series, leave: 2}
          - {name: World Series, home_field: world_series}
      examples:
        - {given: {team.division_size: 4}, expect: {division_qualifiers: 2}}
        - {given: {team.division_size: 6}, expect: {division_qualifiers: 3}}
        - {given: {team.division_size: 12}, expect: {division_qualifiers: 4}}

  - id: RUBL-42
    title: Team A in the World Series
    text: It is the team with the better record, then the better head-to-head record, then the higher roll of a d20.
    office:
      rankings:
        world_series:
          by: [record, head_to_head, {toss: d20}]

  - id: RUBL-43
    title: A park's numbers
    text: Each of a park's numbers is from 1 to 19. Left and right differ by 10 at most, for home runs and for singles.
    office:
      set:
        parks.adjustable: true
      limits:
        - {at: set_park, if: new_park.lowest < 1 || new_park.highest > 19, reason: "A park's numbers are from 1 to 19"}
        - at: set_park
          count: max(abs(new_park.homers_left - new_park.homers_right), abs(new_park.singles_left - new_park.singles_right))
          max: 10
          reason: Left and right may differ by 10 at most
      examples:
        - {at: set_park, given: {new_park.lowest: 5, new_park.highest: 15, new_park.homers_left: 15, new_park.homers_right: 5}, then: allow}
        - {at: set_park, given: {new_park.lowest: 4, new_park.highest: 15, new_park.singles_left: 4, new_park.singles_right: 15}, then: forbid}
        - {at: set_park, given: {new_park.lowest: 0, new_park.highest: 10}, then: forbid}
        - {at: set_park, given: {new_park.lowest: 10, new_park.highest: 20}, then: forbid}

  - id: RUBL-44
    title: Changing a park
    text: Once a year, between the World Series and the draft, a team may move each of its park's numbers by up to 4, and say whether it has weather.
    reading: 20% is taken as 4 points of the die, as in the text's own example.
    needs: [RUBL-45]
    office:
      limits:
        - at: set_park
          if: period in ['season', 'playoffs'] || draft_started
          reason: A park is changed between the World Series and the draft
        - {at: set_park, if: team.park_changes > 0, reason: "{team} have had this year's change"}
        - {at: set_park, if: "!free_hand", count: new_park.largest_step, max: 4, reason: No number may move by more than 4}
      examples:
        - {at: set_park, given: {period: winter, new_park.largest_step: 4}, then: allow}
        - {at: set_park, given: {period: winter, new_park.largest_step: 5}, then: forbid}
        - {at: set_park, given: {period: winter, team.park_changes: 1}, then: forbid}
        - {at: set_park, given: {period: season}, then: forbid}
        - {at: set_park, given: {period: preseason, draft_started: true}, then: forbid}

  - id: RUBL-45
    title: A new manager's park
    text: A new manager's first park is not held to that 4. From the next year it is.
    reading: It is his first off-season that counts, even if he took over in the middle of a season.
    office:
      define:
        free_hand: team.first_offseason
      examples:
        - {given: {team.first_offseason: true}, expect: {free_hand: true}}
        - {given: {team.first_offseason: false}, expect: {free_hand: false}}

  - id: RUBL-46
    title: Disputes
    text: Whatever comes up away from the table is put to the league, and a majority decides.
    reading: It is a majority of those who vote within a week, so a tie fails. Changes to the rules go the same way.
    office:
      votes:
        dispute: {needs: majority, of: voting, carries: [void, forfeit, settle, pardon]}
        amendment: {needs: majority, of: voting}

  - id: RUBL-47
    title: Twenty-six men, and forty in September
    text: >-
      A team brings 26 players to a game, and the rest are in the minors. For September's games it brings 40,
      and if it has traded for anyone it must name them afresh.
    reading: The game's own date decides, whenever it is played. A team that has made no trade need name nobody.
    office:
      squads:
        regular: {size: 26}
        september: {when: "period == 'season' && game_month >= 9", size: 40, open: "squad_games == 0 || squad_newcomers > 0"}
      limits:
        - {at: game_start, if: "squad == 'september' && squad_newcomers > 0", reason: "{team} have traded for players, and must name their September squad"}
      examples:
        - {at: game_start, given: {squad: september, squad_newcomers: 1}, then: forbid}
        - {at: game_start, given: {squad: september}, then: allow}
        - {at: game_start, given: {squad: regular, squad_newcomers: 1}, then: allow}

  - id: RUBL-48
    title: A man for every position
    text: A game can't start while a team has nobody fit at some position. It must call someone up or, failing that, make a trade.
    reading: The text has no signing of free agents once the season is on, so we allow none.
    office:
      limits:
        - {at: game_start, if: "team.unmanned > 0", reason: "{team} have nobody fit to play {team.unmanned_at}, and must call someone up or trade for one"}
        - {at: sign, during: [season, playoffs], reason: "Free agents can't be signed once the season has opened"}
      examples:
        - {at: game_start, given: {team.unmanned: 1}, then: forbid}
        - {at: game_start, then: allow}
        - {at: sign, given: {period: season}, then: forbid}

  - id: RUBL-49
    title: Ten days down, and ten games' wait
    text: A player who is sent down stays for ten days. Nobody comes up in a team's first ten games, except for an injury.
    reading: >-
      The text names a ten-day rule without giving it. Our default counts schedule days, and lets a man up early if a position would be empty without him.
    needs: [RUBL-47]
    office:
      limits:
        - at: promote
          if: "days_down < 10 && !fills_gap && !(period == 'playoffs' && team.between_series)"
          reason: "{player} has served {days_down} of his 10 days in the minors"
        - at: promote
          if: "team.games_played < 10 && !replacing && !recovered && !fills_gap"
          reason: "{team} have played {team.games_played} games, and can call nobody up before their eleventh except for an injury"
      examples:
        - {at: promote, given: {days_down: 9, team.games_played: 50}, then: forbid}
        - {at: promote, given: {days_down: 10, team.games_played: 10}, then: allow}
        - {at: promote, given: {days_down: 2, team.games_played: 50, fills_gap: true}, then: allow}
        - {at: promote, given: {days_down: 99, team.games_played: 9}, then: forbid}
        - {at: promote, given: {days_down: 99, team.games_played: 9, replacing: true}, then: allow}

  - id: RUBL-50
    title: Moves in the playoffs
    text: The ten days are waived as each round starts. A player sent down during a series misses the rest of it, and the next.
    reading: As our default, he may still come up if a position would be empty without him.
    needs: [RUBL-49]
    office:
      squads:
        playoffs: {when: "period == 'playoffs'", size: 26}
      limits:
        - at: promote
          if: "squad == 'playoffs' && sent_down_mid_series && series_down < 1 && !fills_gap"
          reason: "{player} was sent down during a series, and misses that one and the next"
      examples:
        - {at: promote, given: {squad: playoffs, sent_down_mid_series: true}, then: forbid}
        - {at: promote, given: {squad: playoffs, sent_down_mid_series: true, series_down: 1}, then: allow}
        - {at: promote, given: {squad: playoffs}, then: allow}

  - id: RUBL-51
    title: Who can be drafted
    text: Any card that no team owns may be drafted if it has 130 at-bats or 50 innings, or 40 innings for a left-handed reliever.
    reading: The draft has ten rounds, and a team may pass. A reliever here is one who isn't rated to start.
    office:
      define:
        draftable: "real_at_bats >= 130 || real_outs_recorded >= 3 * (role == 'reliever' && throws == 'L' ? 40 : 50)"
      drafts:
        annual: {eligible: draftable, rounds: 10, passing: free}
      examples:
        - {given: {real_at_bats: 129}, expect: {draftable: false}}
        - {given: {real_at_bats: 130}, expect: {draftable: true}}
        - {given: {role: reliever, throws: R, real_outs_recorded: 149}, expect: {draftable: false}}
        - {given: {role: reliever, throws: L, real_outs_recorded: 120}, expect: {draftable: true}}
        - {given: {role: starter, throws: L, real_outs_recorded: 120}, expect: {draftable: false}}

  - id: RUBL-52
    title: The draft order
    text: >-
      In every round, the teams that missed the playoffs pick first, worst record first. The rest follow by the round in which they went out,
      and then by record, so that the runner-up picks next to last and the champion last.
    reading: Teams that are still level pick in the reverse of their order in the standings.
    office:
      drafts:
        annual:
          order: {ranking: finish}

  - id: RUBL-53
    title: Trading picks
    text: Picks may be traded up to a year beyond the current season, which turns over when the World Series ends.
    office:
      define:
        last_pick_year: "year + (period == 'winter' ? 2 : 1)"
      limits:
        - {at: trade_pick, count: pick.year, max: last_pick_year, reason: "Picks can be traded only up to the {last_pick_year} draft"}
      examples:
        - {at: trade_pick, given: {year: 2027, period: playoffs, pick.year: 2028}, then: allow}
        - {at: trade_pick, given: {year: 2027, period: playoffs, pick.year: 2029}, then: forbid}
        - {at: trade_pick, given: {year: 2027, period: winter, pick.year: 2029}, then: allow}

  - id: RUBL-54
    title: The supplemental draft, and 40 players
    text: >-
      A supplemental draft of cut players follows the draft. It goes in the original order, its picks can't be traded, and it lasts as long as
      any team wants to pick. Afterwards no team may hold more than 40 players, with cards or without.
    reading: Teams cut to 40 after the draft, and again after the supplemental draft if they are over. A team that passes in it is out.
    needs: [RUBL-51]
    office:
      set:
        new_year.release: false
      cuts:
        cuts: {after: annual, keep: 40}
        final_cuts: {after: supplemental, keep: 40, teams: "roster(true) > 40"}
      drafts:
        supplemental: {after: cuts, order: annual, eligible: released_this_year, until: none, tradeable: false}
      limits:
        - {at: roster, during: preseason, count: roster(true), max: 40, reason: "{team} hold {roster(true)} players, and may open with 40"}
      examples:
        - {at: roster, given: {period: preseason, roster(true): 41}, then: forbid}
        - {at: roster, given: {period: preseason, roster(true): 40}, then: allow}
        - {given: {carded: false}, expect: {new_year.release: false}}

  - id: RUBL-55
    title: Playing time
    text: >-
      A pitcher may throw the innings on his card, and a fifth more if it has 50. A hitter may have the at-bats on his, and a fifth
      more if it has 130. Both round down.
    reading: The text gives no limit for hitters. We take the one that its rule on split cards implies.
    office:
      define:
        outs_allowed: "real_outs_recorded >= 150 ? real_outs_recorded * 6 / 5 : real_outs_recorded"
        at_bats_allowed: "real_at_bats >= 130 ? real_at_bats * 6 / 5 : real_at_bats"
      quotas:
        innings: {who: pitches, count: outs_recorded, max: outs_allowed, then: dispute}
        at_bats: {title: at-bats, who: hits, count: at_bats, max: at_bats_allowed, then: dispute}
      examples:
        - {given: {real_outs_recorded: 150, real_at_bats: 130}, expect: {outs_allowed: 180, at_bats_allowed: 156}}
        - {given: {real_outs_recorded: 147, real_at_bats: 129}, expect: {outs_allowed: 147, at_bats_allowed: 129}}

  - id: RUBL-56
    title: Split cards
    text: >-
      A manager may declare that a player will use his split cards, one after the other and never mixed. Each card earns the extra fifth,
      and a place in the playoffs, on its own totals.
    reading: He declares before the player's first game of the year.
    office:
      set:
        cards.split: true
      limits:
        - {at: split_cards, if: season_games > 0, reason: "{player} has already played this year with his own card"}
        - {at: change_card, if: card_used, reason: "{player} has left that card, and can't go back to it"}
        - at: bat
          during: playoffs
          if: split_card && hits && real_at_bats < 130
          reason: "The split card of {player} has {real_at_bats} at-bats, and the playoffs need 130"
      examples:
        - {at: split_cards, given: {season_games: 1}, then: forbid}
        - {at: change_card, given: {card_used: true}, then: forbid}
        - {at: change_card, then: allow}
        - {at: bat, given: {period: playoffs, split_card: true, hits: true, real_at_bats: 129}, then: forbid}
        - {at: bat, given: {period: playoffs, split_card: true, hits: true, real_at_bats: 130}, then: allow}

  - id: RUBL-57
    title: A reliever's rest
    text: >-
      A reliever who gets more than 8 outs sits out the next game that his team plays. A pitcher who is rated both to start and to relieve
      needs four days on the schedule before a start.
    reading: A day off doesn't rest the reliever. Only a game does.
    set:
      rest.needed.relief: "!started && outs_recorded > 8 ? 1 : 0"
    limits:
      - {at: [start, relieve], if: position == 'p' && rest_owed > 0 && !last_started, then: forbid, reason: "{player} must sit out a game after his long relief"}
      - {at: start, if: position == 'p' && role == 'swingman' && days_idle < 4, then: forbid, reason: "{player} needs 4 days' rest to start, and has had {days_idle}"}
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, outs_recorded: 8}}
        reading: strikeout
        expect: {rest_due: 1}
        also:
          - {given: {pitcher: {outs_recorded: 7}}, expect: {rest_due: 0}}
      - given: {inning: 7, bench: {weary: {role: reliever, rest_owed: 1}, fresh: {role: reliever}}}
        expect: {refused: relieve weary, allowed: relieve fresh}
      - given: {pregame: true, park: {roofed: true}, pitcher: {role: swingman, days_idle: 3}}
        expect: {refused: lineup, says: needs 4 days}
        also:
          - {given: {pitcher: {days_idle: 4}}, expect: {allowed: lineup}}
    office:
      set:
        rest.clock: "started ? 'days' : 'games'"
      examples:
        - {given: {started: false}, expect: {rest.clock: games}}
        - {given: {started: true}, expect: {rest.clock: days}}

  - id: RUBL-58
    title: What an injury counts
    text: An injury counts games played, so a day off heals nobody; a starting pitcher's follows RUBL-59. In the playoffs it counts days.
    reading: It is the game in which he is hurt that decides.
    office:
      set:
        injury.clock: "period == 'playoffs' ? 'days' : role == 'starter' || started ? 'game_days' : 'games'"
      examples:
        - {given: {period: season}, expect: {injury.clock: games}}
        - {given: {period: playoffs}, expect: {injury.clock: days}}

  - id: RUBL-59
    title: A starter's injury
    text: >-
      A starting pitcher misses the next days on the schedule that have games, as if all were played in order. If those run past the end of
      the half while his team still has games to play in it, the count goes on from the start of that half.
    reading: A game that has been played is passed over.
    needs: [RUBL-58]
    office:
      set:
        injury.wraps: true
      examples:
        - {given: {period: season, role: starter}, expect: {injury.clock: game_days, injury.wraps: true}}

  - id: RUBL-60
    title: The trade deadline
    text: >-
      A player who is traded once either team has played 130 games can't be used in the playoffs.
      That is lifted when the regular season is over, or when his old team has been eliminated.
    office:
      set:
        trade.late: "period == 'season' && !season_over && max(team.games_played, other.games_played) >= 130 && !other.eliminated"
      limits:
        - {at: play, during: playoffs, if: traded_late, reason: "{player} was traded after game 129, too late for the playoffs"}
      examples:
        - {given: {period: season, team.games_played: 129, other.games_played: 129}, expect: {trade.late: false}}
        - {given: {period: season, team.games_played: 100, other.games_played: 130}, expect: {trade.late: true}}
        - {given: {period: season, other.games_played: 150, other.eliminated: true}, expect: {trade.late: false}}
        - {at: play, given: {period: playoffs, traded_late: true}, then: forbid}

  - id: RUBL-61
    title: End-of-year trades
    text: >-
      A trade may leave players with their teams until the World Series ends.
      Anyone else in such a trade stays where he is until after the All-Star break.
    reading: The break has come when both teams have played all of their first half.
    office:
      set:
        trade.held: "trade.year_end_players > 0 && period != 'playoffs' && min(team.phases_finished, other.phases_finished) < 1"
      examples:
        - {given: {trade.year_end_players: 1, team.phases_finished: 1}, expect: {trade.held: true}}
        - {given: {trade.year_end_players: 1, team.phases_finished: 1, other.phases_finished: 1}, expect: {trade.held: false}}
        - {expect: {trade.held: false}}

  - id: RUBL-62
    title: Playing too soon after an end-of-year trade
    text: >-
      A player who changes teams in an end-of-year trade and plays before the All-Star break sits out as many games as he played.
      The two managers of each such game may agree to play it again.
    reading: He sits them out after the break, since he could not have played before it.
    office:
      define:
        too_soon: came_early && schedule_phase == 'first half'
      set:
        suspension.served: "!too_soon"
      limits:
        - {at: play, if: too_soon, then: dispute, reason: "{player} came in an end-of-year trade, and may not play before the All-Star break"}
      hooks:
        - {at: after_line, when: too_soon, suspend: 1}
      examples:
        - {at: play, given: {came_early: true, schedule_phase: first half}, then: dispute}
        - {at: play, given: {came_early: true, schedule_phase: second half}, then: allow}

  - id: RUBL-63
    title: Trading a promised player on
    text: A team that is to get a player at the end of the year may trade him on, but only for the end of the year.
    office:
      limits:
        - {at: trade_player, if: "promised && !at_year_end", reason: "{player} is only promised to {other}, so he can be traded on only for the end of the year"}
      examples:
        - {at: trade_player, given: {promised: true}, then: forbid}
        - {at: trade_player, given: {promised: true, at_year_end: true}, then: allow}

  - id: RUBL-64
    title: No trading back
    text: A player can't be traded back to a team that he has left until a calendar year has passed.
    reading: Nor can a player promised for the end of the year be traded back to the team that still has him.
    office:
      limits:
        - {at: trade_player, if: "months_since_leaving < 12 || with_team", reason: "{player} can't go back to {team} within a year of leaving"}
      examples:
        - {at: trade_player, given: {months_since_leaving: 11}, then: forbid}
        - {at: trade_player, given: {months_since_leaving: 12}, then: allow}

  - id: RUBL-65
    title: A new manager's trades
    text: A first-year manager's trades need a majority vote, until every team has finished its regular season. A trade that is turned down may be offered again.
    office:
      limits:
        - {at: trade, if: "team.new_manager && (!season_over || team.incoming_manager)", then: vote, reason: "{team} have a first-year manager"}
      examples:
        - {at: trade, given: {team.new_manager: true, period: season}, then: vote}
        - {at: trade, given: {team.new_manager: true, period: playoffs, season_over: true}, then: allow}
        - {at: trade, given: {period: season}, then: allow}

  - id: RUBL-66
    title: Breaking a rule on usage
    text: The two managers settle it between them, or the one who was wronged has the game played again.
    reading: Under RUBL-62 it takes both.
    needs: [RUBL-62]
    office:
      set:
        result.breach: dispute
        dispute.replay_on_demand: "other.used(too_soon) == 0"
      examples:
        - {expect: {dispute.replay_on_demand: true}}

  - id: RUBL-67
    title: Who may pitch in the playoffs
    text: A pitcher needs 50 innings on his card, or 40 if he is a left-handed reliever.
    office:
      define:
        playoff_outs_needed: "role == 'reliever' && throws == 'L' ? 120 : 150"
      limits:
        - at: pitch
          during: playoffs
          if: pitches && real_outs_recorded < playoff_outs_needed
          reason: "{player} has {real_outs_recorded / 3} innings on his card, and the playoffs need {playoff_outs_needed / 3}"
      examples:
        - {at: pitch, given: {period: playoffs, pitches: true, role: reliever, throws: R, real_outs_recorded: 135}, then: forbid}
        - {at: pitch, given: {period: playoffs, pitches: true, role: reliever, throws: L, real_outs_recorded: 120}, then: allow}
        - {at: pitch, given: {period: season, pitches: true, role: reliever, throws: R, real_outs_recorded: 135}, then: allow}

  - id: RUBL-68
    title: Relief in the playoffs
    text: >-
      A reliever has nine innings a series. One who also starts has his nine from his first relief on, and they then cover his starts too.
      After a start, nobody pitches again until he is rested.
    limits:
      - {at: [start, relieve], during: playoffs, if: position == 'p' && last_started && rest_owed > 0, then: forbid, reason: "{player} has not rested from his start"}
    examples:
      - given: {phase: playoffs, inning: 7, bench: {weary: {role: swingman, last_started: true, rest_owed: 1}, fresh: {role: reliever}}}
        expect: {refused: relieve weary}
        also:
          - {given: {phase: season}, expect: {allowed: relieve weary}}
    office:
      quotas:
        playoff_relief: {title: innings, who: relieves, during: playoffs, per: series, from: relieved, count: outs_recorded, max: 27}

  - id: RUBL-69
    title: POW 4 in the playoffs
    text: A starter with POW 4 has two starts a series. One who is also rated to relieve has none.
    limits:
      - at: start
        during: playoffs
        who: position == 'p' && starter_pow == 4 && role == 'starter'
        count: starts
        per: series
        max: 2
        then: forbid
        reason: "{player} has POW 4, and has had his two starts in this series"
      - {at: start, during: playoffs, if: position == 'p' && starter_pow == 4 && role == 'swingman', then: forbid, reason: "{player} has POW 4 and relieves, so he can't start in the playoffs"}
    examples:
      - given: {phase: playoffs, pregame: true, park: {roofed: true}, pitcher: {starter_pow: 4, series_starts: 2}}
        expect: {refused: lineup, says: his two starts}
        also:
          - {given: {pitcher: {series_starts: 1}}, expect: {allowed: lineup}}
          - {given: {pitcher: {series_starts: 0, role: swingman}}, expect: {refused: lineup}}
