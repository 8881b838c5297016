name: The other readings
about: Each second reading that the japes rulebook offers, taken by the one line that its clause gives.
extends: japes
borrow: [d20/D20-09]

clauses:
  - id: OTHER-1
    define: {corner_in_center: "max(fielding_lf, fielding_rf) - 1"}
    examples:
      - {given: {bench: {corner: {plays: LF+2}}}, answers: [take_field corner cf], expect: {cf.fielding: 1}}

  - id: OTHER-2
    define: {home_bonus_applies: true}
    examples:
      - {given: {first: {speed: 15}, cf: {fielding: 7}}, answers: [2B, send, 13], expect: {safe_range: 13, runs: 1}}

  - id: OTHER-3
    define: {batter_may_go: true}
    examples:
      - {answers: [1B, send, 15], expect: {bases: second}}

  - id: OTHER-4
    define: {runs_that_tire: "min(earned_runs, 1)"}
    examples:
      - {given: {inning: 8, pitcher: {role: reliever, ip: 1}}, answers: [HR x2], expect: {pitcher.tiredness: 1}}

  - id: OTHER-5
    define: {battery_score: catcher.arm + pitcher.control}
    examples:
      - {given: {first: {}, catcher: {arm: 2}}, answers: [steal first, 3], expect: {bases: second}}

  - id: OTHER-6
    define: {bunter_wins_tie: true}
    examples:
      - {given: {first: {}, batter: {speed: 15}, ss: {fielding: 7}}, answers: [bunt, 1B, 8], expect: {play: single}}

  - id: OTHER-7
    define: {walk_bonus: 1}
    examples:
      - {answers: [intentional_walk], expect: {protection: 1}}

  - id: OTHER-8
    title: The borrowed clause is back in force
    restates: true
    examples:
      - {given: {inning: 2}, expect: {refused: relieve reliever}}
