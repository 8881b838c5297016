version: 1
name: Advanced
about: >-
  The 3d6 game with left and right cards, power, X chances, infield depth, letter steals, bunts, fatigue and injuries.
  Every chart here is our own. An owner of a printed game can extend this file and type in his.
system: 3d6

clauses:
  - id: ADV-01
    title: A new pitcher faces a batter
    text: A pitcher who comes in stays until he has faced a batter or got an out, unless he is hurt.
    limits:
      - at: leave
        if: position == 'p' && batters_faced == 0 && outs_recorded == 0
        then: forbid
        reason: "{player} has not faced a batter yet"
    examples:
      - given: {inning: 7, bench: {reliever: {role: reliever}, lefty: {role: reliever}}}
        answers: [relieve reliever]
        expect: {refused: relieve lefty, says: has not faced a batter yet}
        also:
          - {answers: [relieve reliever, WALK], expect: {allowed: relieve lefty}}
          - {given: {pitcher: {role: reliever, hurt: true}}, answers: [], expect: {allowed: relieve lefty}}

  - id: ADV-02
    title: The last man for a position
    text: A manager may not take out the last player he has who is rated at the position being played.
    limits:
      - at: leave
        if: position != 'p' && position != 'dh' && rated && !incoming.rated && teammates(rated) == 0
        then: forbid
        reason: "{player} is the last man rated at {position}"
    examples:
      - given: {bench: {sub: {plays: lf-3(0)e5}}}
        expect: {refused: take_field sub c, says: the last man rated at c}
        also:
          - {given: {bench: {sub: {plays: lf-3(0)e5}, backup: {}}}, expect: {allowed: [take_field sub c, take_field backup c]}}

  - id: ADV-03
    title: Out of position
    text: >-
      A man at a position that he is not rated for has range 5, the worst e-rating there, a +5 arm, and T and pb of 20.
      An outfielder in another field keeps his e-rating and arm. His range is that of the first field on his card,
      1 worse from right to center or from left to right, and 2 worse from left to center.
    define:
      in_other_field: outfield && outfielder
      other_field_range: >-
        min(5, outfield_range + (home_field == 'cf' || position == 'lf' ? 0 : home_field == 'lf' && position == 'cf' ? 2 : 1))
      worst_e: >-
        position == 'p' ? 51 : position == 'c' ? 16 : position == '1b' ? 30 : position == '2b' ? 71 :
        position == '3b' ? 65 : position == 'ss' ? 88 : 25
    set:
      out_of_position.range: "in_other_field ? other_field_range : 5"
      out_of_position.e: "in_other_field ? outfield_e : worst_e"
      out_of_position.arm: "in_other_field ? outfield_arm : 5"
    examples:
      - name: an infielder
        given: {ss: {plays: 1b-1e2}, catcher: {plays: 1b-1e2}}
        expect: {ss.range: 5, ss.e: 88, catcher.e: 16, catcher.arm: 5, catcher.throwing: 20, catcher.passed_ball: 20}
        also:
          - {given: {ss: {plays: ss-1e2}}, expect: {ss.range: 1, ss.e: 2}}
      - name: an outfielder in another field
        given: {cf: {plays: lf-2(-1)e6}, rf: {plays: lf-2(0)e4}, lf: {plays: cf-1(0)e3}}
        expect: {cf.range: 4, cf.e: 6, cf.arm: -1, rf.range: 3, lf.range: 1}
        also:
          - {given: {cf: {plays: rf-2(-1)e6}}, expect: {cf.range: 3}}

  - id: ADV-04
    title: Infield in and corners in
    text: >-
      With the infield in, all four infielders are in; with the corners in, the first and third basemen. The pitcher and
      the catcher are in with either. A grounder to a man who is in reads the "in" side of the chart, and one marked +
      gets by him for a single that moves the runners two bases.
    define:
      battery_in: depth != 'back'
      fielder_in: >-
        position in ['p', 'c'] ? battery_in : depth == 'infield_in' || depth == 'corners_in' && position in ['1b', '3b']
      reads_in: fielder_in
    set:
      grounder.plus.drawn_in: fielder_in
    examples:
      - given: {third: {}, depth: infield_in}
        reading: gb(ss)A+
        expect: {play: single, runs: 1}
        also:
          - {given: {depth: corners_in}, expect: {play: groundout, runs: 1}}
          - {given: {depth: corners_in}, reading: gb(3b)A+, expect: {play: single}}
          - {given: {depth: back}, reading: gb(3b)A+, expect: {play: groundout}}
          - {reading: gb(ss)A, expect: {runs: 0, outs: 1, bases: first}}

  - id: ADV-05
    title: Holding a runner
    text: >-
      The first baseman holds a runner on first and the third baseman one on third. A middle infielder leans toward second
      for a runner held at first or second: the second baseman against a right-handed batter, the shortstop against a
      left-handed one. A grounder marked + gets by any of them. With the whole infield in, nobody is held at first.
    define:
      fielder_holding: >-
        anyone_held && (position == '1b' ? first.held : position == '3b' ? third.held :
        (first.held || second.held) && position == (batter.stands == 'R' ? '2b' : 'ss'))
    set:
      grounder.plus.holding: fielder_holding
    limits:
      - {at: hold, if: "from == 'first' && depth == 'infield_in'", then: forbid, reason: Nobody is held at first with the infield in}
    examples:
      - given: {first: {held: true}}
        reading: gb(2b)A+
        expect: {play: single, bases: first_third}
        also:
          - {reading: gb(ss)A+, expect: {outs: 2}}
          - {given: {batter: {bats: L}}, reading: gb(ss)A+, expect: {play: single}}
          - {given: {first: {held: false}}, expect: {outs: 2}}
      - name: no hold with the infield in
        given: {first: {}, third: {}, depth: infield_in}
        expect: {refused: hold first}
        also:
          - {given: {depth: corners_in}, expect: {allowed: hold first}}

  - id: ADV-06
    title: Outfield in
    text: >-
      The outfield may come in from the bottom of the last inning on, with the winning run on third and fewer than two out.
      A fly A or B then drops for a single.
    define:
      outfield_may_come_in: last_inning && bottom && defence_lead == 0 && on_third && outs < 2
      drops_in: result in ['flyA', 'flyB']
    limits:
      - {at: outfield_in, if: "!outfield_may_come_in", then: forbid, reason: The outfield comes in only to cut off a run from third}
    hooks:
      - {at: [result, fielding, pitchers_card], when: outfield_in && drops_in, result: single**}
    examples:
      - given: {inning: 9, half: bottom, third: {}}
        answers: [outfield_in, fly(cf)B]
        expect: {play: single, over: true}
        also:
          - {answers: [outfield_in, fly(cf)C], expect: {outs: 1, over: false}}
          - {given: {inning: 8}, answers: [], expect: {refused: outfield_in}}
          - {given: {outs: 2}, answers: [], expect: {refused: outfield_in}}

  - id: ADV-07
    title: The grounder chart
    text: >-
      With a man on and fewer than two out, a grounder's letter, the runners and the fielder's depth name the play.
      A is a double-play ball, B a force and C a slow roller. On some X chances a lone runner on second may try for third:
      the defence takes the out at first, or throws for him at his running plus the fielder's range, less 4.
    reading: Our own chart. A fielder who is in looks a lone runner on second back to the bag on an A or a B.
    set:
      grounder.chart:
        when: runners == 0 || outs == 2
        then: out_runners_hold
        else:
          by: bases
          then:
            first: &force_play {by: result, then: {gbA: double_play, gbB: force_at_second}, else: out_runners_advance}
            first_second:
              when: x_chance && result == 'gbA' && position in ['c', '3b']
              then: third_to_second
              else: *force_play
            second:
              when: result == 'gbC' || position in ['1b', '2b'] && !reads_in
              then: out_runners_advance
              else: {when: "x_chance && result == 'gbB' && position != '3b' && !reads_in", then: decide, else: out_runners_hold}
            third,second_third:
              when: reads_in
              then: {when: result == 'gbA', then: out_at_home, else: out_runners_hold}
              else: {when: "result == 'gbC' || position in ['2b', 'ss']", then: out_runners_advance, else: out_runners_hold}
            first_third:
              when: reads_in
              then: {when: result == 'gbA', then: out_at_home, else: out_runners_hold}
              else: *force_play
            loaded:
              when: reads_in
              then: {when: result == 'gbA', then: home_to_first, else: out_at_home}
              else: *force_play
          else: out_runners_hold
      grounder.decide.safe.running: running
      grounder.decide.safe.infield: -4
      grounder.decide.safe.range: fielder.range
    examples:
      - name: a runner on first
        given: {first: {}}
        reading: gb(ss)A
        expect: {outs: 2, bases: empty}
        also:
          - {reading: gb(ss)B, expect: {outs: 1, bases: first}}
          - {reading: gb(ss)C, expect: {outs: 1, bases: second}}
          - {given: {second: {}, third: {}, depth: infield_in}, expect: {outs: 2, runs: 0, bases: second_third}}
      - name: a runner who is not forced
        given: {third: {}}
        reading: gb(ss)B
        expect: {outs: 1, runs: 1}
        also:
          - {reading: gb(3b)B, expect: {outs: 1, bases: third}}
          - {given: {third: none, second: {}}, expect: {outs: 1, bases: second}}
          - {given: {third: none, second: {}}, reading: gb(2b)B, expect: {outs: 1, bases: third}}
          - {given: {third: none, second: {running: 14}, ss: {range: 3}}, reading: decide(ss), answers: [send, throw, 13], expect: {safe_range: 13, outs: 0, bases: first_third}}

  - id: ADV-08
    title: The extra base
    text: >-
      On an open single or double the lead runner may try for one more base. His range is his running plus the
      outfielder's arm, 2 better with two out, 1 worse if he was held and 1 better if not. A throw to third is 2 easier
      to beat from right and 2 harder from left. If the defence throws, the next man may go too, at 5 worse behind a throw home,
      and the defence picks one of the two. A batter gets nothing for two out or for not being held. No range is outside 1 to 19.
    define:
      throw_to_third: "target != 'third' ? 0 : position == 'rf' ? 2 : position == 'lf' ? -2 : 0"
    set:
      throw.lowest: 1
      throw.highest: 19
      running.extra_base.safe.running: running
      running.extra_base.safe.arm: fielder.arm
      running.extra_base.safe.field: throw_to_third
      running.extra_base.safe.held: "held ? -1 : 0"
      running.extra_base.safe.not_held: "held || from == 'batter' ? 0 : 1"
      running.extra_base.safe.two_out: "outs == 2 && from != 'batter' ? 2 : 0"
      running.extra_base.safe.trailing: "behind_throw_home ? -5 : 0"
    examples:
      - given: {second: {running: 14}, cf: {arm: -2}}
        reading: SINGLE(cf)
        answers: [send, throw, 13]
        expect: {safe_range: 13, runs: 1}
        also:
          - {answers: [send, throw, 14], expect: {runs: 0, outs: 1}}
          - {given: {outs: 2, second: {held: true}}, expect: {safe_range: 13, runs: 1}}
          - {given: {second: none, first: {running: 14}}, reading: SINGLE(lf), expect: {safe_range: 13, bases: first_third}}
          - {given: {second: {running: 17}, cf: {arm: 4}}, answers: [send, throw, 20], expect: {safe_range: 19, outs: 1}}
          - {name: the throw is cut off, given: {batter: {running: 14}}, answers: [send, throw, send, second, 8], expect: {safe_range: 7, runs: 1, outs: 1}}

  - id: ADV-09
    title: Tagging up
    text: >-
      On a fly B? the runner on third may try to score at his running plus the arm plus 2, or minus 7 with the outfield in.
      On a fly B to right the runner on second may try for third at his running plus the arm plus 2. Only a 20 gets him;
      on any other miss he holds.
    set:
      running.tag_up.from_second: result == 'flyB' && position == 'rf'
      running.tag_up.safe.running: running
      running.tag_up.safe.arm: fielder.arm
      running.tag_up.safe.field: throw_to_third
      running.tag_up.safe.depth: "target != 'home' ? 0 : outfield_in ? -7 : 2"
      running.tag_up.safe.trailing: "behind_throw_home ? -5 : 0"
    examples:
      - name: from third
        given: {third: {running: 14}, cf: {arm: -2}}
        reading: fly(cf)B?
        answers: [send, throw, 14]
        expect: {safe_range: 14, runs: 1}
        also:
          - {answers: [send, throw, 15], expect: {runs: 0, outs: 2}}
          - {given: {inning: 9, half: bottom, outfield_in: true}, expect: {safe_range: 5, outs: 2}}
      - name: from second
        given: {second: {running: 14}}
        reading: fly(rf)B
        answers: [send, throw, 16]
        expect: {safe_range: 16, bases: third}
        also:
          - {answers: [send, throw, 19], expect: {outs: 1, bases: second}}
          - {answers: [send, throw, 20], expect: {outs: 2}}
          - {reading: fly(lf)B, answers: [], expect: {bases: second, never_says: send}}

  - id: ADV-10
    title: Letter steals
    text: >-
      A runner steals second on 19 for AAA, down by 2 a grade to 7 for E, plus the catcher's arm. Being held costs him 2.
      Third is 4 harder. Home is 11 harder, and the arm doesn't count.
    reading: The numbers for third and home are our own.
    define:
      letter_steal: 17 - 2 * steal_grade
    set:
      steal.safe.steal: letter_steal
      steal.safe.base: "target == 'third' ? -4 : target == 'home' ? -11 : 0"
      steal.safe.held: "held && !trailing ? -2 : 0"
      steal.safe.arm: "target == 'home' ? 0 : catcher.arm"
      hit_and_run.steal.safe.steal: letter_steal
      hit_and_run.steal.safe.base: "target == 'third' ? -7 : -3"
      hit_and_run.steal.safe.held: "held ? -2 : 0"
      hit_and_run.steal.safe.arm: catcher.arm
    examples:
      - given: {first: {steal_grade: A}, catcher: {arm: -1}}
        answers: [steal first, throw, 14]
        expect: {safe_range: 14, bases: second}
        also:
          - {answers: [steal first, throw, 15], expect: {outs: 1}}
          - {given: {first: {held: true}}, expect: {safe_range: 12, outs: 1}}
          - {given: {first: none, second: {steal_grade: A}}, answers: [], expect: {odds: {steal second: 10}}}
          - {given: {first: none, third: {steal_grade: A}}, answers: [], expect: {odds: {steal third: 4}}}

  - id: ADV-11
    title: The sacrifice
    text: >-
      With a runner to move to second or third and fewer than two out, the batter may bunt on his grade. The infield or
      the corners in cost him a grade, or two with the bases loaded. On a sacrifice that works, a runner on third
      moves only if he is forced.
    reading: With first and third, a play on the lead runner gets the man from third, and a double play lets him score.
    set:
      bunt.grade.card: bunting
      bunt.grade.playing_in: "depth == 'back' ? 0 : bases == 'loaded' ? 2 : 1"
      bunt.fielder: {roll: d6, then: {1-2: p, 3: c, 4: 1b, 5-6: 3b}}
      bunt.chart:
        by: grade
        then:
          A: {roll: 2d6, then: {5-9: out_runners_advance, 10: &beat_it {chance: batter.running, then: single*, else: out_runners_advance}, 3-4: fielding_check, 11: lead_runner_out, "2,12": popout}}
          B: {roll: 2d6, then: {7-12: out_runners_advance, 3: *beat_it, 6: fielding_check, 4: lead_runner_out, 5: popout, 2: double_play}}
          C: {roll: 2d6, then: {4-7: out_runners_advance, 2: *beat_it, "9,12": fielding_check, 8: lead_runner_out, 10-11: popout, 3: double_play}}
          D: {roll: 2d6, then: {8-11: out_runners_advance, 12: *beat_it, 6: fielding_check, 4-5: lead_runner_out, 7: popout, 2-3: double_play}}
          E: {roll: 2d6, then: {9-12: out_runners_advance, 8: fielding_check, 5-6: lead_runner_out, "3,7": popout, "2,4": double_play}}
    limits:
      - {at: [bunt, squeeze], if: outs == 2, then: forbid, reason: There is no sacrifice with two out}
      - {at: bunt, if: "bases in ['empty', 'third', 'second_third']", then: forbid, reason: There is no runner for a sacrifice to move up}
    hooks:
      - at: grounder
        when: tactic == 'bunt'
        by: result
        then: {gbA: {result: lead_runner_out}}
        else: {when: on_third, then: {result: out_runners_hold}, else: {result: out_runners_advance}}
      - {at: result, when: "tactic == 'bunt' && result == 'out_runners_advance' && on_third", result: out_runners_hold}
    examples:
      - given: {first: {}, batter: {bunting: A}}
        answers: [bunt, 1, 8]
        expect: {outs: 1, bases: second}
        also:
          - {given: {batter: {bunting: C}}, expect: {outs: 1, bases: first}}
          - {given: {third: {}}, expect: {runs: 0, bases: second_third}}
          - {given: {third: {}, batter: {bunting: C}}, expect: {runs: 0, outs: 1, bases: first_second}}
          - {given: {depth: corners_in}, answers: [], expect: {odds: {bunt: B}}}
          - {given: {second: {}, third: {}, depth: infield_in}, answers: [], expect: {odds: {bunt: C}}}
          - {given: {outs: 2}, answers: [], expect: {refused: bunt}}
          - {given: {first: none, third: {}}, answers: [], expect: {refused: bunt}}

  - id: ADV-12
    title: The squeeze
    text: With a runner on third, the same grade reads a harsher chart. If the batter misses, the runner is left to steal home.
    set:
      squeeze.chart:
        by: grade
        then:
          A: {roll: 2d6, then: {"2,7-12": out_runners_advance, 4: single*, 6: out_at_home, 5: missed_pitch, 3: doubled_off}}
          B: {roll: 2d6, then: {"2,4-7": out_runners_advance, 3: single*, 9-10: out_at_home, 8: missed_pitch, 11-12: doubled_off}}
          C: {roll: 2d6, then: {6-8: out_runners_advance, 2: single*, "3-4,11-12": out_at_home, 9-10: missed_pitch, 5: doubled_off}}
          D: {roll: 2d6, then: {4-6: out_runners_advance, 2: single*, 9-12: out_at_home, "3,7": missed_pitch, 8: doubled_off}}
          E: {roll: 2d6, then: {8-9: out_runners_advance, 6-7: out_at_home, 2-5: missed_pitch, 10-12: doubled_off}}
    examples:
      - given: {third: {}, batter: {bunting: A}}
        answers: [squeeze, 1, 7]
        expect: {runs: 1, outs: 1}
        also:
          - {given: {batter: {bunting: E}}, expect: {runs: 0, outs: 1, bases: first}}
          - {name: he misses, answers: [squeeze, 1, 5, throw, 2], expect: {play: steal, runs: 0, outs: 1}}

  - id: ADV-13
    title: The hit and run
    text: >-
      The batter reads a chart by his grade, one better against a held runner or a drawn-in infield. If it sends him to
      the pitcher's card, a single moves the runners two bases and any grounder moves them up one.
      If he misses the pitch they must steal, at 3 worse than usual.
    reading: A strikeout on the pitcher's card stands, and the runners hold.
    set:
      hit_and_run.grade.card: hit_and_run
      hit_and_run.grade.open_holes: "anyone_held || depth != 'back' ? -1 : 0"
      hit_and_run.chart:
        by: grade
        then:
          A: {roll: 2d6, then: {"8,10": single**(rf), 5-7: out_runners_advance(2b), "3,9": pitchers_card, 11-12: missed_pitch, 4: popout(1b), 2: doubled_off(ss)}}
          B: {roll: 2d6, then: {"8,11": single**(rf), 3-6: out_runners_advance(2b), 7: pitchers_card, 9: missed_pitch, "10,12": popout(1b), 2: doubled_off(ss)}}
          C: {roll: 2d6, then: {6: single**(rf), "8-10,12": out_runners_advance(2b), 7: pitchers_card, 2-4: missed_pitch, 5: popout(1b), 11: doubled_off(ss)}}
          "D,E": {roll: 2d6, then: {11-12: single**(rf), 8-10: out_runners_advance(2b), 7: pitchers_card, "2,4-5": missed_pitch, 6: popout(1b), 3: doubled_off(ss)}}
    hooks:
      - {at: pitchers_card, when: "result in ['single', 'single*']", result: single**}
      - {at: grounder, when: "tactic == 'hit_and_run' && result != 'gbC'", result: gbC}
    examples:
      - given: {first: {}, batter: {hit_and_run: B}}
        answers: [hit_and_run, 8]
        expect: {play: single, bases: first_third}
        also:
          - {given: {batter: {hit_and_run: C}}, expect: {outs: 1, bases: second}}
          - {given: {first: {held: true}}, answers: [], expect: {odds: {hit_and_run: A}}}
          - {answers: [hit_and_run, 7, SINGLE*], expect: {bases: first_third}}
          - {answers: [hit_and_run, 7, gb(ss)A], expect: {outs: 1, bases: second}}
          - {name: he misses, answers: [hit_and_run, 9, throw, 9], expect: {safe_range: 8, play: steal, outs: 1}}

  - id: ADV-14
    title: X chances
    text: >-
      A d20 against the fielder's range gives a hit, an out or a check of his e-rating on 2d6, which is an error or
      a routine out. A fielder who is holding a runner has a range 1 worse. A pitch that gets by the catcher moves the
      runners up, and the batter then fouls out.
    reading: >-
      The error chart gives a fielder as many errors in 6,000 plate appearances as his e-rating, until the band is full.
      So the very worst make fewer: about 49 for an e88 shortstop.
    define:
      x_chances: "position == 'ss' ? 7 : position == '2b' ? 6 : position in ['c', '3b', 'cf'] ? 3 : 2"
      error_band: >-
        position == 'p' ? 14 : position in ['1b', '3b'] ? 9 : position in ['lf', 'rf'] ? 6 : position in ['2b', 'ss'] ? 5 : 4
      stretched_range: "fielder.range + (fielder_holding ? 1 : 0)"
    set:
      fielding.range:
        by: position
        then:
          p:
            by: fielder.range
            then:
              1: {roll: d20, then: {1-6: gbA, 7-20: fielding_check}}
              2: {roll: d20, then: {1-2: single*, 3: gbC, 4: gbB, 5-6: gbA, 7-20: fielding_check}}
              3: {roll: d20, then: {1: single**, 2-3: single*, 4: gbC, 5: gbB, 6: gbA, 7-20: fielding_check}}
              4: {roll: d20, then: {1-3: single**, 4-5: single*, 6: gbC, 7-20: fielding_check}}
              5: {roll: d20, then: {1-4: single**, 5-6: single*, 7-20: fielding_check}}
          c:
            by: fielder.range
            then:
              1: {roll: d20, then: {1-2: passed_ball, 3-5: wild_pitch, 6-10: popout, 11-16: foulout, 17-20: fielding_check}}
              2: {roll: d20, then: {1-5: passed_ball, 6-8: wild_pitch, 9-12: popout, 13-16: foulout, 17-20: fielding_check}}
              3: {roll: d20, then: {1-8: passed_ball, 9-11: wild_pitch, 12-13: popout, 14-16: foulout, 17-20: fielding_check}}
              4: {roll: d20, then: {1-11: passed_ball, 12-14: wild_pitch, 15: popout, 16: foulout, 17-20: fielding_check}}
              5: {roll: d20, then: {1-13: passed_ball, 14-16: wild_pitch, 17-20: fielding_check}}
          1b,3b:
            by: stretched_range
            then:
              1: {roll: d20, then: {1-11: gbA, 12-20: fielding_check}}
              2: {roll: d20, then: {1-2: single*, 3: gbC, 4-6: gbB, 7-11: gbA, 12-20: fielding_check}}
              3: {roll: d20, then: {1-2: single**, 3-4: single*, 5-7: gbC, 8-9: gbB, 10-11: gbA, 12-20: fielding_check}}
              4: {roll: d20, then: {1-2: double**, 3-4: single**, 5-6: single*, 7-9: gbC, 10-11: gbB, 12-20: fielding_check}}
              5: {roll: d20, then: {1-3: double**, 4-6: single**, 7-8: single*, 9-11: gbC, 12-20: fielding_check}}
          2b,ss:
            by: stretched_range
            then:
              1: {roll: d20, then: {1-15: gbA, 16-20: fielding_check}}
              2: {roll: d20, then: {1-2: single*, 3-4: gbC, 5-7: gbB, 8-15: gbA, 16-20: fielding_check}}
              3: {roll: d20, then: {1-2: single**, 3-4: single*, 5-8: gbC, 9-12: gbB, 13-15: gbA, 16-20: fielding_check}}
              4: {roll: d20, then: {1-4: single**, 5-6: single*, 7-12: gbC, 13-14: gbB, 15: gbA, 16-20: fielding_check}}
              5: {roll: d20, then: {1-7: single**, 8-9: single*, 10-15: gbC, 16-20: fielding_check}}
          cf:
            by: fielder.range
            then:
              1: {roll: d20, then: {1: flyA, 2-10: flyB, 11-16: flyC, 17-20: fielding_check}}
              2: {roll: d20, then: {1: double**, 2-3: single**, 4: flyA, 5-12: flyB, 13-16: flyC, 17-20: fielding_check}}
              3: {roll: d20, then: {1-3: double**, 4-6: single**, 7-8: flyA, 9-13: flyB, 14-16: flyC, 17-20: fielding_check}}
              4: {roll: d20, then: {1: triple, 2-4: double**, 5-10: single**, 11: flyA, 12-14: flyB, 15-16: flyC, 17-20: fielding_check}}
              5: {roll: d20, then: {1-2: triple, 3-6: double**, 7-16: single**, 17-20: fielding_check}}
          lf,rf,dh,none:
            by: fielder.range
            then:
              1: {roll: d20, then: {1: flyA, 2-9: flyB, 10-14: flyC, 15-20: fielding_check}}
              2: {roll: d20, then: {1: double**, 2-3: single**, 4: flyA, 5-10: flyB, 11-14: flyC, 15-20: fielding_check}}
              3: {roll: d20, then: {1-3: double**, 4-6: single**, 7-8: flyA, 9-12: flyB, 13-14: flyC, 15-20: fielding_check}}
              4: {roll: d20, then: {1: triple, 2-4: double**, 5-11: single**, 12: flyA, 13: flyB, 14: flyC, 15-20: fielding_check}}
              5: {roll: d20, then: {1-2: triple, 3-6: double**, 7-14: single**, 15-20: fielding_check}}
      fielding.routine: {when: outfield, then: flyB, else: {when: position == 'c', then: gbC, else: gbA}}
      # The column is the chances in 36 of an error inside the band.
      fielding.error:
        by: (fielder.e * 2592 + 50 * x_chances * error_band) / (100 * x_chances * error_band)
        then:
          0: none
          1: {roll: 2d6, then: {12: error}, else: none}
          2: {roll: 2d6, then: {11: error}, else: none}
          3: {roll: 2d6, then: {10: error}, else: none}
          4: {roll: 2d6, then: {9: error}, else: none}
          5: {roll: 2d6, then: {8: error}, else: none}
          6: {roll: 2d6, then: {7: error}, else: none}
          7: {roll: 2d6, then: {9-10: error}, else: none}
          8: {roll: 2d6, then: {"8,10": error}, else: none}
          9: {roll: 2d6, then: {8-9: error}, else: none}
          10: {roll: 2d6, then: {9-12: error}, else: none}
          11: {roll: 2d6, then: {7-8: error}, else: none}
          12: {roll: 2d6, then: {8-10: error}, else: none}
          13: {roll: 2d6, then: {"7,9-10": error}, else: none}
          14: {roll: 2d6, then: {8-11: error}, else: none}
          15: {roll: 2d6, then: {7-9: error}, else: none}
          16: {roll: 2d6, then: {6-8: error}, else: none}
          17: {roll: 2d6, then: {"7-9,11": error}, else: none}
          18: {roll: 2d6, then: {7-10: error}, else: none}
          19: {roll: 2d6, then: {"6-8,10": error}, else: none}
          20: {roll: 2d6, then: {6-9: error}, else: none}
          21: {roll: 2d6, then: {7-12: error}, else: none}
          22: {roll: 2d6, then: {"6-9,11": error}, else: none}
          23: {roll: 2d6, then: {6-10: error}, else: none}
          24: {roll: 2d6, then: {5-9: error}, else: none}
          25: {roll: 2d6, then: {6-11: error}, else: none}
          26: {roll: 2d6, then: {6-12: error}, else: none}
          27: {roll: 2d6, then: {5-10: error}, else: none}
          28: {roll: 2d6, then: {"5-10,12": error}, else: none}
          29: {roll: 2d6, then: {5-11: error}, else: none}
          30: {roll: 2d6, then: {4-10: error}, else: none}
          31: {roll: 2d6, then: {"4-10,12": error}, else: none}
          32: {roll: 2d6, then: {4-11: error}, else: none}
          33: {roll: 2d6, then: {4-12: error}, else: none}
          34: {roll: 2d6, then: {3-11: error}, else: none}
          35: {roll: 2d6, then: {3-12: error}, else: none}
          36: error
      fielding.error_size:
        by: position
        then:
          2b,ss: {roll: d20, then: {1-18: 1, 19-20: 2}}
          3b: {roll: d20, then: {1-16: 1, 17-20: 2}}
          lf,cf,rf: {roll: d20, then: {1-4: 1, 5-19: 2, 20: 3}}
        else: {roll: d20, then: {1-19: 1, 20: 2}}
    examples:
      - given: {second_baseman: {range: 2, e: 14}}
        reading: GB(2b)X
        answers: [2]
        expect: {play: single}
        also:
          - {answers: [3], expect: {play: groundout}}
          - {name: holding a runner, given: {first: {held: true}}, answers: [3], expect: {play: single}}
          - {name: an error of two bases, answers: [16, 8, 19], expect: {errors: 1, bases: second}}
          - {answers: [16, 7], expect: {errors: 0, outs: 1}}
          - {given: {first: {}}, reading: CATCH-X, answers: [1], expect: {play: foulout, bases: second}}

  - id: ADV-15
    title: The point of weakness
    text: >-
      From his point-of-weakness inning on, a pitcher tires on three hits or unintentional walks in an inning, or four in
      two running. A reliever's innings are blocks of three outs. He is tired from the next batter, for the rest of the game.
    reading: A starter in relief counts as POW 3, and a reliever who starts keeps his own.
    define:
      relief_endurance: "relief_pow > 0 ? relief_pow : min(starter_pow, 3)"
      pow: "started ? max(starter_pow, relief_pow) : relief_endurance"
      weak_from: pow
    limits:
      - if: runners_this_inning >= 3 && own_inning >= weak_from
        then: tired
        reason: "{pitcher} has put three men on in an inning, at his point of weakness"
      - if: runners_this_inning + runners_last_inning >= 4 && own_inning > weak_from
        then: tired
        reason: "{pitcher} has put four men on in two innings, past his point of weakness"
    examples:
      - name: three in an inning
        given: {inning: 6, pitcher: {starter_pow: 6}}
        answers: [WALK x2, {pitcher.tired: false}, SINGLE*]
        expect: {pitcher.tired: true}
        also:
          - {given: {inning: 5}, expect: {pitcher.tired: false}}
          - {answers: [WALK x2, intentional_walk, HBP], expect: {pitcher.tired: false}}
      - name: four in two innings
        given: {inning: 6, outs: 2, pitcher: {starter_pow: 6}}
        answers: [WALK x2, strikeout x4, WALK, {pitcher.tired: false}, WALK]
        expect: {pitcher.tired: true}
        also:
          - {given: {inning: 5}, expect: {pitcher.tired: false}}

  - id: ADV-16
    title: Knocked around
    text: At any time, a pitcher tires on five runs in an inning, six in two running or seven in three.
    define:
      knocked_around: >-
        runs_allowed >= 5 && (runs_this_inning >= 5 || runs_this_inning + runs_last_inning >= 6 ||
        runs_this_inning + runs_last_inning + runs_two_innings_ago >= 7)
    limits:
      - {if: knocked_around, then: tired, reason: "{pitcher} has been knocked around"}
    examples:
      - answers: [HOMERUN x4, {pitcher.tired: false}, HOMERUN]
        expect: {pitcher.tired: true}
        also:
          - name: six in two innings
            answers: [HOMERUN x3, strikeout x6, HOMERUN x2, {pitcher.tired: false}, HOMERUN]
            expect: {pitcher.tired: true}
          - name: seven in three
            answers: [HOMERUN x3, strikeout x12, HOMERUN x3, {pitcher.tired: false}, HOMERUN]
            expect: {pitcher.tired: true}

  - id: ADV-17
    title: A reliever's limit
    text: A reliever is tired once he has gone two innings past his point of weakness. A position player on the mound is always tired.
    limits:
      - {who: "!started", count: outs_recorded, max: 3 * (relief_endurance + 2), then: tired, reason: "{pitcher} has gone as far as he can"}
      - {who: "!pitches", then: tired, reason: "{pitcher} is no pitcher"}
    examples:
      - given: {inning: 5, outs: 1, pitcher: {role: reliever, relief_pow: 1, outs_recorded: 7}}
        answers: [strikeout, {pitcher.tired: false}, strikeout x4]
        expect: {pitcher.tired: true}
      - name: a position player
        given: {inning: 5}
        answers: [relieve sub]
        expect: {pitcher.tired: true}
        also:
          - {answers: [relieve reliever], expect: {pitcher.tired: false}}

  - id: ADV-18
    title: Dots
    text: Against a tired pitcher, an out with a dot is a single that moves the runners two bases.
    hooks:
      - {at: mark, when: dot && pitcher.tired, result: single**}
    examples:
      - given: {first: {}, pitcher: {tired: true}}
        reading: ~strikeout
        expect: {play: single, bases: first_third}
        also:
          - {reading: strikeout, expect: {play: strikeout}}
          - {given: {pitcher: {tired: false}}, expect: {play: strikeout}}

  - id: ADV-19
    title: A starter's rest
    text: >-
      A start of 2, 3, 5 or 7 innings needs 1, 2, 3 or 4 days' rest, and never more than 3 for a starred starter.
      A pitcher who is still owed rest is tired from his first batter, and so is one who starts the day after relieving.
      Pitching never shortens the rest that he owed.
    reading: The ladder is our own.
    set:
      rest.needed.start: >-
        !started ? 0 : outs_recorded >= 21 && !starred ? 4 : outs_recorded >= 15 ? 3 : outs_recorded >= 9 ? 2 :
        outs_recorded >= 6 ? 1 : 0
      rest.needed.unfinished: rest_owed
    define:
      unrested: rest_owed > 0 || started && days_idle == 0 && !last_started
    limits:
      - {if: unrested, then: tired, reason: "{pitcher} has not had his rest"}
    examples:
      - name: the rest that he needs
        given: {inning: 9, outs: 2, defence_runs: 1}
        reading: strikeout
        expect: {rest_due: 4}
        also:
          - {given: {pitcher: {starred: true}}, expect: {rest_due: 3}}
      - name: pitching without it
        given: {pregame: true, pitcher: {rest_owed: 1}}
        answers: [lineup x2]
        expect: {pitcher.tired: true}
        also:
          - {given: {pitcher: {rest_owed: 0}}, expect: {pitcher.tired: false}}
          - {given: {pitcher: {rest_owed: 0, days_idle: 0}}, expect: {pitcher.tired: true}}
          - {given: {pitcher: {rest_owed: 0, days_idle: 0, last_started: true}}, expect: {pitcher.tired: false}}

  - id: ADV-20
    title: A reliever's rest
    text: >-
      A reliever needs a day off after two games running, or after going two innings past his point of weakness,
      and two days after going three past it.
    set:
      rest.needed.running: "!started && games_in_a_row >= 1 ? 1 : 0"
      rest.needed.relief: "started ? 0 : clamp(outs_recorded / 3 - relief_endurance - 1, 0, 2)"
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, pitcher: {role: reliever, relief_pow: 1, outs_recorded: 7}}
        reading: strikeout
        expect: {rest_due: 0}
        also:
          - {given: {pitcher: {games_in_a_row: 1}}, expect: {rest_due: 1}}
          - {given: {pitcher: {outs_recorded: 8}}, expect: {rest_due: 1}}
          - {given: {pitcher: {outs_recorded: 11}}, expect: {rest_due: 2}}

  - id: ADV-21
    title: Injuries
    text: >-
      A batter is hurt on his injury cell, and a pitcher on a 6-12 while the DH bats. When the play is over a d20 says for
      how long, from staying in to 15 more games. A player with 600 at-bats and walks misses 3 at most. A man who is hurt is
      replaced at once if he is on base, and otherwise when he would next field or bat.
    reading: The chart is our own.
    set:
      injury.chart: {roll: d20, then: {1-2: -1, 3-7: 0, 8-10: 1, 11-12: 2, 13-15: 3, 16: 4, 17: 5, 18: 7, 19: 10, 20: 15}}
      injury.most_games.durable: "real_at_bats + real_walks >= 600 ? 3 : 999"
    hooks:
      - {at: after_play, when: "injury && play <= 'interference'", injure: batter}
      - {at: after_play, when: "row == 12 && column == 6 && batter.playing == 'dh' && play <= 'interference'", injure: pitcher}
    examples:
      - name: a batter
        reading: lineout(ss) plus injury
        answers: [20]
        expect: {outs: 1, misses: 15}
        also:
          - {answers: [2], expect: {misses: -1}}
          - {given: {batter: {real_at_bats: 550, real_walks: 50}}, expect: {misses: 3}}
      - name: a pitcher
        given: {batter: {playing: dh}}
        answers: [6 6 6, 8]
        expect: {pitcher.hurt: true, misses_pitching: 1}
        also:
          - {given: {batter: {playing: ss}}, answers: [6 6 6], expect: {pitcher.hurt: false}}
