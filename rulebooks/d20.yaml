version: 1
name: d20
about: >-
  The one-die game, for cards of either era. Runners may steal without a strategy card, and people who hold real decks
  can log a modifier on any roll. Icons are off; a rulebook turns them on by defining icons as true.
system: d20

clauses:
  - id: D20-01
    title: The pitch and the swing
    text: >-
      The pitcher rolls and adds his Control. Above the batter's On-Base it reads his chart, and otherwise the batter's.
      The batter then rolls on that chart. A pitcher at bat always reads the other pitcher's.
    set:
      pitch.control.control: pitcher.control
      pitch.on_base.on_base: batter.on_base
    examples:
      - given: {pitcher: {control: 4}, batter: {on_base: 9}}
        answers: [5, 12]
        expect: {play: single}
        also:
          - {answers: [6, 12], expect: {play: groundout}}
          - {name: a pitcher at bat, given: {dh: false, batter: {playing: dh}}, answers: [12], expect: {play: groundout}}

  - id: D20-02
    title: Tiring
    text: >-
      A pitcher loses 1 from the pitch for each inning past his IP, and any part of an inning counts. Every 3 runs charged to
      him cut his IP by 1. One who is still owed rest starts at IP 0.
    define:
      fresh_ip: "rest_owed > 0 ? 0 : ip + extra_ip"
      starter_tiredness: inning - fresh_ip + runs_allowed / 3
      reliever_tiredness: inning - entered_in + 1 - fresh_ip + runs_allowed / 3
      tiredness: "max(0, started ? starter_tiredness : pitched ? reliever_tiredness : 1 - fresh_ip)"
    counters:
      extra_ip: {per: game}
    set:
      pitch.control.tired: -pitcher.tiredness
    limits:
      - {if: tiredness > 0, then: tired_while, reason: "{pitcher} is past his innings"}
    examples:
      - given: {inning: 9, pitcher: {ip: 6, control: 3}, batter: {on_base: 9}}
        answers: [9, 12]
        expect: {play: single, pitcher.tiredness: 3, pitcher.tired: true}
        also:
          - {answers: [10, 12], expect: {play: groundout}}
          - {given: {inning: 6}, expect: {play: groundout, pitcher.tired: false}}
          - {given: {inning: 5, offence_runs: 12, pitcher: {ip: 7}}, answers: [], expect: {pitcher.tiredness: 2}}
          - {given: {pitcher: {role: reliever, ip: 1}}, answers: [], expect: {pitcher.tiredness: 0}}
          - {given: {outs: 1, pitcher: {role: reliever, ip: 1, outs_recorded: 2}}, answers: [], expect: {pitcher.tiredness: 1}}
          - {given: {pitcher: {role: reliever, ip: 1, rest_owed: 1}}, answers: [], expect: {pitcher.tiredness: 1}}

  - id: D20-03
    title: The grounder
    text: >-
      With first base open the batter is out and the runners move up. With a runner on first he is out, the others move up,
      and the batter is out too if a d20 plus the infield's fielding is above his Speed.
    define:
      infield_total: first_baseman.fielding + second_baseman.fielding + third_baseman.fielding + ss.fielding
    set:
      grounder.double_play.safe.speed: speed
      grounder.double_play.safe.infield: -infield_total
    examples:
      - given: {first: {}, third: {}, batter: {speed: 15}, ss: {fielding: 4}, second_baseman: {fielding: 3}}
        reading: GB
        answers: [8]
        expect: {safe_range: 8, outs: 1, runs: 1, bases: first}
        also:
          - {answers: [9], expect: {outs: 2, runs: 1}}
          - {given: {first: none, second: {}}, answers: [], expect: {outs: 1, runs: 1, bases: third}}

  - id: D20-04
    title: The extra base
    text: >-
      After a single or a double, or on a fly, runners on second and third may try for one more base. The defence throws at one
      of them, and he is out if a d20 plus the outfield's fielding is above his Speed. He adds 5 going home, and 5 on a hit with two out.
      After a 1B+ the batter then steals second, if it is open, with no throw.
    define:
      outfield_total: lf.fielding + cf.fielding + rf.fielding
    set:
      running.extra_base.safe.speed: speed
      running.extra_base.safe.home: "target == 'home' ? 5 : 0"
      running.extra_base.safe.two_out: "outs == 2 ? 5 : 0"
      running.extra_base.safe.outfield: -outfield_total
      running.tag_up.safe.speed: speed
      running.tag_up.safe.home: "target == 'home' ? 5 : 0"
      running.tag_up.safe.outfield: -outfield_total
    examples:
      - given: {second: {speed: 12}, cf: {fielding: 3}, lf: {fielding: 1}}
        reading: 1B
        answers: [send, 13]
        expect: {safe_range: 13, runs: 1}
        also:
          - {answers: [send, 14], expect: {runs: 0, outs: 1}}
          - {given: {outs: 2}, expect: {safe_range: 18}}
          - {given: {outs: 1}, reading: FB, answers: [send, 8], expect: {safe_range: 8, bases: third}}
          - {reading: 1B+, answers: [hold], expect: {bases: second_third}}
          - name: the run counts though the trailer is the third out
            given: {outs: 2, first: {speed: 10}}
            answers: [send, send, third, 12]
            expect: {safe_range: 11, runs: 1, bottom: true}

  - id: D20-05
    title: The steal
    text: A runner is out stealing if a d20 plus the catcher's Arm is above his Speed. The catcher adds 5 at third. Nobody steals home.
    reading: The printed game allows a steal only with a strategy card. We allow it at any time.
    set:
      steal.safe.speed: speed
      steal.safe.arm: -catcher.arm
      steal.safe.third: "target == 'third' ? -5 : 0"
    limits:
      - {at: steal, if: target == 'home', then: forbid, reason: Nobody steals home}
    examples:
      - given: {first: {speed: 20}, catcher: {arm: 6}}
        answers: [steal first, 14]
        expect: {bases: second}
        also:
          - {answers: [steal first, 15], expect: {outs: 1}}
          - {given: {first: none, second: {speed: 20}}, answers: [], expect: {odds: {steal second: 9}}}
          - {given: {third: {}}, answers: [], expect: {refused: steal third}}

  - id: D20-06
    title: The sacrifice
    text: >-
      With fewer than two out, a runner on and nobody on third, the batter may bunt. He rolls on the pitcher's chart, and
      is out. The runners move up unless it is a pop-up.
    set:
      bunt.chart: {when: result == 'popout', then: popout, else: out_runners_advance}
    limits:
      - {at: bunt, if: on_third, then: forbid, reason: There is no bunting with a runner on third}
      - {at: bunt, if: outs == 2 || runners == 0, then: forbid, reason: A sacrifice takes a runner on and fewer than two out}
    examples:
      - given: {first: {}}
        answers: [bunt, 18]
        expect: {outs: 1, bases: second}
        also:
          - {name: a pop-up, answers: [bunt, 1], expect: {outs: 1, bases: first}}
          - {given: {third: {}}, answers: [], expect: {refused: bunt}}
          - {given: {outs: 2}, answers: [], expect: {refused: bunt}}

  - id: D20-07
    title: Positions
    text: A man plays only the positions on his card, but anyone may play first base, at -1, or at -2 if his card has no position.
    reading: When nobody at all is left for a position, the man who fills in fields at 0.
    set:
      out_of_position.fielding: "position != '1b' ? 0 : positions == 0 ? -2 : -1"
    limits:
      - {at: [start, take_field], if: "!rated && position != '1b'", then: forbid, reason: "{player} does not play {position}"}
    examples:
      - given: {bench: {sub: {plays: CF+2}, slugger: {plays: DH}}}
        expect: {refused: take_field sub ss, allowed: take_field sub cf}
        also:
          - {answers: [take_field sub 1b], expect: {first_baseman.fielding: -1}}
          - {answers: [take_field slugger 1b], expect: {first_baseman.fielding: -2}}

  - id: D20-08
    title: Starters and relievers
    text: Only a starter starts, and only a reliever or a closer relieves. A pitcher who comes in faces at least one batter.
    limits:
      - {at: start, if: "position == 'p' && !(role in ['starter', 'swingman'])", then: forbid, reason: "{player} is not a starter"}
      - {at: relieve, if: "!relieves", then: forbid, reason: "{player} is not a reliever"}
      - at: leave
        if: position == 'p' && batters_faced == 0 && outs_recorded == 0
        then: forbid
        reason: "{player} has not faced a batter yet"
    examples:
      - name: relieving
        given: {inning: 7, bench: {ace: {role: starter}, setup: {role: reliever}, stopper: {role: closer}}}
        expect: {refused: relieve ace, allowed: [relieve setup, relieve stopper]}
        also:
          - {answers: [relieve setup], expect: {refused: relieve stopper}}
          - {answers: [relieve setup, BB], expect: {allowed: relieve stopper}}
      - name: starting
        given: {pregame: true}
        expect: {refused: lineup reliever p, allowed: lineup}

  - id: D20-09
    title: A starter stays four innings
    text: A starter may not be taken out until he has pitched four innings, unless he is tired.
    limits:
      - at: leave
        if: position == 'p' && started && !tired && outs_recorded < 12
        then: forbid
        reason: "{player} has {outs_recorded} outs and is not tired; a starter stays four innings"
    examples:
      - given: {inning: 4, outs: 2}
        expect: {refused: relieve reliever}
        also:
          - {given: {inning: 5, outs: 0}, expect: {allowed: relieve reliever}}
          - {given: {pitcher: {ip: 4}}, answers: [HR x3], expect: {allowed: relieve reliever}}

  - id: D20-10
    title: Rest
    text: A starter needs three games off. A reliever who has pitched two games running needs one. A team has 25 players.
    set:
      rest.clock: games
      rest.needed.start: "started ? 3 : 0"
      rest.needed.running: "!started && games_in_a_row >= 1 ? 1 : 0"
      roster.active: 25
    examples:
      - given: {inning: 9, outs: 2, defence_runs: 1}
        reading: SO
        expect: {rest_due: 3}
        also:
          - {given: {pitcher: {role: reliever}}, expect: {rest_due: 0}}
          - {given: {pitcher: {role: reliever, games_in_a_row: 1}}, expect: {rest_due: 1}}

  - id: D20-11
    title: Strategy cards
    text: We don't supply the decks. A manager who plays a card of his own logs what it adds to the pitch, the swing or the throw.
    set:
      modifiers.allowed: true
      pitch.control.card: pitch_modifier
      swing.bonus.card: swing_modifier
      grounder.double_play.safe.card: -throw_modifier
      grounder.unforced.safe.card: -throw_modifier
      running.extra_base.safe.card: -throw_modifier
      running.tag_up.safe.card: -throw_modifier
      steal.safe.card: -throw_modifier
    examples:
      - given: {pitcher: {control: 4}, batter: {on_base: 9}}
        answers: [modify pitch 1, 5, 12]
        expect: {play: groundout}
        also:
          - {answers: [5, 12], expect: {play: single}}
          - {answers: [offence modify swing 8, 5, 12], expect: {play: home_run}}
          - {given: {first: {speed: 15}}, answers: [modify throw 3], expect: {odds: {steal first: 12}}}

  - id: D20-12
    title: Icons
    text: >-
      With icons on, a player has these powers once a game: K turns any result into a strikeout; HR turns a double or a triple into
      a home run; S turns a single into a double; SB steals with no throw; G adds 10 to a throw; RP adds 3 Control for an inning after the
      sixth. V rolls an out again, twice a game. 20 adds 3 Control to one pitch each inning. CY earns an IP for each inning of three up, three down.
    reading: Icons are off, and the commentary says so when a side that has any first takes the field. V doesn't roll a bunt again.
    define:
      icons: false
      infield_glove: "first_baseman.glove_ready || second_baseman.glove_ready || third_baseman.glove_ready || ss.glove_ready"
      outfield_glove: lf.glove_ready || cf.glove_ready || rf.glove_ready
      glove_ready: icon_g && used_g == 0
      has_a_power: icon_k || icon_hr || icon_s || icon_v || icon_sb || icon_g || icon_rp || icon_20 || icon_cy
    counters:
      used_k: {per: game}
      used_hr: {per: game}
      used_s: {per: game}
      used_v: {per: game}
      used_sb: {per: game}
      used_g: {per: game}
      used_rp: {per: game}
      used_20: {per: inning}
      glove: {of: team, per: situation}
    set:
      grounder.double_play.safe.glove: "icons ? -pitcher.glove : 0"
      grounder.unforced.safe.glove: "icons ? -pitcher.glove : 0"
      running.extra_base.safe.glove: "icons ? -pitcher.glove : 0"
      running.tag_up.safe.glove: "icons ? -pitcher.glove : 0"
      steal.safe.glove: "icons ? -pitcher.glove : 0"
    hooks:
      - at: inning_start
        when: "!icons && inning == 1 && lineup(has_a_power) > 0"
        say: Icons are off under these rules, so those on this side's cards do nothing
      - at: result
        when: icons && icon_v && used_v < 2 && out && tactic != 'bunt'
        ask: offence
        text: Use {batter}'s V to roll again?
        then: {keep: nothing, use: {count: used_v, result: reroll}}
      - at: result
        when: icons && icon_s && used_s == 0 && result in ['single', 'single+']
        ask: offence
        text: Use {batter}'s S to make it a double?
        then: {keep: nothing, use: {count: used_s, result: double}}
      - at: result
        when: icons && icon_hr && used_hr == 0 && result in ['double', 'triple']
        ask: offence
        text: Use {batter}'s HR to make it a home run?
        then: {keep: nothing, use: {count: used_hr, result: homerun}}
      - at: result
        when: icons && pitcher.icon_k && pitcher.used_k == 0 && !(result in ['strikeout', 'reroll'])
        ask: defence
        text: Use {pitcher}'s K to make it a strikeout?
        then: {keep: nothing, use: {count: pitcher.used_k, result: strikeout}}
      - at: before_throw
        when: icons && throw == 'steal' && icon_sb && used_sb == 0
        ask: offence
        text: Use {runner}'s SB to steal with no throw?
        then: {keep: nothing, use: {count: used_sb, call: safe}}
      - at: before_throw
        when: >-
          icons && !safe && (throw == 'steal' ? catcher.glove_ready : throw in ['grounder', 'double_play'] ? infield_glove : outfield_glove)
        ask: defence
        text: Use a G to add 10 to the throw?
        then:
          keep: nothing
          use:
            - {count: pitcher.glove, to: 10}
            - by: throw
              then:
                steal: {count: catcher.used_g}
                grounder,double_play:
                  by: "ss.glove_ready ? 6 : second_baseman.glove_ready ? 4 : third_baseman.glove_ready ? 5 : 3"
                  then:
                    3: {count: first_baseman.used_g}
                    4: {count: second_baseman.used_g}
                    5: {count: third_baseman.used_g}
                    6: {count: ss.used_g}
              else:
                by: "cf.glove_ready ? 8 : rf.glove_ready ? 9 : 7"
                then: {7: {count: lf.used_g}, 8: {count: cf.used_g}, 9: {count: rf.used_g}}
      - at: defence
        when: icons && icon_20 && used_20 == 0
        offer: icon_20
        text: use the 20 icon, for 3 more Control on this pitch
        then: [{adjust: control, add: 3, until: batter}, {count: used_20}]
      - at: defence
        when: icons && icon_rp && used_rp == 0 && inning > 6
        offer: icon_rp
        text: use the RP icon, for 3 more Control this inning
        then: [{adjust: control, add: 3, until: inning}, {count: used_rp}]
      - at: inning_end
        when: icons && icon_cy && inning_batters == 3 && runners_this_inning == 0
        count: extra_ip
    examples:
      - name: they are off, and the game says so
        given: {pregame: true, pitcher: {icons: K}}
        answers: [lineup x2, HR]
        expect: {says: Icons are off, never_says: strikeout, runs: 1}
        also:
          - {given: {pitcher: {icons: R}}, expect: {never_says: Icons are off}}
