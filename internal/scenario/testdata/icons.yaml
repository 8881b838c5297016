version: 1
name: Icons on
extends: d20

clauses:
  - id: ICON-1
    title: Icons are played
    text: Every icon has its power.
    define:
      icons: true
    examples:
      - name: K
        given: {pitcher: {icons: K}}
        answers: [HR, use]
        expect: {play: strikeout, runs: 0}
        also:
          - {answers: [HR, keep, HR, use], expect: {runs: 1, outs: 1}}
          - {answers: [HR, use, {says: Use}, HR], expect: {runs: 1, never_says: Use}}
          - {answers: [SO], expect: {never_says: Use}}
          - {given: {pitcher: {icons: CY}}, answers: [HR], expect: {never_says: Use}}
      - name: HR
        given: {batter: {icons: HR}}
        answers: [2B, use]
        expect: {play: home_run}
        also:
          - {answers: [3B, use], expect: {play: home_run}}
          - {answers: [1B], expect: {never_says: Use}}
          - {given: {batter: {used_hr: 1}}, answers: [2B], expect: {play: double, never_says: Use}}
      - name: S
        given: {batter: {icons: S}}
        answers: [1B, use]
        expect: {play: double, second.used_s: 1}
        also:
          - {answers: [1B+, use], expect: {play: double}}
          - {given: {batter: {used_s: 1}}, answers: [1B], expect: {play: single, never_says: Use}}
          - {name: and then the K, given: {pitcher: {icons: K}}, answers: [1B, use, use], expect: {play: strikeout}}
      - name: V
        given: {batter: {icons: V}}
        answers: [6, 3, use, 20]
        expect: {play: home_run}
        also:
          - {name: on the same chart, answers: [20, 3, use, 20], expect: {play: double, second.used_v: 1}}
          - {name: twice, answers: [20, 3, use, 3, use, 3], expect: {play: strikeout}}
          - {given: {batter: {used_v: 2}}, answers: [SO], expect: {never_says: Use}}
          - {answers: [BB], expect: {never_says: Use}}
          - {given: {first: {}}, answers: [bunt, 1], expect: {play: popout, never_says: Use}}
      - name: SB
        given: {first: {icons: SB, speed: 8}, catcher: {arm: 9}}
        answers: [steal first, use]
        expect: {bases: second, second.stolen_bases: 1}
        also:
          - {answers: [steal first, use, steal second, 1], expect: {outs: 1}}
      - name: G
        given: {first: {speed: 20}, catcher: {arm: 5, icons: G}}
        answers: [steal first, use, 6]
        expect: {safe_range: 5, outs: 1, catcher.used_g: 1}
        also:
          - {answers: [steal first, keep, 6], expect: {safe_range: 15}}
          - {name: for one throw, answers: [steal first, use, 5, steal second, 10], expect: {safe_range: 10, bases: third}}
          - {name: only his own, answers: [GB, 15], expect: {safe_range: 15, never_says: Use}}
          - {given: {third_baseman: {icons: G}}, answers: [GB, use, 6], expect: {outs: 2, third_baseman.used_g: 1}}
          - {given: {lf: {icons: G}}, answers: [1B, send, use, 11], expect: {safe_range: 10, outs: 1, lf.used_g: 1}}
      - name: "20"
        given: {pitcher: {icons: "20", control: 3}}
        answers: [icon_20, {pitcher.control: 6}, 4, 12]
        expect: {play: groundout, pitcher.control: 3, refused: icon_20}
        also:
          - {name: again next inning, answers: [icon_20, SO x6], expect: {allowed: icon_20}}
      - name: RP
        given: {inning: 7, pitcher: {role: reliever, icons: RP, control: 3, ip: 2}}
        answers: [icon_rp, SO x2, {pitcher.control: 6}, SO x4]
        expect: {pitcher.control: 3, refused: icon_rp}
        also:
          - {given: {inning: 6}, answers: [], expect: {refused: icon_rp}}
      - name: CY
        given: {pitcher: {icons: CY, ip: 1}}
        answers: [SO x6]
        expect: {pitcher.extra_ip: 1, pitcher.tired: false}
        also:
          - {answers: [BB, SO x6], expect: {pitcher.extra_ip: 0, pitcher.tired: true}}
          - {answers: [BB, GB, 20, SO x4], expect: {pitcher.extra_ip: 0}}
      - name: no word of their being off
        given: {pregame: true, pitcher: {icons: K}}
        answers: [lineup x2]
        expect: {never_says: Icons are off}
