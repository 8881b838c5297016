version: 1
name: Thursday Night League
about: >-
  An invented league's ten house rules, laid over Super Advanced. Between them they use settings, terms, limits, counters,
  a new tactic and a new choice, so this is a good file to copy from.
extends: super-advanced

clauses:
  - id: TNL-01
    title: The extra-inning runner
    text: >-
      From the 10th, each half-inning starts with the man who bats before the leadoff man on second. His run is unearned, and he
      does not count towards tiring the pitcher.
    reading: When that man is the pitcher, the one before him runs, as in the official rule.
    set:
      extra_innings.runner: true
    examples:
      - given: {inning: 9, half: bottom, outs: 2}
        answers: [strikeout, {batter.slot: 1, second.slot: 9}, DOUBLE**]
        expect: {pitcher.runs_allowed: 1, pitcher.earned_runs: 0, pitcher.runners_this_inning: 1}
        also:
          - {given: {phase: playoffs}, answers: [strikeout], expect: {bases: second}}
          - {given: {inning: 8}, answers: [strikeout], expect: {bases: empty}}

  - id: TNL-02
    title: Three batters
    text: A reliever stays until he has finished three plate appearances or a half-inning, unless he is hurt.
    counters:
      innings_ended: {per: game}
    hooks:
      - {at: inning_end, count: innings_ended}
    limits:
      - at: [leave, shift]
        if: position == 'p' && !started && batters_faced < 3 && innings_ended == 0
        then: forbid
        reason: "{player} must face three batters or end an inning"
    examples:
      - given: {inning: 7, bench: {setup: {role: reliever}, lefty: {role: reliever}}}
        answers: [relieve setup, strikeout x2]
        expect: {refused: relieve lefty, says: must face three batters}
        also:
          - {answers: [relieve setup, strikeout x2, WALK], expect: {allowed: relieve lefty}}
          - {name: he ended an inning, given: {outs: 2}, answers: [relieve setup, strikeout x4], expect: {allowed: relieve lefty}}
          - {given: {pitcher: {role: reliever, hurt: true}}, answers: [], expect: {allowed: relieve lefty}}

  - id: TNL-03
    title: The mercy rule
    text: >-
      From the 7th on, a lead of 10 after a complete inning ends the game. The home side wins at once if it has that lead when its
      half comes, or reaches it while batting.
    reading: Every run on the play that reaches the lead counts.
    define:
      home_lead: "bottom ? -defence_lead : defence_lead"
    set:
      game.called.mercy: inning >= 7 && (home_lead >= 10 && (bottom || outs == 3) || home_lead <= -10 && bottom && outs == 3)
    examples:
      - name: the home side leads
        given: {inning: 7, outs: 1, offence_runs: 1, defence_runs: 11}
        answers: [strikeout, {over: false}, strikeout]
        expect: {over: true}
        also:
          - {given: {defence_runs: 10}, expect: {over: false}}
          - {given: {inning: 6}, expect: {over: false}}
          - {given: {half: bottom, offence_runs: 10, defence_runs: 1}, answers: [HOMERUN], expect: {over: true}}
      - name: the visitors lead
        given: {inning: 7, outs: 2, offence_runs: 11, defence_runs: 1}
        answers: [strikeout, {over: false, bottom: true}, strikeout x3]
        expect: {over: true}

  - id: TNL-04
    title: Two free passes
    text: A team may give two intentional walks a game, and only one to any batter.
    counters:
      free_passes: {per: game}
    hooks:
      - {at: intentional_walk, count: batter.free_passes}
    limits:
      - {at: intentional_walk, max: 2, per: game, then: forbid, reason: Both intentional walks have been used}
      - {at: intentional_walk, if: batter.free_passes > 0, then: forbid, reason: "{batter} has already been walked on purpose"}
    examples:
      - name: the same man twice
        given: {inning: 3, offence_runs: 6}
        answers: [{batter.slot: 4}, intentional_walk, strikeout x30, HBP x2, {inning: 8, batter.slot: 4, refused: intentional_walk}, strikeout]
        expect: {allowed: intentional_walk}
      - name: a third walk
        answers: [intentional_walk x2]
        expect: {refused: intentional_walk, says: have been used}

  - id: TNL-05
    title: No piling on
    text: From the 7th on, a team that leads by 6 may not try for a lead, steal, bunt or hit and run. It may still take extra bases on hits.
    reading: A squeeze is a bunt.
    limits:
      - at: [lead, steal, bunt, squeeze, hit_and_run]
        if: inning >= 7 && team_lead >= 6
        then: forbid
        reason: "A team that leads by {team_lead} plays it straight"
    examples:
      - given: {inning: 7, offence_runs: 8, defence_runs: 2, first: {}}
        expect: {refused: [lead first, steal first, bunt, hit_and_run]}
        also:
          - {given: {offence_runs: 7}, expect: {allowed: [lead first, steal first, bunt, hit_and_run]}}
          - {given: {inning: 6}, expect: {allowed: steal first}}
          - {given: {offence_runs: 2, defence_runs: 8}, expect: {allowed: steal first}}
          - {answers: [SINGLE(rf), send, throw, 5], expect: {bases: first_third}}

  - id: TNL-06
    title: Guarding the lines
    text: >-
      From the 8th, with the infield back, the defence may guard the lines for a batter. A double to left or right on either card is then
      a single that moves the runners two bases, but the first and third basemen play X chances one range worse, 5 at most.
    reading: The infield stays back for that batter. A double off the big wall is not the card's, and stands.
    counters:
      guarding: {of: team, per: batter}
    define:
      down_the_line: result in ['double', 'double**', 'double***'] && position in ['lf', 'rf'] && !diamond
    hooks:
      - {at: defence, when: inning >= 8 && depth == 'back', offer: guard_the_lines, text: guard the lines, then: {count: guarding}}
      - {at: [result, pitchers_card], when: pitcher.guarding > 0 && down_the_line, result: single**}
      - at: [result, pitchers_card]
        when: pitcher.guarding > 0 && result == 'gbX' && position in ['1b', '3b'] && fielder.range < 5
        then: {adjust: fielder.range, add: 1, until: batter}
    limits:
      - {at: [corners_in, infield_in], if: guarding > 0, then: forbid, reason: The corners are guarding the lines}
    examples:
      - given: {inning: 8, third_baseman: {range: 2}}
        answers: [guard_the_lines, DOUBLE(lf)]
        expect: {play: single, bases: first}
        also:
          - {answers: [guard_the_lines, DOUBLE(cf)], expect: {play: double}}
          - {name: for one batter, answers: [guard_the_lines, strikeout, DOUBLE(lf)], expect: {play: double}}
          - {name: a 3 gets by range 3, answers: [guard_the_lines, GB(3b)X, 3, 10], expect: {play: single, third_baseman.range: 2}}
          - {name: but not by range 2, answers: [GB(3b)X, 3, 10], expect: {play: groundout}}
          - {answers: [guard_the_lines], expect: {refused: infield_in}}
          - {given: {inning: 7}, answers: [], expect: {refused: guard_the_lines}}
          - {given: {third: {}, depth: infield_in}, answers: [], expect: {refused: guard_the_lines}}

  - id: TNL-07
    title: Tired arms lose the plate
    text: A strikeout on a tired pitcher's own card is a walk. One on the batter's card stands.
    reading: A strikeout with a dot is still a single.
    hooks:
      - {at: [result, pitchers_card], when: result == 'strikeout' && pitchers_card && pitcher.tired, result: walk}
    examples:
      - given: {pitcher: {tired: true}, column: 5, row: 7}
        reading: strikeout
        expect: {play: walk}
        also:
          - {given: {column: 2}, expect: {play: strikeout}}
          - {given: {pitcher: {tired: false}}, expect: {play: strikeout}}
          - {reading: ~strikeout, expect: {play: single}}

  - id: TNL-08
    title: The big wall
    text: >-
      Where the left-field wall is tall, a right-handed batter's diamond roll that misses the home-run number by 1 to 3 is a double
      that moves the runners two bases.
    reading: The card set says which walls are tall. A switch hitter goes by the side that he bats from.
    hooks:
      - at: split
        when: diamond && batter.stands == 'R' && park.high_wall && roll > split && roll <= split + 3
        then: {result: double**(lf), say: It bangs off the big wall}
    examples:
      - given: {park: {homers: 8, high_wall: true}}
        reading: "#HOMERUN"
        answers: [11]
        expect: {play: double}
        also:
          - {answers: [9], expect: {play: double}}
          - {answers: [8], expect: {play: home_run}}
          - {answers: [12], expect: {play: flyout}}
          - {given: {batter: {bats: L}}, expect: {play: flyout}}
          - {given: {park: {high_wall: false}}, expect: {play: flyout}}

  - id: TNL-09
    title: The manager's challenge
    text: >-
      Once a game, each manager may have the d20 of a steal or an extra-base throw rolled again, as soon as he has seen it. The second
      roll stands, and nobody may challenge it.
    reading: >-
      The manager that the roll went against is asked. The challenge comes before the catcher's wild throw and the block of the plate,
      so this clause takes those two over. They follow a roll that is not challenged; a second roll settles the play by itself.
    replaces: [SADV-05, SADV-06]
    counters:
      challenges: {of: team, per: game}
      rolled_again: {per: situation}
    define:
      open_to_challenge: throw in ['steal', 'extra_base'] && rolled_again == 0
    hooks:
      - at: throw
        when: open_to_challenge && !safe && runner.challenges == 0
        ask: offence
        text: "{runner} is out on a {roll}, needing {safe_range}. Use your challenge?"
        then:
          accept: nothing
          challenge:
            - {count: [runner.challenges, rolled_again], say: "The offence challenges the call on {runner}"}
            - {chance: safe_range, then: {call: safe}}
      - at: throw
        when: open_to_challenge && safe && pitcher.challenges == 0
        ask: defence
        text: "{runner} is safe on a {roll}, needing {safe_range}. Use your challenge?"
        then:
          accept: nothing
          challenge:
            - {count: [pitcher.challenges, rolled_again], say: "The defence challenges the call on {runner}"}
            - {chance: safe_range, then: nothing, else: {call: out}}
      - at: throw
        when: rolled_again == 0 && throw == 'steal' && roll <= 3 && position == 'c'
        chance: catcher.throwing
        then: {call: safe, error: catcher, advance: runners}
      - at: throw
        when: rolled_again == 0 && target == 'home' && throw != 'steal' && roll in [safe_range, safe_range + 1]
        chance: 4 * catcher.range - 2
        then: {call: safe}
        else: {call: out}
    examples:
      - name: the offence challenges
        given: {first: {steal_second: 13}}
        answers: [steal first, throw, 15, challenge, 4]
        expect: {safe_range: 13, bases: second, never_says: is safe on a}
        also:
          - {answers: [steal first, throw, 15, challenge, 14], expect: {outs: 1}}
          - {answers: [steal first, throw, 15, accept], expect: {outs: 1, batter.challenges: 0}}
          - name: only once
            answers: [steal first, throw, 15, challenge, 4, {says: Use your challenge}, SINGLE(cf), send, throw, 20]
            expect: {outs: 1, never_says: Use your challenge}
      - name: the defence challenges
        given: {first: {steal_second: 13}}
        answers: [steal first, throw, 2, challenge, 14]
        expect: {outs: 1, errors: 0, pitcher.challenges: 1, batter.challenges: 0}
        also:
          - {name: the wild throw, answers: [steal first, throw, 2, accept, 5], expect: {errors: 1, bases: third}}
          - {name: the block, given: {first: none, second: {}}, answers: [SINGLE(cf), send, throw, 15, accept, 11], expect: {outs: 1}}

  - id: TNL-10
    title: Catchers wear down
    text: The arm of a catcher who started the game behind the plate is 1 worse from the 10th and 2 worse from the 13th, to +5 at most.
    counters:
      starting_catcher: {per: game}
      wear: {per: game}
    define:
      wear_due: "inning >= 13 ? 2 : inning >= 10 ? 1 : 0"
    hooks:
      - {at: start, when: position == 'c', count: starting_catcher}
      - at: [inning_start, take_field]
        when: catcher.starting_catcher > 0 && catcher.wear < wear_due
        then:
          - {adjust: catcher.arm, add: "clamp(5 - catcher.arm, 0, wear_due - catcher.wear)"}
          - {count: catcher.wear, to: wear_due}
    examples:
      - given: {pregame: true, park: {roofed: true}, catcher: {arm: -2}, bench: {backup: {plays: c-2(-2)e1}}}
        answers: [lineup x2, strikeout x48, {catcher.arm: -2}, strikeout x6, {inning: 10, catcher.arm: -1}, strikeout x18]
        expect: {inning: 13, catcher.arm: 0}
        also:
          - {given: {catcher: {arm: 4}}, answers: [lineup x2, strikeout x72], expect: {catcher.arm: 5}}
          - {name: a substitute, answers: [lineup x2, strikeout x48, take_field backup c, strikeout x24], expect: {inning: 13, catcher.arm: -2}}

  - id: TNL-11
    title: The season
    text: Twelve games, in series of three.
    office:
      schedule:
        games: 12
        series: [3]
