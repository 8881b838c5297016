version: 1
name: Baseball under any rules
extends: super-advanced
clauses:
  - id: S-1
    title: A game can end with no plate appearance
    text: A wild pitch, a passed ball, a balk or a steal of home wins at once, and only the winning run counts.
    examples:
      - given: {inning: 9, half: bottom, second: {}, third: {}}
        answers: [swing, pre_pitch 1, 1]
        expect: {over: true, runs: 1, play: wild_pitch, inning_batters: 2}
        also:
          - {answers: [swing, pre_pitch 2, 1, 1], expect: {over: true, runs: 1, play: balk, inning_batters: 2}}
          - {answers: [swing, pre_pitch 2, 6, 1], expect: {over: true, runs: 1, play: passed_ball, inning_batters: 2}}
          - given: {second: none, third: {steal_second: 19}}
            answers: [lead third, 3, 5]
            expect: {over: true, runs: 1, play: steal, inning_batters: 1}

  - id: S-2
    title: A walk-off is worth only what it takes
    text: With the bases loaded in a tie, a walk wins, a double is a single, and a home run counts in full.
    examples:
      - given: {inning: 9, half: bottom, first: {}, second: {}, third: {}}
        answers: [intentional_walk]
        expect: {over: true, runs: 1, inning_batters: 4}
        also:
          - {answers: [DOUBLE(lf)], expect: {over: true, runs: 1, play: single}}
          - {answers: [HOMERUN], expect: {over: true, runs: 4}}

  - id: S-3
    title: A runner caught can be the last out
    text: With the home side ahead in the top of the ninth, it does not bat, and the pitcher has the out.
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1, first: {}}
        answers: [steal first, 20]
        expect: {over: true, bottom: false, pitcher.outs_recorded: 27}

  - id: S-4
    title: The batter at the plate when a runner ends the inning leads off the next
    text: He has not had his turn.
    examples:
      - {given: {outs: 2, first: {}}, answers: [steal first, 20, strikeout x3], expect: {inning: 2, playing: rf}}

  - id: S-5
    title: No run scores on a double play that ends the inning
    text: With nobody out it does.
    examples:
      - given: {outs: 1, first: {}, third: {}}
        reading: gb(ss)A
        expect: {runs: 0, bottom: true}
        also: [{given: {outs: 0}, expect: {runs: 1, outs: 2}}]

  - id: S-6
    title: A run counts ahead of a trailer who is tagged for the third out
    text: It is a time play.
    examples:
      - {given: {outs: 2, second: {}}, reading: SINGLE(cf), answers: [send, throw, send, second, 20], expect: {runs: 1, bottom: true}}

  - id: S-7
    title: A reliever bats where the pitcher was hit for, unless there is a double switch
    text: The pitcher batted ninth.
    examples:
      - given: {dh: false, inning: 3, outs: 2, batter: {playing: dh}, bench: {bat: {}, glove: {plays: lf-3e5}, arm: {role: reliever}}}
        answers: [pinch_hit bat, strikeout, {refused: ready}, relieve arm]
        expect: {pitcher.slot: 9, lf.slot: 6, allowed: ready, refused: relieve pitcher}
        also:
          - {answers: [pinch_hit bat, strikeout, relieve arm glove lf], expect: {pitcher.slot: 6, lf.slot: 9, allowed: ready}}

  - id: S-8
    title: A DH who takes the field puts the pitcher in the order, on the same outing
    text: The pitcher bats for the man who goes out.
    examples:
      - given: {inning: 4}
        answers: [WALK, WALK, take_field dh lf]
        expect: {pitcher.slot: 6, lf.slot: 9, pitcher.runners_this_inning: 2, pitcher.entered_in: 1, says: designated hitter is lost}

  - id: S-9
    title: A fielder who comes in to pitch ends the DH
    text: The DH may then take his place.
    examples:
      - given: {inning: 4}
        answers: [relieve lf, {refused: ready}, take_field dh lf]
        expect: {pitcher.slot: 6, lf.slot: 9, allowed: ready, refused: relieve pitcher}

  - id: S-10
    title: The automatic runner scores an unearned run
    text: He is the man before the leadoff batter.
    set: {extra_innings.runner: true}
    examples:
      - given: {inning: 9, half: bottom, outs: 2}
        answers: [strikeout, {bases: second, second.slot: 9, slot: 1}, TRIPLE]
        expect: {offence_runs: 1, pitcher.runs_allowed: 1, pitcher.earned_runs: 0, inning_batters: 1}

  - id: S-11
    title: The automatic runner is not the pitcher
    text: The man before him runs.
    set: {extra_innings.runner: true}
    examples:
      - {given: {dh: false, inning: 9, half: bottom, outs: 2}, reading: strikeout, expect: {second.slot: 8}}
