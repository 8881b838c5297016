version: 1
name: d20
about: >-
  The one-die game, for cards of either era. Runners may steal without a strategy card, and people who hold real decks
  can log a modifier on any roll. Icons are off; a rulebook turns them on by defining `icons: true`.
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

  - id: D20-04
    title: The extra base
    text: >-
      After a single or a double, or on a fly, runners on second and third may try for one more base. The defence throws at one
      of them, and he is out if a d20 plus the outfield's fielding is above his Speed. He adds 5 going home, and 5 on a hit with two out.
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

  - id: D20-07
    title: Positions
    text: A man plays only the positions on his card, but anyone may play first base, at -1, or at -2 if his card has no position.
    reading: When nobody at all is left for a position, the man who fills in fields at 0.
    set:
      out_of_position.fielding: "position != '1b' ? 0 : positions == 0 ? -2 : -1"
    limits:
      - {at: [start, take_field], if: "!rated && position != '1b'", then: forbid, reason: "{player} does not play {position}"}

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

  - id: D20-09
    title: A starter stays four innings
    text: A starter may not be taken out before the fifth inning unless he is tired.
    limits:
      - at: leave
        if: position == 'p' && started && !tired && outs_recorded < 12
        then: forbid
        reason: "{player} has {outs_recorded} outs and is not tired; a starter stays four innings"

  - id: D20-10
    title: Rest
    text: A starter needs three games off. A reliever who has pitched two games running needs one.
    set:
      rest.clock: games
      rest.needed.start: "started ? 3 : 0"
      rest.needed.running: "!started && games_in_a_row >= 1 ? 1 : 0"
      roster.active: 25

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

  - id: D20-12
    title: Icons
    text: >-
      With icons on, a player has these powers once a game: K turns any result into a strikeout; HR turns a double or a triple into
      a home run; S turns a single into a double; SB steals with no throw; G adds 10 to a throw; RP adds 3 Control for an inning after the
      sixth. V rolls an out again, twice a game. 20 adds 3 Control to one pitch each inning. CY earns an IP for each inning of three up, three down.
    define:
      icons: false
      infield_glove: "first_baseman.glove_ready || second_baseman.glove_ready || third_baseman.glove_ready || ss.glove_ready"
      outfield_glove: lf.glove_ready || cf.glove_ready || rf.glove_ready
      glove_ready: icon_g && used_g == 0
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
      - at: result
        when: icons && icon_v && used_v < 2 && out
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
